import Controllers
import Editing
import Semantics
import Syntax
import Workspace

/// The names of files and types that a running app can read, and that a move would change.
extension Move {
    func checkThatFileIsNotNamed() throws(Refusal) {
        // A default argument names the caller's file.
        let macro = nodes.lazy.flatMap(\.subtree).first {
            $0.kind == .macroExpansion && ["#file", "#fileID", "#filePath"].contains($0.name) && contains($0)
                && $0.parent?.parent?.kind != .parameter
        }
        guard let macro else { return }
        throw Refusal(
            "`\(macro.text)` at \(graph.snapshot.place(of: macro)) would name another file. Write its value out first.")
    }

    /// A type's full name holds the types around it, and whether it is private. Its plain name changes only with a prefix.
    func checkThatTypesKeepTheirNames(widening widened: [Node], renaming renamed: [Node]) throws(Refusal) {
        let moved = members.map(\.declaration).filter { !request.keepsScope || $0.isFilePrivate }
        for type in (moved.flatMap(\.subtree) + widened).filter(\.kind.isNominalType) {
            guard let place = reading(nameOf: type, countsPlainName: renamed.contains(type)) else { continue }
            throw Refusal(
                "`\(type.name ?? "")` would have another name at run time, which \(graph.snapshot.place(of: place)) depends on. Give it a file of its own first."
            )
        }
    }

    private func reading(nameOf type: Node, countsPlainName: Bool) -> Node? {
        let parts = graph.analysis.type(around: type.items.first ?? type).flatMap {
            $0.declaration == type ? $0.parts : nil
        }
        let code = parts ?? [type]
        // An archive holds the full name of a class.
        if let coding = code.flatMap(\.inheritedTypes).first(where: {
            ["NSCoding", "NSSecureCoding"].contains($0.name)
        }
        ) {
            return coding
        }
        let dynamic = code.flatMap { $0.nodes(spelling: "type") }.compactMap(\.enclosingCall).filter {
            $0.lastChild?.firstChild?.kind == .selfExpression
        }
        let named = code.flatMap { $0.nodes(spelling: "Self") } + type.tree.nodes(spelling: type.name ?? "")
        let ownType = code.flatMap(\.members).filter(\.isStatic).flatMap(\.node.subtree).filter {
            $0.kind == .selfExpression
        }
        return (dynamic + ownType + named.compactMap(\.suffix).filter { $0.name == "self" }).first { metatype in
            metatype.receivingCall?.calleeName == "NSStringFromClass" || metatype.parent?.label == "reflecting"
                || (countsPlainName && metatype.suffix == nil)
        }
    }
}
