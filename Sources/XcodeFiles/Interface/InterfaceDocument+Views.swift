import SourceText

/// A controller's root view, and the edits that give it a class of its own.
extension InterfaceDocument {
    /// The view inside a scene's controller, or the one that a file's owner has in its `view` outlet.
    package func rootView(of owner: InterfaceObject) -> InterfaceObject? {
        let id =
            owner.element.children.first { $0["key"] == "view" }?["id"]
            ?? owner.connections.first { $0.kind == .outlet && $0.name == "view" }?.destinationID
        return id.flatMap(object(withID:))
    }

    /// Sets a view's class, in the module of `owner`'s.
    package func edits(settingClassOf view: InterfaceObject, to name: String, like owner: InterfaceObject) -> [TextEdit]
    {
        let names = ["customClass", "customModule", "customModuleProvider"]
        let values = [name, owner.customModule, owner.attribute("customModuleProvider")]
        let attributes = zip(names, values).compactMap { name, value in
            value.map { #" \#(name)="\#(XMLTree.escaped($0))""# }
        }
        let end = ["id", "userLabel"].compactMap { range(ofAttribute: $0, in: view)?.upperBound }.max()
        return names.compactMap { range(ofAttribute: $0, in: view) }.map(TextEdit.init(deleting:))
            + [TextEdit(inserting: attributes.joined(), at: end ?? view.element.range.lowerBound)]
    }

    /// An attribute with the space before it.
    private func range(ofAttribute name: String, in object: InterfaceObject) -> Range<Int>? {
        tree.attributes[tree.nodes[object.element.index].attributes].first { text[$0.name] == name }.map {
            $0.name.lowerBound - 1..<$0.value.upperBound + 1
        }
    }
}

extension InterfaceObject {
    /// What a view has beyond those of a new scene.
    package enum Content: Equatable, Sendable {
        /// Nothing but a background, which is this member of `UIColor`.
        case background(String?)
        case more
    }

    package var content: Content {
        let attributes = element.tree.attributes[element.tree.nodes[element.index].attributes]
        guard tag == "view", attribute("contentMode") ?? "scaleToFill" == "scaleToFill",
            attributes.allSatisfy({ ["key", "contentMode", "id"].contains(element.tree.text[$0.name]) }),
            element.children.allSatisfy({
                ["frame", "autoresizingMask", "backgroundColor", "safeArea"].contains($0["key"])
            })
        else { return .more }
        guard let color = element.children.first(where: { $0["key"] == "backgroundColor" }) else {
            return .background(nil)
        }
        if let name = color["systemColor"] ?? color["cocoaTouchSystemColor"] {
            let isKnown = ["systemBackgroundColor", "systemGroupedBackgroundColor", "whiteColor"].contains(name)
            return isKnown ? .background(String(name.dropLast("Color".count))) : .more
        }
        let components = ["white", "red", "green", "blue", "alpha"].compactMap(color.attribute)
        return !components.isEmpty && components.allSatisfy { Double($0) == 1 } ? .background("white") : .more
    }
}
