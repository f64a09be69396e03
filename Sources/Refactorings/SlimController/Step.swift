import SourceText

/// One refactoring that carve would choose for a controller, and what it brings.
package struct Step: Sendable {
    package let refactoring: String
    package let variant: String
    package let title: String
    /// Where it is asked for. The lines count from one.
    package let path: FilePath
    package let lines: ClosedRange<Int>
    /// The code lines that the controller loses.
    package let removedLines: Int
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
    package var onStep: @Sendable (Step) -> Void = { _ in }
    /// Told at the end what could not be done, and the controller's code lines before and after.
    package var onFinish: @Sendable ([Omission], _ before: Int, _ after: Int) -> Void = { _, _, _ in }

    package init() {}
}
