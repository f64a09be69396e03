import Semantics
import Syntax
import Workspace

/// A value that holds a controller strongly, stored in something that the controller owns.
package struct RetainCycle: Sendable {
    /// A closure, a method taken as a value, or the `self` of `assign(to:on:)`.
    package let value: Node
    package let member: Member
    /// The references through which the value holds the controller, in the order of the text.
    package let references: [Reference]
    /// The properties that lead from the controller to the value, such as `model.onChange`.
    package let holder: String

    /// The first name that holds the controller.
    package var site: Node {
        guard let first = references.first else { return value }
        if value.kind == .closure, case .instance(let receiver) = first.receiver { return receiver }
        return first.node
    }
}

extension Analysis {
    package func retainCycles(in member: Member, of controller: Controller) -> [RetainCycle] {
        guard !member.isStatic, member.kind != .deinitializer else { return [] }
        let ownership = Ownership(controller: controller, analysis: self)
        // Resolving names costs the most, so it comes last.
        return member.node.subtree.compactMap { value in
            guard mayHoldController(value, of: controller), let path = ownership.path(keeping: value),
                value.kind != .closure || model.mayEscape(value),
                case let holding = references(in: member, of: controller.type).filter({ isHeld($0, by: value) }),
                !holding.isEmpty
            else { return nil }
            return RetainCycle(value: value, member: member, references: holding, holder: path.joined(separator: "."))
        }
    }

    private func mayHoldController(_ value: Node, of controller: Controller) -> Bool {
        switch value.kind {
        case .closure:
            return value.suffix == nil && value.asClosure?.capturesSelfWeakly == false
        case .selfExpression: return value.parent?.label == "on" && value.receivingCall?.calleeName == "assign"
        case .identifier, .memberAccess:
            guard value.suffix == nil || value.suffix?.kind == .compoundName,
                value.kind == .identifier || value.firstChild?.kind == .selfExpression, let name = value.name
            else { return false }
            return controller.type.members(named: name).contains { $0.kind == .method }
        case .compoundName: return value.firstChild.map { mayHoldController($0, of: controller) } ?? false
        default: return false
        }
    }

    private func isHeld(_ reference: Reference, by value: Node) -> Bool {
        guard reference.usesSelf, value.contains(reference.node) else { return false }
        guard let closure = value.asClosure else { return value.kind == .selfExpression || reference.isUnappliedMethod }
        // A capture list is evaluated outside its closure, which holds only the results.
        guard let capture = closure.captures.first(where: { $0.node.contains(reference.node) }) else {
            return reference.isHeld(by: value)
        }
        return reference.name == "self" && capture.isStrong && reference.selfBinding?.binding?.isStrong != false
    }
}
