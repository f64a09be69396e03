import Controllers
import SourceText

/// Everything that one refactoring changes.
package struct WorkspaceEdit: Sendable {
    package struct NewFile: Sendable {
        package let path: FilePath
        package let text: SourceText
    }

    package struct Change: Sendable {
        package let path: FilePath
        /// The text that the edits refer to.
        package let original: SourceText
        /// In the order of the text; they neither overlap nor touch.
        package let edits: [TextEdit]
        package let result: SourceText
    }

    package let newFiles: [NewFile]
    /// Sorted by path.
    package let changes: [Change]
    /// The workspace afterwards, if its check has read that already.
    var checkedResult: Analysis?
}
