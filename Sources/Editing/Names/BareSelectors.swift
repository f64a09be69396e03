import Controllers
import Semantics
import Syntax
import Workspace

extension MemberGraph {
    /// `#selector(close)` is ambiguous once it can see a second `close`, so it has to spell out the one that it meant.
    package func selectorSuffixes(afterWidening declaration: Node) throws(Refusal) -> [Node: String] {
        guard declaration.kind == .functionDeclaration, let name = declaration.name,
            let owner = analysis.type(around: declaration)
        else { return [:] }
        var suffixes: [Node: String] = [:]
        for use in snapshot.nodes(spelling: name, near: snapshot.file(of: declaration))
        where use.parent?.parent?.kind == .macroExpansion && use.parent?.parent?.name == "#selector" {
            let named = use.base?.qualifiedName.flatMap { analysis.type(named: $0, at: use) }
            guard let receiver = named ?? analysis.receiver(of: use),
                analysis.lineage(of: receiver).contains(where: { $0 === owner })
            else { continue }
            let seen = analysis.members(named: name, of: receiver).map(\.declaration).filter {
                $0.tree === use.tree || !$0.isFilePrivate
            }
            guard seen != [declaration] else { continue }
            let others = seen.filter { $0 != declaration }
            guard others.map(\.fullName).uniqued().count == 1, let meant = others.first,
                !meant.parameters.isEmpty || (named == nil && meant.annotatedType == nil),
                controller.type.parts.contains(where: { $0.contains(use) })
            else {
                throw Refusal(
                    "`\(declaration.fullName)` is private, and making it visible would make the selector at \(snapshot.place(of: use)) ambiguous. Rename it."
                )
            }
            suffixes[use] = meant.parameters.isEmpty ? " as () -> Void" : String(meant.fullName.dropFirst(name.count))
        }
        return suffixes
    }
}
