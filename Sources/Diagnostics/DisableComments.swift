import SourceText
import Syntax

/// A file's `// carve:disable` and `// carve:enable` comments.
struct DisableComments {
    private struct Command {
        let disables: Bool
        let codes: [Substring]
        /// The bytes that it governs.
        let reach: Range<Int>
        /// Whether it is for one line, which outranks a region.
        let isForLine: Bool
    }

    private var commands: [Command] = []

    init(in tree: SyntaxTree) {
        guard Self.mayHoldCommand(tree.text.bytes) else { return }
        for index in tree.tokens.indices {
            // A documentation comment only talks about commands.
            for comment in tree.comments(beforeToken: index)
            where !comment.text.hasPrefix("///") && !comment.text.hasPrefix("/**") {
                read(comment, before: tree.tokens[index], in: tree)
            }
        }
    }

    /// Whether the last word on `code` at that offset is `disable`.
    func silence(_ code: String, at offset: Int) -> Bool {
        let said = commands.filter { $0.reach.contains(offset) && $0.codes.contains { $0 == code || $0 == "all" } }
        return (said.last(where: \.isForLine) ?? said.last)?.disables ?? false
    }

    private static func mayHoldCommand(_ bytes: [UInt8]) -> Bool {
        bytes.indices.contains { bytes[$0] == UInt8(ascii: ":") && bytes[..<$0].suffix(5).elementsEqual("carve".utf8) }
    }

    private mutating func read(_ comment: Comment, before token: Token, in tree: SyntaxTree) {
        let text = tree.text
        let words = comment.text.split { $0.isWhitespace || ",/*".contains($0) }
        let (first, last) = (text.line(at: comment.range.lowerBound), text.line(at: comment.range.upperBound))
        func bytes(from first: Int, through last: Int) -> Range<Int> {
            text.start(ofLine: first)..<text.start(ofLine: last + 1)
        }
        for (index, word) in words.enumerated() {
            let parts = word.split(separator: ":", omittingEmptySubsequences: false)
            guard parts.count > 1, parts[0] == "carve", parts[1] == "disable" || parts[1] == "enable" else { continue }
            let reach: Range<Int>
            switch parts.dropFirst(2) {
            case []: reach = comment.range.lowerBound..<text.count
            case ["previous"]: reach = bytes(from: first - 1, through: first - 1)
            case ["this"]: reach = bytes(from: first, through: last)
            case ["next"]: reach = bytes(from: last + 1, through: Self.endOfNext(after: last, at: token, in: tree))
            default: continue
            }
            // A reason follows a dash, and another tool's command has a colon.
            let codes = words[(index + 1)...].prefix { $0 != "-" && !$0.contains(":") }
            commands.append(
                Command(disables: parts[1] == "disable", codes: Array(codes), reach: reach, isForLine: parts.count > 2))
        }
    }

    /// The last line that `:next` governs. It reaches past other comments, and through a declaration's header.
    private static func endOfNext(after line: Int, at token: Token, in tree: SyntaxTree) -> Int {
        let (text, start) = (tree.text, token.range.lowerBound)
        guard text.line(at: start) > line, !text.isBlank(line: line + 1) else { return line + 1 }
        let declaration = tree.root.subtree.first {
            $0.kind.isDeclaration && $0.range.contains(start) && start <= $0.introducer.range.lowerBound
        }
        let end = declaration.map { $0.child(.memberBlock)?.range ?? $0.introducer.range }
        return text.line(at: max(start, end?.lowerBound ?? start))
    }
}
