import SourceText

/// Balances the braces of half-typed code by its indentation, so that a fault stays in the member that has it.
///
/// A block that lacks its closing brace gets an empty one, and a brace that closes nothing becomes an unknown token.
/// The parser makes an error node of each.
struct BraceRepair {
    private struct Block {
        /// The least indentation of the lines directly in the block.
        var indentation: Int?
        /// The same for the nearest block around it that has a line.
        let outerIndentation: Int
        /// Cases can stand as far left as the statement that holds them.
        var holdsCases = false

        mutating func add(_ line: Line) {
            if indentation == nil { holdsCases = line.isCase }
            indentation = min(indentation ?? .max, line.indentation)
        }
    }

    private struct Line {
        let first: Token
        let indentation: Int
        let isCase: Bool
    }

    let bytes: UnsafeBufferPointer<UInt8>

    /// Nil if the indentation does not account for the braces.
    func balancing(_ tokens: [Token]) -> [Token]? {
        var excess = tokens.reduce(0) { $0 + ($1.kind == .leftBrace ? 1 : $1.kind == .rightBrace ? -1 : 0) }
        var blocks: [Block] = []
        var result: [Token] = []
        result.reserveCapacity(tokens.count + max(excess, 0))
        for (index, token) in tokens.enumerated() {
            if let line = line(startingAt: index, in: tokens) {
                while excess > 0, let block = blocks.last, ends(block, before: line) {
                    result.append(tokens[index - 1].missingBraceAfter)
                    blocks.removeLast()
                    excess -= 1
                }
                if token.kind != .rightBrace, !blocks.isEmpty { blocks[blocks.count - 1].add(line) }
            }
            if excess < 0, token.kind == .rightBrace, isStray(braceAt: index, in: tokens, closing: blocks.last) {
                result.append(token.asUnknown)
                excess += 1
                continue
            }
            if token.kind == .leftBrace {
                blocks.append(Block(outerIndentation: blocks.last.map { $0.indentation ?? $0.outerIndentation } ?? 0))
            } else if token.kind == .rightBrace, blocks.popLast() == nil {
                return nil
            }
            result.append(token)
        }
        return result
    }

    private func ends(_ block: Block, before line: Line) -> Bool {
        let mayAlignWithOwner = line.isCase && (block.holdsCases || block.indentation == nil)
        if line.first.kind == .rightBrace || mayAlignWithOwner { return line.indentation < block.outerIndentation }
        return line.indentation <= block.outerIndentation && line.indentation < block.indentation ?? .max
            && (line.first.isWord || line.first.kind == .at)
    }

    private func isStray(braceAt index: Int, in tokens: [Token], closing block: Block?) -> Bool {
        guard let block else { return true }
        guard let indentation = block.indentation, indentation > block.outerIndentation else { return false }
        if let own = line(startingAt: index, in: tokens) { return own.indentation >= indentation }
        // For a brace that ends its line, the next line shows whether the block goes on.
        guard let next = line(startingAt: index + 1, in: tokens) else { return false }
        return next.indentation >= (next.first.kind == .rightBrace ? block.outerIndentation : indentation)
    }

    /// The line that a token starts. Directives do not count, as styles for them vary.
    private func line(startingAt index: Int, in tokens: [Token]) -> Line? {
        let token = tokens[index]
        guard token.startsLine, ![.poundWord, .stringMiddle, .stringTail, .end].contains(token.kind) else { return nil }
        var (offset, width) = (token.range.lowerBound, 0)
        while offset > 0, bytes[offset - 1].isBlank {
            offset -= 1
            width += bytes[offset] == UInt8(ascii: "\t") ? 4 : 1
        }
        guard offset == 0 || bytes[offset - 1].isNewline else { return nil }
        let keyword = token.kind == .at ? tokens[index + 1].keyword : token.keyword
        return Line(first: token, indentation: width, isCase: [.case, .default, .unknown].contains(keyword))
    }
}

extension Token {
    fileprivate var missingBraceAfter: Token {
        Token(start: end, end: end, kind: .rightBrace, keyword: .none, flags: [], character: 0)
    }

    fileprivate var asUnknown: Token {
        Token(start: start, end: end, kind: .unknown, keyword: .none, flags: flags, character: character)
    }
}
