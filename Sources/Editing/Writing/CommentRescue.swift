import SourceText
import Syntax

/// Keeps the comments of code that is written anew from its parts. Each goes above the line that it was lost from.
///
///     label.text = /* with tax */ gross    →    /* with tax */
///                                               label.text = price()
struct CommentRescue {
    /// All that the edit writes, without the spaces that moving code changes.
    private let written: [UInt8]

    init(written texts: [String]) {
        written = texts.flatMap(Self.squeezed)
    }

    func insertions(after edits: [TextEdit], in tree: SyntaxTree) -> [TextEdit] {
        let ranges = edits.map(\.range).filter { !$0.isEmpty }
        return ranges.flatMap { range in
            let inside = tree.tokens.indices.drop { tree.tokens[$0].range.lowerBound < range.lowerBound }.prefix {
                tree.tokens[$0].range.lowerBound <= range.upperBound
            }
            return inside.flatMap(tree.comments(beforeToken:)).filter {
                range.contains($0.range.lowerBound) && !$0.isHeading
                    && written.firstRange(of: Self.squeezed($0.text)) == nil
            }
        }
        .map { comment in
            let start = Self.lineStart(above: comment.range.lowerBound, outside: ranges, in: tree)
            let line = tree.text.indentation(at: start) + comment.text + TextStyle(of: tree.text).endingLines(of: "\n")
            return TextEdit(inserting: line, at: start)
        }
    }

    /// The nearest start of a line that is in no edit, string or comment.
    private static func lineStart(above offset: Int, outside edited: [Range<Int>], in tree: SyntaxTree) -> Int {
        let taken =
            edited + tree.tokens.map(\.range) + tree.tokens.indices.flatMap(tree.comments(beforeToken:)).map(\.range)
        let starts = (0...tree.text.line(at: offset)).reversed().lazy.map(tree.text.start(ofLine:))
        let start = starts.first { start in !taken.contains { $0.lowerBound < start && start < $0.upperBound } }
        return max(start ?? 0, tree.text.contentStart)
    }

    private static func squeezed(_ text: String) -> [UInt8] { text.utf8.filter { !$0.isBlank && !$0.isNewline } }
}

extension Comment {
    /// A heading goes when its section does.
    fileprivate var isHeading: Bool { text.contains("MARK") }
}
