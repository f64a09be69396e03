extension Parser {
    func isAtDeclaration(in context: ItemContext) -> Bool {
        if at(.at) || isAtConditionalAttributes { return true }
        if at(.poundWord) { return context == .members }
        var distance = 0
        while distance < 32, case let length = modifierLength(at: distance), length > 0 { distance += length }
        let token = peek(distance)
        switch token.keyword {
        case .import, .class, .struct, .enum, .protocol, .extension, .typealias, .associatedtype, .func, .deinit,
            .subscript, .var, .let, .operator, .precedencegroup:
            return token.kind == .reservedWord
        case .case: return context == .members
        case .initializer: return context != .statements
        case .actor, .macro: return peek(distance + 1).kind == .identifier && !peek(distance + 1).startsLine
        default: return distance > 0 && (current.kind == .reservedWord || context == .members)
        }
    }

    /// Whether this line starts a declaration, which an unfinished one before it must not take as its own.
    @inline(__always) var isAtNextDeclaration: Bool {
        current.startsLine && (current.keyword != .none || at(.at)) && isAtIntroducerAfterModifiers
    }

    private var isAtIntroducerAfterModifiers: Bool {
        var distance = distance(pastAttributesAt: 0)
        while distance < 256, case let length = modifierLength(at: distance), length > 0,
            !peek(distance + length).startsLine
        {
            distance += length
        }
        // Most keywords can also be a parameter's label.
        let isLabel =
            peek(distance + 1).kind == .colon || (peek(distance + 1).isWord && peek(distance + 2).kind == .colon)
        switch peek(distance).keyword {
        case .var, .let: return peek(distance + 1).kind != .colon
        case .func, .class, .struct, .enum, .typealias, .initializer, .deinit, .subscript: return !isLabel
        default: return false
        }
    }

    /// The number of tokens in the modifier `distance` ahead, or zero if there is none.
    private func modifierLength(at distance: Int, isInDeclaration: Bool = false) -> Int {
        let (token, next) = (peek(distance), peek(distance + 1))
        guard token.isWord else { return 0 }
        switch token.keyword {
        case .class:
            let isMember =
                next.kind == .reservedWord || (next.keyword.isContextualModifier && peek(distance + 2).isWord)
            return isMember ? 1 : 0
        case .private, .fileprivate, .internal, .public, .open, .package, .unowned, .nonisolated:
            if next.kind == .leftParen, peek(distance + 3).kind == .rightParen, peek(distance + 4).isWord,
                !peek(distance + 4).startsLine || token.kind == .reservedWord
            {
                return 4
            }
        case .static: break
        default: if !token.keyword.isContextualModifier { return 0 }
        }
        if token.kind == .reservedWord { return 1 }
        // On a line of its own, such a word can be a variable.
        return next.isWord && (isInDeclaration || !next.startsLine || (token.startsLine && next.keyword != .let))
            ? 1 : 0
    }

    mutating func parseDeclaration() {
        let start = mark
        repeat {
            parseAttributes()
            while case let length = modifierLength(at: 0, isInDeclaration: true), length > 0 {
                leaf(.modifier, length: length)
            }
        } while at(.at)
        let kind = parseDeclarationAfterModifiers()
        if isAtLeftovers { reportMissing() }
        finish(kind, from: start)
    }

    /// Whether what follows a declaration is most likely a part of it, so that it must not seem whole.
    private var isAtLeftovers: Bool {
        if current.startsLine { return at(.unknown) && current.starts(with: "}") }
        return !at(.semicolon) && !at(.rightBrace) && !at(.end) && !isAtEndOfClause
    }

    private mutating func parseDeclarationAfterModifiers() -> NodeKind {
        if at(.poundWord), !isAtEndOfClause, !at(pound: .if) {
            parseMacroExpansion(context: [])
            return .macroExpansionDeclaration
        }
        switch current.keyword {
        case .import: return parseImport()
        case .class: return parseTypeDeclaration(.classDeclaration)
        case .struct: return parseTypeDeclaration(.structDeclaration)
        case .enum: return parseTypeDeclaration(.enumDeclaration)
        case .protocol: return parseTypeDeclaration(.protocolDeclaration)
        case .actor: return parseTypeDeclaration(.actorDeclaration)
        case .extension: return parseTypeDeclaration(.extensionDeclaration)
        case .typealias: return parseAlias(.typeAliasDeclaration)
        case .associatedtype: return parseAlias(.associatedTypeDeclaration)
        case .func: return parseFunction(.functionDeclaration)
        case .initializer: return parseFunction(.initializerDeclaration)
        case .subscript: return parseFunction(.subscriptDeclaration)
        case .macro: return parseFunction(.macroDeclaration)
        case .deinit:
            leaf(.name)
            parseEffects()
            if at(.leftBrace) { parseCodeBlock() }
            return .deinitializerDeclaration
        case .var, .let: return parseVariable()
        case .case: return parseEnumCase()
        case .operator:
            advance()
            if at(.operatorPiece) { leaf(.name, length: operatorLength) } else { reportMissing() }
            parseInheritanceClause()
            if at(.leftBrace) { skipGroup() }
            return .operatorDeclaration
        case .precedencegroup:
            advance()
            parseName()
            if at(.leftBrace) { skipGroup() } else { reportMissing() }
            return .precedenceGroupDeclaration
        default: return .error
        }
    }

    mutating func parseName() {
        if at(.identifier), !isAtNextDeclaration { leaf(.name) } else { reportMissing() }
    }

    private mutating func parseImport() -> NodeKind {
        advance()
        if at(.reservedWord), !current.startsLine { advance() }
        parseName()
        while eat(.dot) { advanceOverOperator() }
        return .importDeclaration
    }

    // MARK: Types

    private mutating func parseTypeDeclaration(_ kind: NodeKind) -> NodeKind {
        advance()
        if kind == .extensionDeclaration { parseType() } else { parseName() }
        parseGenericParameters()
        parseInheritanceClause()
        parseWhereClause()
        let block = mark
        if eat(.leftBrace) {
            parseItems(in: .members)
            expect(.rightBrace)
        } else {
            reportMissing()
        }
        finish(.memberBlock, from: block)
        return kind
    }

    private mutating func parseAlias(_ kind: NodeKind) -> NodeKind {
        advance()
        parseName()
        parseGenericParameters()
        parseInheritanceClause()
        if eat(piece: "=") { parseType() } else if kind == .typeAliasDeclaration { reportMissing() }
        parseWhereClause()
        return kind
    }

    private mutating func parseInheritanceClause() {
        guard at(.colon) else { return }
        let start = mark
        repeat {
            advance()
            if at(word: .class) { leaf(.namedType) } else { parseType() }
        } while at(.comma)
        finish(.inheritanceClause, from: start)
    }

    mutating func parseGenericParameters() {
        guard current.isPiece("<") else { return }
        let start = mark
        repeat {
            advance()
            if current.isPiece(">") || isAtNextDeclaration { break }
            let parameter = mark
            parseAttributes()
            if at(word: .each) || at(word: .let), peek().kind == .identifier { advance() }
            parseName()
            if eat(.colon) { parseType() }
            finish(.genericParameter, from: parameter)
        } while at(.comma)
        if !eat(piece: ">") { reportMissing() }
        finish(.genericParameterClause, from: start)
    }

    mutating func parseWhereClause() {
        guard at(word: .where) else { return }
        let start = mark
        repeat {
            advance()
            parseType()
            if at(.colon) || current.isPiece("=") { advanceOverOperator() } else { reportMissing() }
            parseType()
        } while at(.comma)
        finish(.whereClause, from: start)
    }

    private mutating func parseEnumCase() -> NodeKind {
        repeat {
            advance()
            let element = mark
            parseName()
            if at(.leftParen) { parseTupleType() }
            parseInitializerClause(context: [])
            finish(.enumCaseElement, from: element)
        } while at(.comma)
        return .enumCaseDeclaration
    }
}
