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
            if hasCondition { parseDirectiveCondition() }
            content(&self)
            finish(.conditionalClause, from: clause)
        } while at(pound: .else) || at(pound: .elseif)
        if at(pound: .endif) { advance() } else { reportMissing() }
        finish(.conditionalBlock, from: start)
    }

    private mutating func parseDirectiveCondition() {
        let length = distance(pastConditionAt: 0)
        let open = (0..<length).reduce(0) {
            $0 + (peek($1).kind == .leftParen ? 1 : peek($1).kind == .rightParen ? -1 : 0)
        }
        leaf(.directiveCondition, length: length)
        if length == 0 || open != 0 { reportMissing() }
    }

    /// A condition runs to the end of its line, or further if `&&`, `||`, a comma or a parenthesis joins the next.
    private func distance(pastConditionAt start: Int) -> Int {
        func joins(_ token: Token) -> Bool { token.isPiece("&") || token.isPiece("|") || token.kind == .comma }
        var distance = start
        while case let token = peek(distance), token.kind != .end, token.kind != .poundWord, token.kind != .leftBrace {
            let previous = peek(distance - 1)
            let isJoined = joins(previous) || joins(token) || previous.kind == .leftParen || token.kind == .rightParen
            if token.startsLine, !isJoined { break }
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
