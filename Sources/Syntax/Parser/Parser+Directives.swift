/// `#if` blocks.
extension Parser {
    var isAtEndOfClause: Bool { at(pound: .else) || at(pound: .elseif) || at(pound: .endif) }

    mutating func parseConditionalBlock(content: (inout Parser) -> Void) {
        guard enter() else { return }
        defer { leave() }
        let start = mark
        repeat {
            let clause = mark
            let hasCondition = !at(pound: .else)
            advance()
            if hasCondition { leaf(.directiveCondition, length: distance(pastConditionAt: 0)) }
            content(&self)
            finish(.conditionalClause, from: clause)
        } while at(pound: .else) || at(pound: .elseif)
        if at(pound: .endif) { advance() } else { reportMissing() }
        finish(.conditionalBlock, from: start)
    }

    /// A condition runs to the end of its line, or further if `&&` or `||` joins the next.
    func distance(pastConditionAt start: Int) -> Int {
        func joins(_ token: Token) -> Bool { token.isPiece("&") || token.isPiece("|") }
        var (distance, open) = (start, 0)
        while case let token = peek(distance), token.kind != .end, token.kind != .poundWord, token.kind != .leftBrace,
            !token.startsLine || open > 0 || joins(token) || (distance > start && joins(peek(distance - 1)))
        {
            open += token.kind == .leftParen ? 1 : token.kind == .rightParen ? -1 : 0
            distance += 1
        }
        return distance
    }

    /// The distance to the first token that is no part of a directive. It shows what an `#if` encloses.
    var distancePastDirectives: Int {
        var distance = 0
        for _ in 0..<Self.directiveLookahead {
            guard peek(distance).kind == .poundWord, [.if, .elseif, .else].contains(peek(distance).keyword) else {
                break
            }
            distance = self.distance(pastConditionAt: distance + 1)
        }
        return distance
    }

    /// Whether this `#if` holds only attributes, for the declaration after it.
    var isAtConditionalAttributes: Bool {
        guard at(pound: .if), peek(distancePastDirectives).kind == .at else { return false }
        var (distance, open) = (0, 0)
        for _ in 0..<Self.directiveLookahead {
            guard peek(distance).kind == .poundWord else { return false }
            switch peek(distance).keyword {
            case .if: open += 1
            case .endif: open -= 1
            case .elseif, .else: break
            default: return false
            }
            if open == 0 { return true }
            distance = self.distance(pastAttributesAt: self.distance(pastConditionAt: distance + 1))
        }
        return false
    }

    private static var directiveLookahead: Int { 32 }
}
