extension Lexer {
    /// Whether this dot starts no operator. In a key path, `.?` and `.!` are a dot and a postfix mark.
    var isAtDot: Bool {
        if byte(1) != ".", operatorWidth(1) == 0 { return true }
        let continuesKeyPath = tokens.last?.kind == .backslash || (isLeftBound && operatorWidth(2) == 0)
        return (byte(1) == "?" || byte(1) == "!") && continuesKeyPath
    }

    /// Whether an operator here can only be a prefix.
    var expectsOperand: Bool {
        guard let previous = tokens.last, !flags.contains(.startsLine) else { return true }
        guard previous.kind == .operatorPiece else {
            return !isLeftBound && !previous.endsOperand && previous.keyword != .func && previous.keyword != .operator
        }
        // A postfix operator ends an operand, but the mark of `try?` does not.
        return !previous.flags.contains(.leftBound) || tokens[tokens.count - 2].keyword == .try
    }

    private var isLeftBound: Bool {
        guard !flags.contains(.followsSpace), let previous = tokens.last else { return false }
        switch previous.kind {
        case .leftParen, .leftBracket, .leftBrace, .comma, .semicolon, .colon, .stringHead, .stringMiddle: return false
        default: return true
        }
    }

    /// The size of the operator character `distance` ahead, or zero if there is none. A dot does not count.
    func operatorWidth(_ distance: Int) -> Int {
        switch byte(distance) {
        case "/": byte(distance + 1) == "/" || byte(distance + 1) == "*" ? 0 : 1
        case "=", "-", "+", "!", "*", "%", "<", ">", "&", "|", "^", "~", "?": 1
        case "\u{C2}": "¡¢£¤¥¦§©«¬®°±¶»¿".unicodeScalars.contains(byte(distance + 1)) ? 2 : 0
        case "\u{C3}": byte(distance + 1) == "\u{97}" || byte(distance + 1) == "\u{B7}" ? 2 : 0
        case "\u{E2}":
            switch (byte(distance + 1).value & 0x3F) << 6 | byte(distance + 2).value & 0x3F {
            case 0x016...0x017, 0x020...0x027, 0x030...0x03E, 0x041...0x053, 0x055...0x05E, 0x190...0x3FF,
                0x500...0x775, 0x794...0xBFF, 0xE00...0xE7F:
                // A variation selector belongs to the symbol before it.
                offset + distance + 3 > bytes.count ? 0 : hasVariationSelector(at: distance + 3) ? 6 : 3
            default: 0
            }
        default: 0
        }
    }

    private func hasVariationSelector(at distance: Int) -> Bool {
        byte(distance) == "\u{EF}" && byte(distance + 1) == "\u{B8}" && byte(distance + 2).value & 0xF0 == 0x80
    }

    mutating func lexOperator() {
        let isLeftBound = isLeftBound
        let allowsDots = byte() == "."
        func width(_ distance: Int) -> Int { allowsDots && byte(distance) == "." ? 1 : operatorWidth(distance) }
        var length = width(0)
        if !isLeftBound || (byte() != "?" && byte() != "!") {
            // In `!/a/`, the slash opens a regex.
            var mayOpenRegex = byte() != "/"
            while case let next = width(length), next > 0 {
                if byte(length) == "/", mayOpenRegex {
                    if expectsOperand, bareRegexLength(at: length) != nil { break }
                    mayOpenRegex = false
                }
                length += next
            }
        }
        if length == 2, byte() == "-", byte(1) == ">" {
            offset += 2
            return emit(.arrow, from: offset - 2)
        }
        var binding: Token.Flags = isLeftBound ? .leftBound : []
        switch byte(length) {
        case " ", "\t", "\n", "\r", ")", "]", "}", ",", ";", ":", "\0": break
        case "/" where operatorWidth(length) == 0: break
        case "." where isLeftBound: break
        default: binding.insert(.rightBound)
        }
        let end = offset + length
        while offset < end {
            let start = offset
            offset += width(0)
            flags.formUnion(offset < end ? binding.union(.joinsNext) : binding)
            emit(.operatorPiece, from: start)
        }
    }
}
