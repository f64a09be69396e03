import SourceText

/// The connections and objects that these take must be the document's own.
extension InterfaceDocument {
    /// Deletes a connection's lines, and the `<connections>` around it if it was the only one.
    package func edit(removing connection: Connection) -> TextEdit {
        edit(removing: connection, along: [connection.element.index])
    }

    /// Deletes several connections, and each `<connections>` that they leave empty.
    package func edits(removing connections: [Connection]) -> [TextEdit] {
        let removed = Set(connections.map(\.element.index))
        return Array(Set(connections.map { edit(removing: $0, along: removed) })).inTextOrder()
    }

    /// Connects the outlet `property` of `source`, in the place and the form that Xcode would choose.
    package func edit(
        addingOutlet property: String, from source: InterfaceObject, to destination: InterfaceObject
    ) -> TextEdit {
        edit(adding: [outlet(property, from: source.id, to: destination.id)], firstNamed: property, to: source)
    }

    /// The element for a new outlet between the objects with those ids.
    func outlet(_ property: String, from source: String, to destination: String, tag: String = "outlet") -> String {
        let id = unusedID(seed: [source, property, destination])
        let (name, target) = (XMLTree.escaped(property), XMLTree.escaped(destination))
        return #"<\#(tag) property="\#(name)" destination="\#(target)" id="\#(id)"/>"#
    }

    /// Makes outlets start at `source`. The object that loses them must keep or gain another connection.
    package func edits(moving outlets: [Connection], to source: InterfaceObject) -> [TextEdit] {
        guard let first = outlets.first else { return [] }
        return outlets.map { text.edit(removing: $0.element.range) }
            + [edit(adding: outlets.map { text[$0.element.range] }, firstNamed: first.name, to: source)]
    }

    func edit(adding outlets: [String], firstNamed property: String, to source: InterfaceObject) -> TextEdit {
        guard let list = source.element.children.first(where: { $0.isNamed("connections") }) else {
            let lines = ["<connections>"] + outlets.map { indentationStep + $0 } + ["</connections>"]
            // Only an object's place on the canvas comes after its connections.
            guard let last = source.element.children.last, last["key"] == "canvasLocation" else {
                return edit(appending: lines, to: source.element)
            }
            let start = last.range.lowerBound
            return text.edit(inserting: lines.joined(separator: text.separator(at: start)), before: start)
        }
        // Actions come first and segues last, which is the order of their tags.
        guard let next = list.children.first(where: { ($0.name, $0["property"] ?? "") > ("outlet", property) }) else {
            return edit(appending: outlets, to: list)
        }
        let start = next.range.lowerBound
        return text.edit(inserting: outlets.joined(separator: text.separator(at: start)), before: start)
    }

    private func edit(removing connection: Connection, along removed: Set<Int>) -> TextEdit {
        if let list = connection.element.parent, list.children.allSatisfy({ removed.contains($0.index) }) {
            return text.edit(removing: list.range)
        }
        return text.edit(removing: connection.element.range)
    }

    func edit(appending lines: [String], to parent: XMLTree.Element) -> TextEdit {
        let start = parent.range.lowerBound
        let (indentation, lineEnding) = (text.indentation(at: start), text.lineEnding(at: start))
        let body = lines.map { indentation + indentationStep + $0 + lineEnding }.joined()
        let closing = parent.closing
        if parent.isSelfClosing {
            return TextEdit(replacing: closing, with: ">\(lineEnding)\(body)\(indentation)</\(parent.name)>")
        }
        if text.startsLine(closing.lowerBound) {
            return TextEdit(inserting: body, at: text.start(ofLine: text.line(at: closing.lowerBound)))
        }
        return TextEdit(inserting: lineEnding + body + indentation, at: closing.lowerBound)
    }

    var indentationStep: String {
        let indentations = tree.nodes.lazy.map { text.indentation(at: $0.name.lowerBound) }
        let outermost = text.indentation(at: tree.root.range.lowerBound).count
        return indentations.first { $0.count > outermost }.map { String($0.dropFirst(outermost)) } ?? "    "
    }

    func unusedID(seed: [String]) -> String {
        let used = Set(tree.nodes.indices.compactMap { tree[$0]["id"] ?? tree[$0]["sceneID"] })
        let alphabet = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
        var random = StableRandom(seed: seed)
        while true {
            let id = [3, 2, 3].map { random.string(of: $0, from: alphabet) }.joined(separator: "-")
            if !used.contains(id) { return id }
        }
    }
}
