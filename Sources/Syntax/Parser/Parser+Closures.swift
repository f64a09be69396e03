extension Parser {
    func isAtTrailingClosure(context: ExpressionContext) -> Bool {
        guard at(.leftBrace) else { return false }
        if let accessor = accessorKeyword(at: 1), [.willSet, .didSet, .initializer].contains(accessor) { return false }
        guard context.contains(.condition) else { return true }
        // In a condition, only what follows the braces tells a closure from the statement's body.
        guard !peek().startsLine, peek().keyword != .case, let distance = distance(pastGroupAt: 0) else { return false }
        let next = peek(distance)
        switch next.kind {
        case .leftBrace, .comma: return true
        case .dot, .operatorPiece, .leftBracket, .leftParen: return !next.startsLine
        case .reservedWord: return next.keyword == .where || next.keyword == .as || next.keyword == .is
        default: return false
        }
    }

    mutating func parseTrailingClosures(context: ExpressionContext) {
        guard isAtTrailingClosure(context: context) else { return }
        repeat {
            let start = mark
            if !at(.leftBrace) { advance(2) }
            parseClosure()
            finish(.trailingClosure, from: start)
        } while current.isWord && !at(word: .default) && peek().kind == .colon && peek(2).kind == .leftBrace
    }

    mutating func parseClosure() {
        let start = mark
        advance()
        if isAtClosureSignature { parseClosureSignature() }
        let body = mark
        parseStatementsUntilBrace()
        finish(.codeBlock, from: body)
        expect(.rightBrace)
        finish(.closure, from: start)
    }

    private var isAtClosureSignature: Bool {
        var distance = distance(pastAttributesAt: 0)
        if peek(distance).kind == .leftBracket { distance = self.distance(pastGroupAt: distance) ?? distance }
        if peek(distance).kind == .leftParen {
            distance = self.distance(pastGroupAt: distance) ?? distance
        } else {
            while peek(distance).kind == .identifier || peek(distance).keyword == .wildcard {
                distance += 1
                guard peek(distance).kind == .comma else { break }
                distance += 1
            }
        }
        guard peek(distance).kind == .arrow || peek(distance).keyword == .async || peek(distance).keyword == .throws
        else { return peek(distance).keyword == .in }
        // Only effects and a type can come before `in` now.
        for distance in distance..<distance + 512 {
            let token = peek(distance)
            if token.kind == .leftBrace || token.kind == .rightBrace || token.kind == .end { return false }
            if token.kind == .reservedWord, ![.throws, .inout, .wildcard].contains(token.keyword) {
                return token.keyword == .in
            }
        }
        return false
    }

    private mutating func parseClosureSignature() {
        while at(.at) { leaf(.attribute, length: distance(pastAttributeAt: 0)) }
        if at(.leftBracket) {
            let start = mark
            parseList(until: .rightBracket) { $0.parseCapture() }
            finish(.captureList, from: start)
        }
        if at(.leftParen) {
            parseParameterClause(requiresTypes: false)
        } else if at(.identifier) || at(word: .wildcard) {
            let clause = mark
            repeat {
                let parameter = mark
                leaf(.boundName)
                finish(.parameter, from: parameter)
            } while eat(.comma)
            finish(.parameterClause, from: clause)
        }
        parseEffects()
        parseReturnClause()
        if !eat(word: .in) { reportMissing() }
    }

    private mutating func parseCapture() {
        let start = mark
        if at(word: .weak) || at(word: .unowned) {
            if peek().kind == .leftParen { leaf(.modifier, length: 4) } else if peek().isWord { leaf(.modifier) }
        }
        if at(.identifier) || at(word: .lowercaseSelf) { leaf(.boundName) } else { reportMissing() }
        parseInitializerClause(context: [])
        finish(.capture, from: start)
    }
}
