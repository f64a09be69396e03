import SourceText
import Workspace

/// What is known about the controllers of one snapshot. It is cheap to make and remembers its answers.
package final class Analysis: Sendable {
    package let snapshot: Snapshot

    package init(of snapshot: Snapshot) {
        self.snapshot = snapshot
    }

    /// The names of the controller classes that a file declares or extends.
    package func controllerNames(in file: SourceFile) -> [(name: String, range: Range<Int>)] {
        []
    }
}
