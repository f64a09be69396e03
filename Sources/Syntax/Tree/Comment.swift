import SourceText

/// A comment between two tokens.
package struct Comment: Sendable {
    package let range: Range<Int>
    /// The comment with its slashes.
    package let text: String
}

extension SyntaxTree {
    /// The comments between the token at `index` and the one before it.
    package func comments(beforeToken index: Int) -> [Comment] {
        let bytes = text.bytes
        let end = tokens[index].range.lowerBound
        var offset = index == 0 ? text.contentStart : tokens[index - 1].range.upperBound
        func isAt(_ pair: String) -> Bool { bytes[offset..<end].starts(with: pair.utf8) }
        var comments: [Comment] = []
        while let start = bytes[offset..<end].firstIndex(of: UInt8(ascii: "/")) {
            offset = start
            if isAt("/*") {
                var depth = 0
                repeat {
                    let change = isAt("/*") ? 1 : isAt("*/") ? -1 : 0
                    depth += change
                    offset += change == 0 ? 1 : 2
                } while depth > 0 && offset < end
            } else {
                offset = bytes[offset..<end].firstIndex(where: \.isNewline) ?? end
            }
            comments.append(Comment(range: start..<offset, text: text[start..<offset]))
        }
        return comments
    }
}

extension Node {
    /// The comments above this node, without one that closes the line of the token before.
    package var leadingComments: [Comment] {
        let index = tokenIndices.lowerBound
        let previousLine = index == 0 ? -1 : tree.text.line(at: tree.tokens[index - 1].range.upperBound)
        return tree.comments(beforeToken: index).filter { tree.text.line(at: $0.range.lowerBound) > previousLine }
    }
}
