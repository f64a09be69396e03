import SourceText

/// An object of a class of the app, to be added beside a controller.
package struct CustomObject: Sendable {
    package let className: String
    /// The controller's outlet for it.
    package let holder: String
    /// The controller's outlets that become the object's.
    package var movedOutlets: [Connection] = []
    /// The controller's outlets that the object gets too.
    package var copiedOutlets: [Connection] = []
    /// The object's outlet for the controller.
    package var link: String?
    /// The actions that now go to the object.
    package var actions: [Connection] = []

    package init(className: String, holder: String) {
        self.className = className
        self.holder = holder
    }
}

extension InterfaceDocument {
    /// Adds an object after the others of `owner`'s scene or xib, in the module of `owner`'s class.
    package func edits(adding object: CustomObject, for owner: InterfaceObject) -> [TextEdit] {
        guard let scene = owner.element.parent else { return [] }
        let id = unusedID(seed: [owner.id, object.className])
        let attributes = [
            ("id", id), ("customClass", object.className), ("customModule", owner.customModule),
            ("customModuleProvider", owner.attribute("customModuleProvider")),
        ]
        let tag =
            "<customObject"
            + attributes.compactMap { name, value in value.map { #" \#(name)="\#(XMLTree.escaped($0))""# } }.joined()
        var outlets = object.movedOutlets.map { (order: ($0.kind.rawValue, $0.name), text: text[$0.element.range]) }
        for copied in object.copiedOutlets {
            let tag = copied.kind.rawValue
            outlets.append(((tag, copied.name), outlet(copied.name, from: id, to: copied.destinationID, tag: tag)))
        }
        if let link = object.link { outlets.append((("outlet", link), outlet(link, from: id, to: owner.id))) }
        let step = indentationStep
        let lines =
            outlets.isEmpty
            ? [tag + "/>"]
            : [tag + ">", step + "<connections>"] + outlets.sorted { $0.order < $1.order }.map { step + step + $0.text }
                + [step + "</connections>", "</customObject>"]
        let redirections = object.actions.compactMap { action in
            tree.attributes[tree.nodes[action.element.index].attributes].first { text[$0.name] == "destination" }
                .map { TextEdit(replacing: $0.value, with: id) }
        }
        return [edit(adding: [outlet(object.holder, from: owner.id, to: id)], firstNamed: object.holder, to: owner)]
            + object.movedOutlets.map { text.edit(removing: $0.element.range) } + redirections
            + [edit(appending: lines, to: scene)]
    }
}
