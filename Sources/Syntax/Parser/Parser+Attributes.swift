extension Parser {
    mutating func parseAttributes() {
        while at(.at) || isAtConditionalAttributes {
            guard at(.at) else {
                parseConditionalBlock { $0.parseAttributes() }
                continue
            }
            let start = mark
            advance()
            // These have grammars of their own, and the words in their arguments refer to nothing.
            let isBuiltIn = current.keyword.isBuiltInAttribute || current.starts(with: "_")
            if at(.reservedWord), !current.startsLine { advance() } else { parseSimpleType() }
            if at(.leftParen), !current.startsLine {
                if isBuiltIn { skipGroup() } else { parseArguments(until: .rightParen, context: []) }
            }
            finish(.attribute, from: start)
        }
    }

    /// The distance to the token after the attribute `start` tokens ahead. A group after a space is no part of it.
    func distance(pastAttributeAt start: Int) -> Int {
        var distance = start + 2
        while peek(distance).kind == .dot, distance < start + 32 { distance += 2 }
        guard peek(distance).kind == .leftParen, !peek(distance).followsSpace else { return distance }
        return self.distance(pastGroupAt: distance) ?? distance
    }

    func distance(pastAttributesAt start: Int) -> Int {
        var distance = start
        while peek(distance).kind == .at, distance < start + 256 { distance = self.distance(pastAttributeAt: distance) }
        return distance
    }
}
