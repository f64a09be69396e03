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
        case .case, .initializer: return context == .members
        case .actor, .macro: return peek(distance + 1).kind == .identifier && !peek(distance + 1).startsLine
        default: return distance > 0 && (current.kind == .reservedWord || context == .members)
        }
    }

    /// The number of tokens in the modifier `distance` ahead, or zero if there is none.
    private func modifierLength(at distance: Int) -> Int {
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
        return next.isWord && (!next.startsLine || (token.startsLine && next.keyword != .let)) ? 1 : 0
    }

    mutating func parseDeclaration() {
        let start = mark
        repeat {
            parseAttributes()
            while case let length = modifierLength(at: 0), length > 0 { leaf(.modifier, length: length) }
        } while at(.at)
        finish(parseDeclarationAfterModifiers(), from: start)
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
            leaf(.name, length: operatorLength)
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

    private mutating func parseName() {
        if at(.identifier) { leaf(.name) } else { reportMissing() }
    }

    private mutating func parseImport() -> NodeKind {
        advance()
        if at(.reservedWord), !current.startsLine { advance() }
        parseName()
        while eat(.dot) { advanceOverOperator() }
        return .importDeclaration
    }

    // MARK: Attributes

    mutating func parseAttributes() {
        while at(.at) || isAtConditionalAttributes {
            guard at(.at) else {
                parseConditionalBlock { $0.parseAttributes() }
                continue
            }
            let start = mark
            advance()
            if at(.reservedWord) { advance() } else { parseSimpleType() }
            if at(.leftParen), !current.startsLine { parseAttributeArguments() }
            finish(.attribute, from: start)
        }
    }

    /// Built-in attributes each have a grammar of their own, so arguments that are no expressions stay tokens.
    private mutating func parseAttributeArguments() {
        let saved = checkpoint
        parseArguments(until: .rightParen, context: [])
        guard errorIndices.count > saved.errors else { return }
        rewind(to: saved)
        skipGroup()
    }

    func distance(pastAttributesAt start: Int) -> Int {
        var distance = start
        while peek(distance).kind == .at, distance < start + 4096 {
            distance += 2
            while peek(distance).kind == .dot { distance += 2 }
            if peek(distance).kind == .leftParen, !peek(distance).followsSpace {
                distance = self.distance(pastGroupAt: distance) ?? distance
            }
        }
        return distance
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

    private mutating func parseGenericParameters() {
        guard current.isPiece("<") else { return }
        let start = mark
        repeat {
            advance()
            if current.isPiece(">") { break }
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

    private mutating func parseWhereClause() {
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

    // MARK: Functions

    private mutating func parseFunction(_ kind: NodeKind) -> NodeKind {
        if kind == .initializerDeclaration || kind == .subscriptDeclaration {
            leaf(.name)
            if current.isPiece("?") || current.isPiece("!") { advance() }
        } else {
            advance()
            if at(.operatorPiece) {
                // In `func ==<T>`, the last piece opens the generic parameters.
                let length = operatorLength
                let opensGenerics = length > 1 && peek(length - 1).isPiece("<") && peek(length).isWord
                leaf(.name, length: opensGenerics ? length - 1 : length)
            } else {
                parseName()
            }
        }
        parseGenericParameters()
        if at(.leftParen) { parseParameterClause() } else { reportMissing() }
        parseEffects()
        parseReturnClause()
        if kind == .macroDeclaration { parseInitializerClause(context: []) }
        parseWhereClause()
        if at(.leftBrace) {
            if kind == .subscriptDeclaration { parseAccessorBlock() } else { parseCodeBlock() }
        }
        return kind
    }

    /// Parses the parameters of a function, or those of a closure, which need no types.
    mutating func parseParameterClause(requiresTypes: Bool = true) {
        let start = mark
        parseList(until: .rightParen) { $0.parseParameter(requiresType: requiresTypes) }
        finish(.parameterClause, from: start)
    }

    private mutating func parseParameter(requiresType: Bool) {
        let start = mark
        parseAttributes()
        if current.isWord, peek().isWord, peek(2).isWord { advance() }
        if current.isWord, peek().isWord { leaf(.name) }
        if current.isWord { leaf(.boundName) } else { reportMissing() }
        if at(.colon) { parseTypeAnnotation() } else if requiresType { reportMissing() }
        parseInitializerClause(context: [])
        finish(.parameter, from: start)
    }

    mutating func parseEffects() {
        while (at(word: .async) && !(current.startsLine && peek().keyword == .let)) || at(word: .throws)
            || at(word: .rethrows)
        {
            let isTyped = at(word: .throws) && peek().kind == .leftParen && !peek().startsLine
            advance()
            if isTyped { parseTupleType() }
        }
    }

    mutating func parseReturnClause() {
        guard at(.arrow) else { return }
        let start = mark
        advance()
        parseType()
        finish(.returnClause, from: start)
    }

    // MARK: Variables

    private mutating func parseVariable() -> NodeKind {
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
        if at(.identifier) || at(word: .lowercaseSelf) {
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

    private mutating func parseAccessorBlock() {
        let start = mark
        if accessorKeyword(at: 1) == nil {
            parseCodeBlock()
        } else {
            advance()
            while let keyword = accessorKeyword(at: 0) {
                let accessor = mark
                parseAttributes()
                while !at(word: keyword), !at(.end) { leaf(.modifier) }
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

    /// The keyword of the accessor that starts `start` tokens ahead, if one does.
    func accessorKeyword(at start: Int) -> Keyword? {
        var distance = distance(pastAttributesAt: start)
        if peek(distance).keyword.isContextualModifier { distance += 1 }
        let (keyword, next) = (peek(distance).keyword, peek(distance + 1))
        guard keyword.isAccessor || keyword == .initializer, peek(distance).isWord else { return nil }
        switch next.kind {
        case .leftBrace, .rightBrace, .semicolon, .at, .identifier: return keyword
        case .reservedWord: return next.keyword == .throws ? keyword : nil
        case .leftParen: return peek(distance + 4).kind == .leftBrace ? keyword : nil
        default: return nil
        }
    }
}
