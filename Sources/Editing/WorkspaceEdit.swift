import Controllers
import SourceText
import Workspace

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
    /// What the user has to do afterwards, such as to run `pod install`.
    package internal(set) var followUps: [String] = []
    /// The workspace afterwards, if its check has read that already.
    var checkedResult: Analysis?

    /// The new files first.
    package var writes: [FileTransaction.Write] {
        newFiles.map { .init(path: $0.path, original: nil, text: $0.text) }
            + changes.map { .init(path: $0.path, original: $0.original, text: $0.result) }
    }

    package var texts: [(path: FilePath, text: SourceText)] { writes.map { ($0.path, $0.text) } }
}

extension WorkspaceEdit {
    package static let none = WorkspaceEdit(newFiles: [], changes: [])

    /// This edit and one of its result, where neither creates a file.
    package func followed(by next: WorkspaceEdit) -> WorkspaceEdit {
        let merged = Dictionary(grouping: changes + next.changes, by: \.path).map { path, steps in
            let (original, result) = (steps[0].original, steps[steps.count - 1].result)
            return steps.count == 1
                ? steps[0]
                : Change(path: path, original: original, edits: original.edits(leadingTo: result), result: result)
        }
        return WorkspaceEdit(newFiles: [], changes: merged.sorted { $0.path < $1.path })
    }

    /// This edit, followed by edits of its results.
    func amended(by edits: [FilePath: [TextEdit]]) throws -> WorkspaceEdit {
        let files = try newFiles.map { file in
            NewFile(path: file.path, text: try edits[file.path].map(file.text.applying) ?? file.text)
        }
        let changed = try changes.compactMap { change -> Change? in
            guard let result = try edits[change.path].map(change.result.applying) else { return change }
            let edits = change.original.edits(leadingTo: result)
            return edits.isEmpty
                ? nil : Change(path: change.path, original: change.original, edits: edits, result: result)
        }
        return WorkspaceEdit(newFiles: files, changes: changed)
    }
}

extension WorkspaceEdit {
    /// Where the bytes of `range`, or what replaces them, lie afterwards. Nil if they go as a part of something more.
    package func range(after range: Range<Int>, in path: FilePath) -> Range<Int>? {
        let edits = changes.first { $0.path == path }?.edits ?? []
        func shifted(_ offset: Int) -> Int? {
            guard !edits.contains(where: { $0.range.lowerBound < offset && offset < $0.range.upperBound }) else {
                return nil
            }
            return edits.filter { $0.range.upperBound <= offset }.reduce(offset) {
                $0 + $1.replacement.utf8.count - $1.range.count
            }
        }
        guard let start = shifted(range.lowerBound), let end = shifted(range.upperBound), start < end else {
            return nil
        }
        return start..<end
    }
}
