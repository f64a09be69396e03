/// Lists of declarations and statements, and the `#if` blocks in them.
extension Parser {
    enum ItemContext {
        case file, members, statements, switchCases
    }

    /// Parses items up to what closes their list.
    mutating func parseItems(in context: ItemContext) {
        guard enter() else { return }
        defer { leave() }
        var isSeparated = true
        while !isAtEndOfItems(in: context) {
            if eat(.semicolon) {
                isSeparated = true
                continue
            }
            let start = position
            if !isSeparated, !current.startsLine, context != .switchCases { reportMissing() }
            parseItem(in: context)
            if position == start { skipAsError() }
            isSeparated = false
        }
    }

    private mutating func parseItem(in context: ItemContext) {
        if at(pound: .if), !isAtConditionalAttributes {
            parseConditionalBlock { $0.parseItems(in: context) }
        } else if context == .switchCases {
            parseSwitchCase()
        } else if isAtDeclaration(in: context) {
            parseDeclaration()
        } else if context != .members {
            parseStatement()
        } else {
            skipToNextMember()
        }
    }

    private func isAtEndOfItems(in context: ItemContext) -> Bool {
        if at(.rightBrace) || at(.end) || isAtEndOfClause { return true }
        switch context {
        case .file: return false
        case .members: return at(word: .extension)
        case .statements: return isAtSwitchCase || isAtMemberOnlyDeclaration
        case .switchCases: return isAtMemberOnlyDeclaration
        }
    }

    var isAtEndOfClause: Bool { at(pound: .else) || at(pound: .elseif) || at(pound: .endif) }

    /// A declaration that cannot be local shows that a brace is missing before it.
    private var isAtMemberOnlyDeclaration: Bool {
        guard current.startsLine, current.kind != .poundWord else { return false }
        switch current.keyword {
        case .override, .private, .fileprivate, .extension, .deinit: return isAtDeclaration(in: .members)
        default: return false
        }
    }

    private var isAtSwitchCase: Bool {
        var distance = 0
        while peek(distance).kind == .poundWord, peek(distance).keyword == .if, distance < 256 {
            distance = self.distance(pastConditionAt: distance + 1)
        }
        let token = peek(distance)
        return token.keyword == .case || token.keyword == .default
            || (token.kind == .at && peek(distance + 1).keyword == .unknown)
    }

    private mutating func skipToNextMember() {
        let start = mark
        repeat {
            if at(.leftBrace) { parseCodeBlock() } else { advance() }
        } while !isAtEndOfItems(in: .members) && !(current.startsLine && isAtDeclaration(in: .members))
        finish(.error, from: start)
    }

    mutating func parseCodeBlock() {
        let start = mark
        if eat(.leftBrace) {
            parseStatementsUntilBrace()
            expect(.rightBrace)
        } else {
            reportMissing()
        }
        finish(.codeBlock, from: start)
    }

    mutating func parseStatementsUntilBrace() {
        parseItems(in: .statements)
        while isAtSwitchCase {
            skipAsError()
            parseItems(in: .statements)
        }
    }

    // MARK: Conditional compilation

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

    /// Whether this `#if` holds only attributes, for the declaration after it.
    var isAtConditionalAttributes: Bool {
        guard at(pound: .if), case let start = distance(pastConditionAt: 1), peek(start).kind == .at else {
            return false
        }
        return peek(distance(pastAttributesAt: start)).kind == .poundWord
            && [.else, .elseif, .endif].contains(peek(distance(pastAttributesAt: start)).keyword)
    }
}
