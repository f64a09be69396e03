import SourceText

/// The files of a workspace, one of which marks a cursor with `‸` or a selection with `«` and `»`.
package struct Input: Sendable {
    package static let marks: Set<Unicode.Scalar> = ["‸", "«", "»"]

    /// Texts by their paths below the root.
    package var markedFiles: [String: String]
    package var root: FilePath

    package init(markedFiles: [String: String], root: FilePath = FilePath("/App")) {
        self.markedFiles = markedFiles
        self.root = root
    }

    /// The texts without the marks.
    package var files: [String: String] {
        markedFiles.mapValues { String($0.unicodeScalars.filter { !Self.marks.contains($0) }) }
    }

    /// The marked file, and the marked bytes of its text in `files`.
    package func selection() throws -> (path: FilePath, range: Range<Int>) {
        var found: [(mark: Unicode.Scalar, path: String, offset: Int)] = []
        for (path, text) in markedFiles {
            var offset = 0
            for scalar in text.unicodeScalars {
                if Self.marks.contains(scalar) {
                    found.append((scalar, path, offset))
                } else {
                    offset += scalar.utf8.count
                }
            }
        }
        guard [["‸"], ["«", "»"]].contains(found.map(\.mark)), let first = found.first, let last = found.last,
            first.path == last.path
        else { throw TestFailure("A case needs one `‸`, or one `«` and `»` in the same file.") }
        return (root.appending(first.path), first.offset..<last.offset)
    }
}
