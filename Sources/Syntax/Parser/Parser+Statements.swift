extension Parser {
    mutating func parseStatement() {
        let start = mark
        if at(.identifier), peek().kind == .colon, [.for, .while, .repeat, .if, .switch, .do].contains(peek(2).keyword)
        {
            advance(2)
            parseStatement()
            return finish(.labeledStatement, from: start)
        }
        if let kind = parseKeywordStatement() { finish(kind, from: start) } else { parseExpression(context: []) }
    }

    private mutating func parseKeywordStatement() -> NodeKind? {
        guard current.isWord else { return nil }
        switch current.keyword {
        case .guard:
            advance()
            parseConditions(context: [])
            if !eat(word: .else) { reportMissing() }
            parseCodeBlock()
            return .guardStatement
        case .while:
            advance()
            parseConditions(context: .condition)
            parseCodeBlock()
            return .whileStatement
        case .repeat where peek().kind == .leftBrace:
            advance()
            parseCodeBlock()
            if eat(word: .while) { parseExpression(context: []) } else { reportMissing() }
            return .repeatStatement
        case .for: return parseFor()
        case .do: return parseDo()
        case .defer:
            advance()
            parseCodeBlock()
            return .deferStatement
        case .return:
            advance()
            if isAtReturnValue { parseExpression(context: []) }
            return .returnStatement
        case .throw:
            advance()
            parseExpression(context: [])
            return .throwStatement
        case .break, .continue, .fallthrough:
            advance()
            if at(.identifier), !current.startsLine { advance() }
            return .jumpStatement
        case .yield, .discard:
            let isInout = peek().isPiece("&") && peek().followsSpace && peek().flags.contains(.rightBound)
            let hasOperand = peek().isWord || isInout || [.number, .string, .stringHead].contains(peek().kind)
            guard hasOperand, !peek().startsLine, peek().keyword != .as, peek().keyword != .is else { return nil }
            advance()
            parseExpression(context: [])
            return .jumpStatement
        default: return nil
        }
    }

    private var isAtReturnValue: Bool {
        switch current.kind {
        case .rightBrace, .semicolon, .end, .at: false
        case .poundWord: !isAtEndOfClause && !at(pound: .if)
        case .reservedWord:
            switch current.keyword {
            case .lowercaseSelf, .super, .true, .false, .nil, .try: true
            case .if, .switch, .repeat: !current.startsLine
            default: false
            }
        default: !isAtDeclaration(in: .statements)
        }
    }

    private mutating func parseFor() -> NodeKind {
        advance()
        eat(word: .try)
        eat(word: .await)
        if peek().keyword != .in, peek().kind != .colon { eat(word: .unsafe) }
        if eat(word: .case) { parseExpression(context: [.pattern, .condition]) } else { parseBindingPattern() }
        parseTypeAnnotation()
        if eat(word: .in) { parseExpression(context: .condition) } else { reportMissing() }
        parseFilter(context: .condition)
        parseCodeBlock()
        return .forStatement
    }

    private mutating func parseDo() -> NodeKind {
        advance()
        parseEffects()
        parseCodeBlock()
        while at(word: .catch) {
            let clause = mark
            repeat {
                advance()
                if !at(.leftBrace), !at(word: .where) { parseExpression(context: [.pattern, .condition]) }
                parseFilter(context: .condition)
            } while at(.comma)
            parseCodeBlock()
            finish(.catchClause, from: clause)
        }
        return .doStatement
    }

    private mutating func parseFilter(context: ExpressionContext) {
        guard at(word: .where) else { return }
        let start = mark
        advance()
        parseExpression(context: context)
        finish(.whereClause, from: start)
    }

    mutating func parseIf() {
        // A chain of `else if` can be long, so it is parsed in a loop and nested afterwards.
        var starts: [Mark] = []
        var start = mark
        while true {
            advance()
            parseConditions(context: .condition)
            parseCodeBlock()
            guard eat(word: .else) else { break }
            guard at(word: .if) else {
                parseCodeBlock()
                break
            }
            guard starts.count < Self.chainLimit else {
                giveUp()
                break
            }
            starts.append(start)
            start = mark
        }
        finish(.ifExpression, from: start)
        for start in starts.reversed() { finish(.ifExpression, from: start) }
    }

    private mutating func parseConditions(context: ExpressionContext) {
        repeat {
            let start = mark
            if at(word: .let) || at(word: .var) {
                advance()
                parseBindingPattern()
                parseTypeAnnotation()
                parseInitializerClause(context: context)
                finish(.optionalBinding, from: start)
            } else if eat(word: .case) {
                parseExpression(context: [.pattern, .condition])
                parseTypeAnnotation()
                parseInitializerClause(context: context)
                finish(.matchingCondition, from: start)
            } else if at(pound: .available) || at(pound: .unavailable) {
                advance()
                if at(.leftParen) { skipGroup() } else { reportMissing() }
                finish(.availabilityCondition, from: start)
            } else {
                parseExpression(context: context)
            }
        } while eat(.comma) && !at(word: .else)
    }

    mutating func parseSwitch() {
        let start = mark
        advance()
        parseExpression(context: .condition)
        if eat(.leftBrace) {
            parseItems(in: .switchCases)
            expect(.rightBrace)
        } else {
            reportMissing()
        }
        finish(.switchExpression, from: start)
    }

    mutating func parseSwitchCase() {
        if at(.poundWord) { return parseMacroExpansion(context: []) }
        let start = mark
        if at(.at) { advance(2) }
        if at(word: .case) {
            repeat {
                advance()
                parseExpression(context: .pattern)
                parseFilter(context: [])
            } while at(.comma)
        } else if !eat(word: .default) {
            reportMissing()
        }
        expect(.colon)
        let body = mark
        parseItems(in: .statements)
        finish(.codeBlock, from: body)
        finish(.switchCase, from: start)
    }
}
