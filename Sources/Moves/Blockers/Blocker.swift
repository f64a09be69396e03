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
        case untimelyValue, holdsController
    }

    package let member: Member
    package let code: Code
    /// What is said of the member: "is an override".
    package let cause: String

    package var refusal: Refusal { Refusal("`\(member.fullName)` \(cause).") }
}
