import Editing
import Semantics

/// Why one member cannot go.
package struct Blocker: Sendable {
    package enum Code: String, Sendable {
        // Whatever moves with it.
        case inherited, notPlain, override, overridden, witness, dynamic, nonisolated, exported, constrained
        case attribute, setByInitializer, usedByDeinit, clashesWithNSObject, fixedUse, calledBySelector, doubtfulUse
        case callsSuper, usesDynamicType, libraryMember, escapingFunction, controllerWork
        // Because of what moves with it, or does not.
        case takenAsValue, shared, otherThread, outlivesController, dividedOverloads, strandedHandler
        case untimelyValue, holdsController, usesController, nameIsTaken
    }

    package let member: Member
    package let code: Code
    /// What is said of the member: "is an override".
    package let cause: String

    package var refusal: Refusal { Refusal("`\(member.fullName)` \(cause).") }

    /// For a user who has chosen the member.
    package var obstacle: Refusal.Obstacle {
        Refusal.Obstacle(member: member.fullName, code: code.rawValue, cause: cause, wayOut: wayOut)
    }

    package init(member: Member, code: Code, cause: String) {
        (self.member, self.code, self.cause) = (member, code, cause)
    }

    private var wayOut: String {
        switch code {
        case .override where member.phase != nil: "Leave it out: its statements follow the members that they use."
        case .setByInitializer where member.isConstant: "Leave it out: the new type is given it."
        case .dividedOverloads: "Add its overloads, or leave it out."
        case .holdsController: "Capture `self` weakly in that closure first, or leave it out."
        case .untimelyValue where member.kind == .storedProperty: "Make it `lazy` first, or leave it out."
        case .shared where member.isStatic: "Add the members that use it, or leave it out."
        case .usesController: "Add what it needs, or leave it out."
        case .nameIsTaken: "Rename one of them first."
        default: "Leave it out."
        }
    }
}
