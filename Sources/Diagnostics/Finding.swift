import SourceText
import Workspace

/// What a rule found, on a name in one file.
package struct Finding: Sendable, Equatable {
    /// A member that the finding concerns.
    package struct Note: Sendable, Equatable {
        package let path: FilePath
        package let range: Range<Int>
        package let message: String
    }

    package let code: String
    package var severity: Severity
    package let range: Range<Int>
    package let message: String
    package let notes: [Note]
    /// The controller's qualified name.
    package let controller: String
    /// What tells apart a rule's findings on one controller, such as a protocol's name.
    package let subject: String?
    /// What the rule measured: lines, protocols or places.
    package let size: Int
    /// The id of the refactoring that cures it.
    package let cure: String?
}
