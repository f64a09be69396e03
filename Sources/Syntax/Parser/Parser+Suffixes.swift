/// What follows an operand: members, arguments and postfix operators.
extension Parser {
    mutating func parseSuffixes(from start: Mark, context: ExpressionContext) {
        // Each suffix deepens the tree.
        for _ in 0..<Self.chainLimit {
            guard let kind = parseSuffix(context: context) else { return }
            finish(kind, from: start)
        }
        giveUp()
    }

    private mutating func parseSuffix(context: ExpressionContext) -> NodeKind? {
        switch current.kind {
        case .dot:
            if isAtKeyPathDot {
                advance()
                return parseSuffix(context: context)
            }
            advance()
            // A dot that dangles at the end of a line does not take the next statement's keyword.
            let isDangling = current.startsLine && (at(.reservedWord) || isAtNextDeclaration)
            if current.isWord || at(.number), !isDangling {
                advance()
            } else if at(.operatorPiece), peek(-1).starts(with: ":") {
                advanceOverOperator()
            } else {
                reportMissing()
            }
            return .memberAccess
        case .leftParen where !current.startsLine:
            if let length = compoundNameLength {
                advance(length)
                return .compoundName
            }
            parseArguments(until: .rightParen, context: context)
            parseTrailingClosures(context: context)
            return .call
        case .leftBracket where !current.startsLine:
            parseArguments(until: .rightBracket, context: context.subtracting(.bindsNames))
            parseTrailingClosures(context: context)
            return .subscriptCall
        case .leftBrace where records.last?.kind != .literal && isAtTrailingClosure(context: context):
            parseTrailingClosures(context: context)
            return .call
        case .operatorPiece where !current.followsSpace: return parseOperatorSuffix()
        case .poundWord where at(pound: .if) && peek(distancePastDirectives).kind == .dot:
            parseConditionalSuffixes(context: context)
            return .postfixOperation
        default: return nil
        }
    }

    /// Whether this is the dot of `.[0]`, `.?` or `.!`, which only key paths have.
    var isAtKeyPathDot: Bool {
        at(.dot) && !peek().followsSpace && (peek().kind == .leftBracket || peek().isPiece("?") || peek().isPiece("!"))
    }

    private mutating func parseConditionalSuffixes(context: ExpressionContext) {
        parseConditionalBlock { parser in
            while parser.at(pound: .if) { parser.parseConditionalSuffixes(context: context) }
            if parser.at(.dot) { parser.parseOperand(context: context) }
        }
    }

    private mutating func parseOperatorSuffix() -> NodeKind? {
        if eat(piece: "?") { return .optionalChain }
        if eat(piece: "!") { return .forceUnwrap }
        if isAtSpecialization {
            parseGenericArguments()
            return .specialization
        }
        guard !current.flags.contains(.rightBound), !current.isOperator("=") else { return nil }
        advanceOverOperator()
        return .postfixOperation
    }

    private var isAtSpecialization: Bool {
        guard current.isPiece("<"), peek(-1).kind != .number, let distance = distancePastGenericArguments else {
            return false
        }
        let next = peek(distance)
        switch next.kind {
        case .identifier, .number, .string, .stringHead: return next.startsLine
        case .reservedWord: return next.startsLine || [.else, .as, .is, .in].contains(next.keyword)
        case .operatorPiece: return next.followsSpace || next.isPiece("?") || next.isPiece("!")
        default: return true
        }
    }

    /// The number of tokens in `(_:label:)`.
    private var compoundNameLength: Int? {
        var distance = 1
        while peek(distance).isWord, peek(distance + 1).kind == .colon { distance += 2 }
        return distance > 1 && peek(distance).kind == .rightParen ? distance + 1 : nil
    }

    mutating func parseArguments(until closer: Token.Kind, context: ExpressionContext) {
        parseList(until: closer) { $0.parseArgument(context: context.subtracting(.condition)) }
    }

    mutating func parseArgument(context: ExpressionContext) {
        let start = mark
        if current.isWord, peek().kind == .colon { advance(2) }
        parseExpression(context: context)
        finish(.argument, from: start)
    }
}
