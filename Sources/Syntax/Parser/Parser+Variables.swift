/// Variables and their accessors.
extension Parser {
    mutating func parseVariable() -> NodeKind {
        let isConstant = at(word: .let)
        repeat {
            advance()
            let binding = mark
            parseBindingPattern()
            parseTypeAnnotation()
            parseInitializerClause(context: [])
            if at(.leftBrace), !isConstant || !current.startsLine { parseAccessorBlock() }
            finish(.patternBinding, from: binding)
        } while at(.comma)
        return .variableDeclaration
    }

    /// A name, `_` or a tuple of them.
    mutating func parseBindingPattern() {
        if isAtNextDeclaration {
            reportMissing()
        } else if at(.identifier) || at(word: .lowercaseSelf) {
            leaf(.boundName)
        } else if at(.leftParen) || at(word: .wildcard) || at(word: .var) || at(word: .let) {
            parsePrimaryExpression(context: [.pattern, .bindsNames, .condition])
        } else {
            reportMissing()
        }
    }

    mutating func parseTypeAnnotation() {
        guard at(.colon) else { return }
        let start = mark
        advance()
        parseType()
        finish(.typeAnnotation, from: start)
    }

    mutating func parseInitializerClause(context: ExpressionContext) {
        guard current.isOperator("=") else { return }
        let start = mark
        advance()
        parseExpression(context: context)
        finish(.initializerClause, from: start)
    }

    mutating func parseAccessorBlock() {
        let start = mark
        if accessorKeyword(at: 1) == nil {
            parseCodeBlock()
        } else {
            advance()
            while let keyword = accessorKeyword(at: 0, isCertain: true) {
                let accessor = mark
                parseAttributes()
                if !at(word: keyword) { leaf(.modifier) }
                leaf(.name)
                if at(.leftParen) { parseParameterClause(requiresTypes: false) }
                parseEffects()
                if at(.leftBrace) { parseCodeBlock() }
                finish(.accessor, from: accessor)
                eat(.semicolon)
            }
            expect(.rightBrace)
        }
        finish(.accessorBlock, from: start)
    }

    /// The keyword of the accessor that starts `start` tokens ahead, if one does. Unless a list of accessors
    /// `isCertain`, a word such as `set` can also start a statement of a getter.
    func accessorKeyword(at start: Int, isCertain: Bool = false) -> Keyword? {
        var distance = distance(pastAttributesAt: start)
        if peek(distance).keyword.isContextualModifier { distance += 1 }
        let (keyword, next) = (peek(distance).keyword, peek(distance + 1))
        guard keyword.isAccessor || keyword == .initializer, peek(distance).isWord else { return nil }
        if isCertain, keyword != .initializer { return keyword }
        switch next.kind {
        case .leftBrace, .rightBrace, .semicolon, .at, .identifier: return keyword
        case .reservedWord: return next.keyword == .throws ? keyword : nil
        case .leftParen: return peek(distance + 4).kind == .leftBrace ? keyword : nil
        default: return nil
        }
    }
}
