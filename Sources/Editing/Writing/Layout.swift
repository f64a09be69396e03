import Naming
import SourceText
import Syntax

extension TextStyle {
    /// Generated code, written with a tab for each level, in this style and with `base` before each line.
    package func format(_ code: String, at base: String = "") -> String {
        code.split(separator: "\n", omittingEmptySubsequences: false).map { line -> String in
            let levels = line.prefix { $0 == "\t" }.count
            let (margin, text) = (base + String(repeating: indentation, count: levels), line.dropFirst(levels))
            guard putsBracesOnOwnLine, text.opensDeclaration else { return line.isEmpty ? "" : margin + text }
            return "\(margin)\(text.dropLast(2))\n\(margin){"
        }
        .joined(separator: "\n")
    }
}

/// A list in parentheses on one line or, if that would be long, with a line for each element.
package func argumentList(_ elements: [String], after prefix: String, width: Int = 110) -> String {
    let line = "\(prefix)(\(elements.joined(separator: ", ")))"
    guard line.count > width, !elements.isEmpty else { return line }
    let lines = elements.joined(separator: ",\n").split(separator: "\n", omittingEmptySubsequences: false)
    return "\(prefix)(\n\(lines.map { $0.isEmpty ? "" : "\t" + $0 }.joined(separator: "\n"))\n)"
}

extension Node {
    package var indentation: String { tree.text.indentation(at: range.lowerBound) }

    /// Whether this can be written anew from its parts with nothing lost.
    package var isOneLineWithoutComments: Bool { !text.utf8.contains(.lineFeed) && !hasInnerComment }

    /// Whether a comment stands between two of its tokens.
    package var hasInnerComment: Bool { tokenIndices.dropFirst().contains { !tree.comments(beforeToken: $0).isEmpty } }

    /// The end of this node with the semicolon and the comments that close its line.
    package var endWithTrailingComments: Int {
        var next = tokenIndices.upperBound
        if tree.tokens[next].kind == .semicolon, !tree.tokens[next].startsLine { next += 1 }
        let end = tree.tokens[next - 1].range.upperBound
        guard tree.tokens[next].startsLine || tree.tokens[next].kind == .end else { return end }
        let line = tree.text.line(at: end)
        return tree.comments(beforeToken: next).last { tree.text.line(at: $0.range.lowerBound) == line }?.range
            .upperBound ?? end
    }

    /// The edits that shift the lines of `range` after its first from the indentation `own` to `target`.
    /// Lines inside a multi-line string keep their bytes.
    package func reindenting(_ range: Range<Int>, from own: String, to target: String) -> [TextEdit] {
        let text = tree.text
        guard own != target else { return [] }
        let strings = subtree.filter { $0.kind == .literal || $0.kind == .interpolatedString }.map(\.range)
        let lines = (text.line(at: range.lowerBound)...text.line(at: range.upperBound)).dropFirst()
        return lines.compactMap { line in
            let start = text.start(ofLine: line)
            guard !text.isBlank(line: line), text.indentation(at: start).hasPrefix(own),
                !strings.contains(where: { $0.contains(start) })
            else { return nil }
            return TextEdit(replacing: start..<start + own.utf8.count, with: target)
        }
    }
}

extension EditBuilder {
    /// Adds a statement after another, on a line of its own.
    package mutating func insert(statement: String, after previous: Node) {
        insert("\n" + previous.indentation + statement, at: previous.endWithTrailingComments, near: previous)
    }

    /// Adds statements at the top of a block in braces. A block on one line is opened up.
    package mutating func insert(statements: [String], atTopOf block: Node, separated: Bool) {
        let text = block.tree.text
        let outer = block.indentation
        let first = block.firstChild.flatMap { $0.firstToken.startsLine ? $0 : nil }
        let inner = first?.indentation ?? outer + TextStyle(of: text).indentation
        let lines = statements.map { $0.isEmpty ? "\n" : "\n" + inner + $0 }.joined()
        let open = block.firstToken.range.upperBound
        guard text.line(at: open) == text.line(at: (block.firstChild?.firstToken ?? block.lastToken).range.lowerBound)
        else {
            let line = text.line(at: open)
            let gap = separated && first != nil && !text.isBlank(line: line + 1) ? "\n" : ""
            return insert(lines + gap, at: text.end(ofLine: line), near: block)
        }
        let contentStart = text.bytes[open...].firstIndex { !$0.isBlank } ?? open
        let close = block.lastToken.range.lowerBound
        replace(open..<contentStart, near: block, with: lines + "\n" + (contentStart == close ? outer : inner))
        guard contentStart < close, !block.lastToken.startsLine else { return }
        let contentEnd = text.bytes[..<close].lastIndex { !$0.isBlank }.map { $0 + 1 } ?? close
        replace(contentEnd..<close, near: block, with: "\n" + outer)
    }
}

extension Substring {
    /// Whether this generated line ends with the brace of a function or a type.
    fileprivate var opensDeclaration: Bool {
        hasSuffix(" {") && !contains("{ ") && !contains(" = ")
            && (hasPrefix(")")
                || ["func", "init", "class", "protocol", "extension", "struct", "enum"].contains(
                    where: String(self).words.contains))
    }
}
