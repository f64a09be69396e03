import Syntax

/// A statement that stores a plain name or `nil` in a property: all that a rule may read of another type's function.
package struct Handover: Equatable, Sendable {
    package let slot: String
    package let value: String
}

extension Node {
    /// The handovers in this declaration, by their spelling alone.
    package var handovers: [Handover] {
        subtree.compactMap { value in
            guard value.kind == .identifier || (value.kind == .literal && value.firstToken.keyword == .nil) else {
                return nil
            }
            let list = value.receivingCall.flatMap { $0.calleeName == "append" ? $0.base?.base : nil }
            guard let target = value.assignedTarget ?? list,
                target.kind == .identifier || target.base?.unwrapped.kind == .selfExpression
            else { return nil }
            return target.name.map { Handover(slot: $0, value: value.text) }
        }
    }
}
