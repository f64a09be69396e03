/// Lists of declarations and statements.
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

    /// A declaration that cannot be local shows that a brace is missing before it.
    private var isAtMemberOnlyDeclaration: Bool {
        guard current.startsLine, current.kind != .poundWord else { return false }
        switch current.keyword {
        case .override, .private, .fileprivate, .extension, .deinit: return isAtDeclaration(in: .members)
        default: return false
        }
    }

    private var isAtSwitchCase: Bool {
        let distance = at(pound: .if) ? distancePastDirectives : 0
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
}
