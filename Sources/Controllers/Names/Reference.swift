import Semantics
import Syntax

/// A use of a name, or of `self`, in a type's code, and what it means there. Plain locals are left out.
package final class Reference: Sendable {
    package enum Target: Sendable {
        /// Members declared in the workspace, own or inherited. Several are overloads that labels cannot tell apart.
        case members([Member])
        /// A member of that UIKit class.
        case framework(FrameworkClass)
        /// A member that is declared nowhere in sight, so by a library.
        case unknownMember
        /// No member: a global, a top-level type, a module.
        case global
        /// `self` as a value.
        case selfValue
        /// `self` where another name for it is declared, such as `[weak self]` or `guard let this = self`.
        case selfAlias(declaration: Node)
        /// `Self` without a member after it.
        case selfType
        case superclass
    }

    /// How the code reaches the member.
    package enum Receiver: Sendable {
        /// By its name alone.
        case implicit
        /// After `self` or another name for it.
        case instance(Node)
        /// After `Self` or the type's name.
        case metatype(Node)
    }

    /// The name, with its receiver if it has one. In `if let name` and `[name]` it is the bound name.
    package let node: Node
    /// Without the `$` or `_` that reaches a property wrapper.
    package let name: String
    package let target: Target
    package let receiver: Receiver
    /// Where the `self` that this goes through is declared, or nil for the member's own `self`.
    package let selfBinding: Node?
    package let members: [Member]
    /// Whether it needs an instance, by name or implicitly.
    package let usesSelf: Bool
    /// The `#selector` or `#keyPath` in which the name stands.
    package let selector: Node?

    init(node: Node, name: String, target: Target, receiver: Receiver, selfBinding: Node?) {
        self.node = node
        self.name = name
        self.target = target
        self.receiver = receiver
        self.selfBinding = selfBinding
        members = if case .members(let members) = target { members } else { [] }
        let selector = node.chainEnd.parent?.parent.flatMap {
            $0.kind == .macroExpansion && ["#selector", "#keyPath"].contains($0.name) ? $0 : nil
        }
        self.selector = selector
        usesSelf =
            switch target {
            case .members(let members): members.contains { !$0.isStatic } && selector == nil
            case .framework, .unknownMember: selector == nil
            case .selfValue, .selfAlias, .superclass: true
            case .global, .selfType: false
            }
    }

    /// Whether a method is taken as a value, which holds its object strongly.
    package var isUnappliedMethod: Bool {
        members.contains { $0.kind == .method && !$0.isStatic } && node.enclosingCall == nil && selector == nil
    }

    /// This reference, taken as one to a member that a library declares.
    var asUnknownMember: Reference {
        Reference(node: node, name: name, target: .unknownMember, receiver: receiver, selfBinding: selfBinding)
    }

    /// Whether it is `Self`, or goes through that.
    package var spellsSelfType: Bool {
        if case .metatype(let type) = receiver {
            type.name == "Self"
        } else if case .selfType = target {
            true
        } else {
            false
        }
    }

    /// Whether the code names a property wrapper's projection or storage.
    package var reachesWrapper: Bool { !members.isEmpty && node.name != name }
}

extension Reference {
    /// Whether this is the controller's `view`, which loads when it is read.
    package var isControllerView: Bool {
        if case .framework = target { name == "view" } else { false }
    }
}

extension Reference {
    /// Whether it names a member, wherever that is declared.
    package var isMember: Bool {
        switch target {
        case .members, .framework, .unknownMember: true
        default: false
        }
    }
}

extension Reference {
    /// Whether a closure, if it escapes, keeps the controller alive through this.
    package func isHeld(by closure: Node) -> Bool {
        guard let body = closure.body, body.contains(node) else { return false }
        guard let binding = selfBinding else { return true }
        return !body.contains(binding) && binding.binding?.isStrong == true
    }
}

extension Reference {
    /// Whether a closure that may escape keeps the controller alive through this.
    package func isHeld(inside code: Node, model: Model) -> Bool {
        usesSelf
            && node.ancestors.contains { closure in
                closure.kind == .closure && code.contains(closure) && model.mayRunLater(closure)
                    && isHeld(by: closure)
            }
    }
}
