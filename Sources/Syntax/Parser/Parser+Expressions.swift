extension Parser {
    struct ExpressionContext: OptionSet {
        let rawValue: UInt8
        /// A brace opens the statement's body, not a trailing closure.
        static var condition: Self { Self(rawValue: 1) }
        /// `=` ends the expression, and `let` can stand in it.
        static var pattern: Self { Self(rawValue: 2) }
        /// Plain names are declared, as they are after `let`.
        static var bindsNames: Self { Self(rawValue: 4) }
    }

    mutating func parseExpression(context: ExpressionContext) {
        let start = mark
        parseOperand(context: context)
        let firstOperandEnd = position
        var count = 0
        while parseOperatorAndOperand(context: context) {
            count += 1
            if count == Self.chainLimit { giveUp() }
        }
        if position > firstOperandEnd { finish(.sequence, from: start) }
    }

    private mutating func parseOperatorAndOperand(context: ExpressionContext) -> Bool {
        let start = mark
        if at(word: .as) || at(word: .is) {
            advance()
            if current.isPiece("?") || current.isPiece("!"), !current.followsSpace { advance() }
            parseType()
            finish(.cast, from: start)
            return true
        }
        if current.isOperator("?") {
            advance()
            guard enter() else { return false }
            parseExpression(context: context.subtracting(.condition))
            leave()
            expect(.colon)
            finish(.ternary, from: start)
        } else if at(.operatorPiece) {
            let isAssignment = current.isOperator("=")
            let isPrefix = current.flags.contains(.rightBound) && !current.flags.contains(.leftBound)
            if isAssignment ? context.contains(.pattern) : isPrefix { return false }
            leaf(.binaryOperator, length: operatorLength)
        } else if isAtFunctionArrow {
            parseEffects()
            advance()
            finish(.binaryOperator, from: start)
        } else {
            return false
        }
        parseOperand(context: context)
        return true
    }

    mutating func parseOperand(context: ExpressionContext) {
        guard enter() else { return }
        defer { leave() }
        let start = mark
        if at(.operatorPiece) {
            let length = operatorLength
            switch peek(length).kind {
            case .comma, .rightParen, .rightBracket: leaf(.operatorReference, length: length)
            default:
                if !current.flags.contains(.rightBound) { return reportMissing() }
                advance(length)
                parseOperand(context: context)
                finish(.prefixOperation, from: start)
            }
        } else if isAtEffect {
            let isTry = at(word: .try)
            advance()
            if isTry, current.isPiece("?") || current.isPiece("!"), !current.followsSpace { advance() }
            parseOperand(context: context)
            finish(.effectExpression, from: start)
        } else if at(word: .if) || at(word: .switch) {
            if at(word: .if) { parseIf() } else { parseSwitch() }
        } else {
            parsePrimaryExpression(context: context)
            if position > start.token { parseSuffixes(from: start, context: context) }
        }
    }

    private var isAtEffect: Bool {
        switch current.keyword {
        case .try, .repeat: current.kind == .reservedWord
        case .await: peek().kind != .rightParen && peek().kind != .comma && !peek().isOperator("=")
        case .unsafe where [.leftParen, .leftBracket, .dot, .string, .stringHead, .poundWord].contains(peek().kind):
            peek().followsSpace && !peek().startsLine
        case .borrow, .consume, .copy, .each, .unsafe:
            !peek().startsLine
                && (peek().kind == .identifier || [.lowercaseSelf, .super, .try].contains(peek().keyword))
        default: false
        }
    }

    // MARK: Primary expressions

    mutating func parsePrimaryExpression(context: ExpressionContext) {
        let start = mark
        switch current.kind {
        case .identifier where isAtNextDeclaration, .at where isAtNextDeclaration: reportMissing()
        case .identifier: parseNameExpression(context: context)
        case .reservedWord: parseKeywordExpression(context: context)
        case .number, .string, .regex: leaf(.literal)
        case .stringHead: parseInterpolatedString()
        case .leftParen:
            parseArguments(until: .rightParen, context: context)
            finish(.tuple, from: start)
        case .leftBracket: parseCollectionLiteral(context: context.subtracting(.condition))
        case .leftBrace where !context.contains(.condition) || isAtTrailingClosure(context: context) || isCalledClosure:
            parseClosure()
        case .dot where (peek().isWord || peek().kind == .number) && (!peek().startsLine || peek().keyword == .none):
            leaf(.implicitMember, length: 2)
        case .backslash:
            guard enter() else { return }
            defer { leave() }
            advance()
            if isAtKeyPathDot {
                let root = mark
                leaf(.implicitMember)
                parseSuffixes(from: root, context: .condition)
            } else {
                parseOperand(context: .condition)
            }
            finish(.keyPath, from: start)
        case .poundWord where !isAtEndOfClause && !at(pound: .if): parseMacroExpansion(context: context)
        case .at: parseTypeExpression()
        default: reportMissing()
        }
    }

    private var isCalledClosure: Bool {
        distance(pastGroupAt: 0).map { peek($0).kind == .leftParen && !peek($0).startsLine } ?? false
    }

    private mutating func parseNameExpression(context: ExpressionContext) {
        let next = peek()
        if at(word: .any) || at(word: .some), next.kind == .identifier || next.isPiece("~"), !next.startsLine {
            return parseTypeExpression()
        }
        let isQualifier =
            [.dot, .leftParen, .leftBracket].contains(next.kind) || (next.isPiece("<") && !next.followsSpace)
        leaf(context.contains(.bindsNames) && (!isQualifier || next.startsLine) ? .boundName : .identifier)
    }

    private mutating func parseKeywordExpression(context: ExpressionContext) {
        let start = mark
        switch current.keyword {
        case .lowercaseSelf: leaf(context.contains(.bindsNames) && peek().kind != .dot ? .boundName : .selfExpression)
        case .super: leaf(.superExpression)
        case .true, .false, .nil: leaf(.literal)
        case .wildcard: leaf(.wildcard)
        case .initializer where !current.startsLine || peek(distance(pastGroupAt: 1) ?? 0).kind != .leftBrace:
            leaf(.identifier)
        case .inout: parseTypeExpression()
        case .let where context.contains(.pattern), .var where context.contains(.pattern):
            advance()
            parseExpression(context: context.union(.bindsNames))
            finish(.bindingPattern, from: start)
        case .is where context.contains(.pattern):
            advance()
            parseType()
            finish(.cast, from: start)
        default: reportMissing()
        }
    }

    private mutating func parseTypeExpression() {
        let start = mark
        parseType()
        finish(.typeExpression, from: start)
    }

    private mutating func parseInterpolatedString() {
        let start = mark
        repeat {
            advance()
            while !at(.stringMiddle), !at(.stringTail) {
                parseArgument(context: [])
                guard eat(.comma) else { break }
            }
        } while at(.stringMiddle)
        expect(.stringTail)
        finish(.interpolatedString, from: start)
    }

    private mutating func parseCollectionLiteral(context: ExpressionContext) {
        if peek().kind == .colon, peek(2).kind == .rightBracket { return leaf(.dictionaryLiteral, length: 3) }
        let start = mark
        var kind = NodeKind.arrayLiteral
        parseList(until: .rightBracket) { parser in
            parser.parseExpression(context: context)
            if parser.at(.colon) { kind = .dictionaryLiteral }
            if parser.eat(.colon) || parser.eat(word: .of) { parser.parseExpression(context: context) }
        }
        finish(kind, from: start)
    }

    mutating func parseMacroExpansion(context: ExpressionContext) {
        let start = mark
        advance(peek().kind == .dot && peek().starts(with: ":") ? 3 : 1)
        if !current.followsSpace { parseGenericArguments() }
        if at(.leftParen), !current.startsLine { parseArguments(until: .rightParen, context: []) }
        parseTrailingClosures(context: context)
        finish(.macroExpansion, from: start)
    }
}
