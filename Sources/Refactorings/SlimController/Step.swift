import Moves
import SourceText

/// One refactoring that carve would choose for a controller, and what it brings.
package struct Step: Sendable {
    /// Its place in the whole plan, from one.
    package internal(set) var number = 1
    package let refactoring: String
    package let variant: String
    package let title: String
    /// The full name of the member on which it is asked for. Otherwise that is the controller's name.
    package let member: String?
    /// The type, or the function, that receives the code.
    package let destination: String
    /// What the destination is given and how it is linked, for the refactorings that tell.
    package let move: MoveSummary?
    /// The code lines that the controller loses.
    package let removedLines: Int
    /// Where its candidate is found again.
    let stage: Stage
    let key: String
}

/// A refactoring that was tried and left out.
package struct Omission: Sendable, Hashable {
    package let title: String
    package let reason: String
}

/// Follows an edit that is made in steps, and can stop it.
package struct EditObserver: Sendable {
    package var isWanted: @Sendable () -> Bool = { true }
    /// Told what is tried next, and the share of the work that is done, from 0 to 1.
    package var onProgress: @Sendable (_ activity: String, _ fraction: Double) -> Void = { _, _ in }

    package init() {}
}
