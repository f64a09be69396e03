import SourceText

/// A file's tokens and nodes in two flat arrays. It is lossless: the text between tokens is trivia.
package final class SyntaxTree: Sendable {
    /// Nodes are stored children first, so a subtree is a range of the array that ends with its root.
    struct Record {
        let firstToken: Int32
        let endToken: Int32
        let firstDescendant: Int32
        var parent: Int32 = -1
        var firstChild: Int32 = -1
        var nextSibling: Int32 = -1
        let kind: NodeKind
    }

    package let text: SourceText
    package let tokens: [Token]
    let records: [Record]
    let errorIndices: [Int32]
    /// Whether code is nested or chained so far that the rest of the file is one error.
    package let exceedsLimits: Bool
    /// Whether it has an `#available` or an `#unavailable`.
    package let checksAvailability: Bool
    private let names: NameFilter

    package init(parsing text: SourceText) {
        var (tokens, names) = text.bytes.withUnsafeBufferPointer { bytes in
            var lexer = Lexer(bytes: bytes, start: text.contentStart)
            lexer.run()
            return (lexer.tokens, lexer.names)
        }
        // The copies drop the spare capacity, which a workspace would hold for every file.
        tokens = tokens.withUnsafeBufferPointer(Array.init)
        (records, errorIndices, exceedsLimits) = tokens.withUnsafeBufferPointer { tokens in
            var parser = Parser(tokens: tokens)
            parser.parseSourceFile()
            return (parser.records.withUnsafeBufferPointer(Array.init), parser.errorIndices, parser.hasGivenUp)
        }
        checksAvailability = records.contains { $0.kind == .availabilityCondition }
        self.text = text
        self.tokens = tokens
        self.names = names
    }

    package var root: Node { Node(tree: self, index: Int32(records.count - 1)) }

    /// The error nodes, in the order in which they end.
    package var errors: [Node] { errorIndices.map { Node(tree: self, index: $0) } }

    package var hasErrors: Bool { !errorIndices.isEmpty }

    /// False if no token is that word; true, but for a few in a hundred, only if one is.
    package func mayMention(_ name: NameHash) -> Bool { names.mayContain(name) }

    /// The innermost node around each token that spells `name`, plain, in backticks or after `$`.
    package func nodes(spelling name: String) -> [Node] { nodes(spelling: name, inTokens: tokens.indices) }

    func nodes(spelling name: String, inTokens indices: Range<Int>) -> [Node] {
        guard mayMention(NameHash(name)) else { return [] }
        let spelling = Array(name.utf8)
        var found: [Node] = []
        text.bytes.withUnsafeBufferPointer { bytes in
            // The length rules out most tokens, without a look at the text.
            let lengths = spelling.count...spelling.count + 2
            for (index, token) in zip(indices, tokens[indices])
            where lengths.contains(Int(token.end - token.start)) && token.isWord {
                var (start, end) = (Int(token.start), Int(token.end))
                if bytes[start] == UInt8(ascii: "`") {
                    (start, end) = (start + 1, end - 1)
                } else if bytes[start] == UInt8(ascii: "$") {
                    start += 1
                }
                guard end - start == spelling.count, spelling.indices.allSatisfy({ bytes[start + $0] == spelling[$0] })
                else { continue }
                found.append(node(aroundToken: index))
            }
        }
        return found
    }

    /// A word's text without backticks.
    package func word(at tokenIndex: Int) -> String { text[unquoted(tokens[tokenIndex].range)] }

    private func unquoted(_ range: Range<Int>) -> Range<Int> {
        range.count > 2 && text.bytes[range.lowerBound] == UInt8(ascii: "`") ? range.dropFirst().dropLast() : range
    }

    private func node(aroundToken token: Int) -> Node {
        // Nodes are sorted by their ends, so the innermost is the first that ends later, or one of its ancestors.
        var (low, high) = (0, records.count - 1)
        while low < high {
            let middle = (low + high) / 2
            if records[middle].endToken > token { high = middle } else { low = middle + 1 }
        }
        while records[low].firstToken > token, records[low].parent >= 0 { low = Int(records[low].parent) }
        return Node(tree: self, index: Int32(low))
    }
}
