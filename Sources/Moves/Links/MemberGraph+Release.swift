import Controllers
import Semantics
import Syntax

extension MemberGraph {
    /// Whether a method goes on using the controller after a step that can drop the last reference to it.
    func mayReleaseController(in seeds: [Member]) -> Bool {
        func releases(_ reference: Reference) -> Bool {
            let tellsOwner =
                reference.node.chainEnd.kind == .call
                && reference.members.contains { member in
                    member.kind == .storedProperty
                        && (reference.node.enclosingCall != nil || (!member.holdsStrongly && !member.isOutlet)
                            || model.outline(of: reference.node).declaration?.kind == .protocolDeclaration
                                && member.isSettable)
                }
            return tellsOwner || reference.name == "removeFromParent"
        }
        return analysis.members(reachedFrom: seeds).contains { member in
            let uses = references(in: member).filter { $0.usesSelf && !model.isInEscapingClosure($0.node) }
            return uses.contains { use in
                let isReleasing = releases(use) || use.members.flatMap(references).contains(where: releases)
                guard isReleasing, let statement = use.node.enclosingStatement else { return false }
                let later = ([statement] + statement.ancestors).filter { $0.parent?.kind == .codeBlock }.flatMap {
                    sequence(first: $0, next: \.nextSibling).dropFirst()
                }
                return uses.contains { other in later.contains { $0.contains(other.node) } }
            }
        }
    }
}
