/// The replacement of a range of bytes. An empty range inserts.
package struct TextEdit: Sendable, Hashable {
    package var range: Range<Int>
    package var replacement: String

    package init(replacing range: Range<Int>, with replacement: String) {
        self.range = range
        self.replacement = replacement
    }

    package init(inserting text: String, at offset: Int) {
        self.init(replacing: offset..<offset, with: text)
    }

    package init(deleting range: Range<Int>) {
        self.init(replacing: range, with: "")
    }
}

/// Edits that overlap, or that reach outside their text.
package struct ConflictingEdits: Error, Equatable {
    package let offset: Int
}

extension [TextEdit] {
    /// The edits in the order of the text. Insertions at one place keep their order and precede a replacement there.
    package func inTextOrder() -> [TextEdit] {
        sorted { ($0.range.lowerBound, $0.range.upperBound) < ($1.range.lowerBound, $1.range.upperBound) }
    }
}

extension SourceText {
    /// The text after `edits`, whose ranges all refer to this text.
    package func applying(_ edits: [TextEdit]) throws(ConflictingEdits) -> SourceText {
        SourceText(bytes: try bytes(in: 0..<count, applying: edits))
    }

    /// The bytes of `range` after `edits`, which must lie inside it.
    package func bytes(in range: Range<Int>, applying edits: [TextEdit]) throws(ConflictingEdits) -> [UInt8] {
        var result: [UInt8] = []
        result.reserveCapacity(range.count)
        var done = range.lowerBound
        for edit in edits.inTextOrder() {
            guard edit.range.lowerBound >= done, edit.range.upperBound <= range.upperBound else {
                throw ConflictingEdits(offset: edit.range.lowerBound)
            }
            result += bytes[done..<edit.range.lowerBound]
            result += edit.replacement.utf8
            done = edit.range.upperBound
        }
        return result + bytes[done..<range.upperBound]
    }
}
