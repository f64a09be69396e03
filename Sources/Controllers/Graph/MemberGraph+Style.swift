import Semantics
import Syntax
import Workspace

/// How the controller's file writes what Swift lets it write in several ways.
extension MemberGraph {
    /// Whether a protocol as a type gets `any`, as the targets demand or the controller's file writes it.
    package var spellsAny: Bool {
        knownStyle.value(for: "any") {
            targets.contains { $0.upcomingFeatures.contains("ExistentialAny") }
                || home.tree.root.subtree.contains { $0.kind == .qualifiedType && $0.firstToken.keyword == .any }
        }
    }

    package func existential(_ name: String) -> String { spellsAny ? "any \(name)" : name }

    /// Whether most members are named with `self.` where they need not be.
    package var spellsSelf: Bool {
        knownStyle.value(for: "self") {
            let uses = allUses.filter { use in
                use.user.kind == .method && use.reference.usesSelf && use.reference.isMember
                    && !use.reference.node.ancestors.contains { $0.kind == .closure }
            }
            return uses.count { $0.reference.node.kind == .memberAccess } * 2 > uses.count
        }
    }

    /// `let name` or `let name = name`, as a condition.
    package func unwrapping(_ name: String) -> String {
        let isShort = knownStyle.value(for: "shorthand") {
            let bindings = controller.type.parts.flatMap(\.subtree).filter { $0.kind == .optionalBinding }
            return bindings.count { $0.initialValue == nil } > bindings.count { $0.initialValue?.text == $0.name }
        }
        return isShort ? "let \(name)" : "let \(name) = \(name)"
    }
}
