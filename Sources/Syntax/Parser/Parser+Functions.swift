/// Functions, and what else has a signature.
extension Parser {
    mutating func parseFunction(_ kind: NodeKind) -> NodeKind {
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
        if isAtNextDeclaration { return reportMissing() }
        let start = mark
        parseAttributes()
        while current.keyword.isContextualModifier, peek().isWord, peek(2).isWord { advance() }
        if current.isWord, peek().isWord, !peek().startsLine || peek(2).kind == .colon { leaf(.name) }
        if current.isWord { leaf(.boundName) } else { reportMissing() }
        if at(.colon) { parseTypeAnnotation() } else if requiresType { reportMissing() }
        parseInitializerClause(context: [])
        finish(.parameter, from: start)
    }

    mutating func parseEffects() {
        while (at(word: .async) && !(current.startsLine && peek().keyword == .let)) || at(word: .throws)
            || at(word: .rethrows) || at(word: .reasync)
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
}
