import Controllers
import Naming
import Syntax

extension Move {
    /// The private top-level declarations that nothing uses but the moved code and one another.
    package var companions: [Node] {
        // What the controller still uses must not have a private type.
        let exposed = Set(
            members.filter(isShared).flatMap(\.declaration.exposedNames)
                + (request.repeatedTypes + request.events.flatMap(\.passage.function.types)).flatMap(\.words))
        var taken: Set<String> = []
        return nodes.map(\.tree.root).uniqued().flatMap { root -> [Node] in
            var candidates = root.children.filter { unit in
                guard let names = companionNames(of: unit) else { return false }
                return exposed.isDisjoint(with: names) && taken.isDisjoint(with: names)
                    && !graph.controller.type.parts.contains(unit)
            }
            let mentions = Dictionary(
                uniqueKeysWithValues: candidates.map { unit in
                    (
                        unit,
                        (companionNames(of: unit) ?? []).flatMap(root.tree.nodes(spelling:)).filter {
                            !unit.contains($0)
                        }
                    )
                })
            while true {

                let remaining = candidates.filter { unit in
                    mentions[unit].map {
                        !$0.isEmpty
                            && $0.allSatisfy { mention in
                                contains(mention) || candidates.contains { $0.contains(mention) }
                            }
                    } ?? false
                }
                if remaining.count == candidates.count { break }
                candidates = remaining
            }
            taken.formUnion(candidates.compactMap(companionNames).joined())
            return candidates
        }
    }

    /// The names through which a declaration is used, if they are all private and it has no other effect.
    private func companionNames(of unit: Node) -> [String]? {
        let isExtension = unit.kind == .extensionDeclaration
        let declarations = isExtension ? unit.items : [unit]
        let names = declarations.flatMap(\.declaredNames)
        guard !names.isEmpty, names.allSatisfy(isPlainIdentifier), !names.contains("subscript"),
            declarations.allSatisfy({ $0.isFilePrivate && !$0.hasAttribute("objc") }),
            !isExtension || unit.inheritedTypes.isEmpty
        else { return nil }
        return names
    }
}
