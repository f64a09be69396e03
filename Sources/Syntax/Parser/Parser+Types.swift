extension Parser {
    mutating func parseType() {
        guard enter() else { return }
        defer { leave() }
        if isAtNextDeclaration { return reportMissing() }
        let start = mark
        if skipTypeQualifiers() {
            parseType()
            return finish(.qualifiedType, from: start)
        }
        let mayBeFunction = at(.leftParen)
        parseSuffixedType()
        if mayBeFunction, isAtFunctionArrow {
            parseEffects()
            expect(.arrow)
            parseType()
            finish(.functionType, from: start)
        } else if current.isOperator("&") {
            while eat(piece: "&") {
                _ = skipTypeQualifiers()
                parseSuffixedType()
            }
            finish(.compositionType, from: start)
        }
        if current.isPiece("."), peek().isPiece("."), peek(2).isPiece("."), !current.startsLine {
            advance(3)
            finish(.qualifiedType, from: start)
        }
    }

    /// Whether `->` follows, after any effects.
    var isAtFunctionArrow: Bool {
        var distance = at(word: .async) ? 1 : 0
        if peek(distance).keyword == .throws {
            distance += 1
            if peek(distance).kind == .leftParen { distance = self.distance(pastGroupAt: distance) ?? distance }
        }
        return peek(distance).kind == .arrow
    }

    private mutating func skipTypeQualifiers() -> Bool {
        let start = position
        while true {
            if at(.at) {
                advance(typeAttributeLength)
            } else if at(word: .nonisolated), peek().kind == .leftParen, !peek().followsSpace {
                advance(4)
            } else if isAtTypeSpecifier || current.isPiece("~") {
                advance()
            } else {
                return position > start
            }
        }
    }

    /// A group holds the attribute's arguments if a type follows it. In `@escaping(Int) -> Void` it is the parameters.
    private var typeAttributeLength: Int {
        var length = 2
        while peek(length).kind == .dot, length < 32 { length += 2 }
        guard peek(length).kind == .leftParen, let end = distance(pastGroupAt: length) else { return length }
        if peek().keyword.isBuiltInAttribute || peek().keyword == .isolated { return end }
        let next = peek(end)
        let startsType = [.identifier, .leftParen, .leftBracket, .at].contains(next.kind) && next.keyword != .async
        return startsType && !next.startsLine ? end : length
    }

    private var isAtTypeSpecifier: Bool {
        switch current.keyword {
        case .inout, .repeat: true
        case .some, .any, .each, .borrowing, .consuming, .sending, .isolated, .nonisolated, .unsafe, .underscoredOwned,
            .underscoredShared, .underscoredConst:
            !peek().startsLine
                && (peek().kind == .identifier || peek().kind == .leftParen || peek().kind == .leftBracket
                    || peek().kind == .at || peek().isPiece("~"))
        default: false
        }
    }

    private mutating func parseSuffixedType() {
        let start = mark
        parseSimpleType()
        for _ in 0..<Self.nestingLimit {
            if current.isPiece("?") || current.isPiece("!"), !current.followsSpace {
                let kind: NodeKind = current.isPiece("?") ? .optionalType : .unwrappedType
                advance()
                finish(kind, from: start)
            } else if !parseMemberType(from: start) {
                return
            }
        }
    }

    /// A type without `?` or `->` at its top.
    mutating func parseSimpleType() {
        let start = mark
        if current.isPiece("-"), peek().kind == .number { advance() }
        if at(.identifier) || at(word: .wildcard) || at(.number) {
            advance()
            parseGenericArguments()
            finish(.namedType, from: start)
            for _ in 0..<Self.nestingLimit where !parseMemberType(from: start) { return }
        } else if at(.leftParen) {
            parseTupleType()
        } else if eat(.leftBracket) {
            parseType()
            let kind: NodeKind = at(.colon) ? .dictionaryType : .arrayType
            if eat(.colon) || eat(word: .of) { parseType() }
            expect(.rightBracket)
            finish(kind, from: start)
        } else {
            reportMissing()
        }
    }

    private mutating func parseMemberType(from start: Mark) -> Bool {
        guard at(.dot), peek().isWord, !peek().startsLine || peek().keyword == .none else { return false }
        advance(2)
        parseGenericArguments()
        finish(.memberType, from: start)
        return true
    }

    mutating func parseGenericArguments() {
        // A spaced `<` after a cast is a comparison.
        guard current.isPiece("<"), !current.followsSpace || distancePastGenericArguments != nil else { return }
        repeat {
            advance()
            if current.isPiece(">") { break }
            parseType()
        } while at(.comma)
        if !eat(piece: ">") { reportMissing() }
    }

    /// Also parses an enumeration case's payload, whose elements can have defaults.
    mutating func parseTupleType() {
        let start = mark
        parseList(until: .rightParen) { parser in
            if parser.isAtNextDeclaration { return parser.reportMissing() }
            if parser.current.isWord, parser.peek().kind == .colon {
                parser.advance(2)
            } else if parser.current.isWord, parser.peek().isWord, parser.peek(2).kind == .colon {
                parser.advance(3)
            }
            parser.parseType()
            parser.parseInitializerClause(context: [])
        }
        finish(.tupleType, from: start)
    }

    /// The distance to the token after `<…>`, if what is between could be types.
    var distancePastGenericArguments: Int? {
        var (angles, brackets) = (0, 0)
        for distance in 0..<512 {
            let token = peek(distance)
            switch token.kind {
            case .leftParen, .leftBracket: brackets += 1
            case .rightParen, .rightBracket: brackets -= 1
            case .colon where brackets > 0: break
            case .identifier, .dot, .comma, .arrow, .at: break
            case .reservedWord where [.inout, .throws, .wildcard, .repeat].contains(token.keyword): break
            case .number where peek(distance + 1).kind == .comma || peek(distance + 1).isPiece(">"): break
            case .number where peek(distance + 1).keyword == .of: break
            case .operatorPiece where token.isPiece("-") && peek(distance + 1).kind == .number: break
            case .operatorPiece where token.isPiece("<"): angles += 1
            case .operatorPiece where token.isPiece(">"): angles -= 1
            case .operatorPiece where !token.followsSpace && (token.isPiece("?") || token.isPiece("!")): break
            case .operatorPiece where token.isOperator("&") || token.isPiece(".") || token.isPiece("~"): break
            default: return nil
            }
            if brackets < 0 || angles > 16 || (distance == 1 && angles == 2) { return nil }
            if angles == 0 { return brackets == 0 ? distance + 1 : nil }
        }
        return nil
    }
}
