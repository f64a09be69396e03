import Controllers
import Semantics
import Syntax

/// Finds the statements, in methods that stay, that belong to a group.
extension Grouper {
    package func runs(in host: Member, following moved: Set<Member>, isGiven: (Member) -> Bool) -> [Passage] {
        let references = graph.references(in: host)
        let drawn = references.filter {
            ($0.usesSelf && $0.members.contains(where: moved.contains)) || rules.attracts($0)
        }
        guard let body = host.declaration.body, !drawn.isEmpty else { return [] }
        func usesGroup(_ statement: Node) -> Bool { drawn.contains { statement.contains($0.node) } }
        let stretches = body.children.split { statement in
            rules.fixed.contains(where: statement.contains) || statement.kind == .conditionalBlock
                || (host.kind == .initializer && host.precedesDelegation(statement))
                || !references.allSatisfy {
                    !statement.contains($0.node) || follows($0, in: statement, moved: moved, isGiven: isGiven)
                }
        }
        return stretches.map(Array.init).flatMap { stretch in
            var (found, start) = ([Passage](), 0)
            while start < stretch.count {
                // What neither uses the group nor prepares a value for it is the host's own business.
                let opens =
                    usesGroup(stretch[start]) || [.variableDeclaration, .guardStatement].contains(stretch[start].kind)
                let ends = opens ? (start..<stretch.count).reversed().filter { usesGroup(stretch[$0]) } : []
                let run = ends.prefix(8).lazy.compactMap { passage(Array(stretch[start...$0]), in: host) }.first
                found += [run].compactMap(\.self)
                start += run?.statements.count ?? 1
            }
            return found
        }
    }

    /// Whether a name would mean the same in the new object, with no link back.
    private func follows(_ reference: Reference, in statement: Node, moved: Set<Member>, isGiven: (Member) -> Bool)
        -> Bool
    {
        guard !rules.isForeign(reference), !reference.isHeld(inside: statement, model: graph.model),
            reference.selfBinding.map(statement.contains) ?? true,
            graph.isolation.isEmpty || !reference.usesSelf || !graph.model.mayRunOnOtherThread(reference.node)
        else { return false }
        switch reference.target {
        case .members(let members):
            return members.allSatisfy { member in
                moved.contains(member) || member.isTypeOrConstant
                    || (members.count == 1 && reference.selector == nil && isGiven(member))
            }
        case .global: return !graph.analysis.mayBeLibraryMember(reference)
        case .selfAlias(let alias): return alias.ancestors.contains { $0.kind == .closure && statement.contains($0) }
        case .selfValue:
            let action = graph.model.call(targeting: reference.node)?.arguments.first { $0.label == "action" }?
                .firstChild
            return rules.handovers.contains(reference.node) || action?.kind == .macroExpansion
        case .framework, .unknownMember, .selfType, .superclass: return false
        }
    }
}
