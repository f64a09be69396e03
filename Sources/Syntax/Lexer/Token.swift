/// A token's place and class. What lies between two tokens is white space and comments.
package struct Token: Sendable {
    package enum Kind: UInt8, Sendable {
        case identifier
        /// A word that is never a name. Contextual keywords are identifiers.
        case reservedWord
        /// `#if`, `#selector` and the like.
        case poundWord
        case number, regex
        /// A string without interpolation.
        case string
        /// The text of a string before, between and after its interpolations, with their delimiters.
        case stringHead, stringMiddle, stringTail
        case leftParen, rightParen, leftBracket, rightBracket, leftBrace, rightBrace
        case comma, colon, semicolon, at, backslash, arrow
        /// Also the `::` after a module's name, which qualifies a name as a dot does.
        case dot
        /// One character of an operator, so that `>>` can also close two generic argument lists.
        case operatorPiece
        case unknown, end
    }

    struct Flags: OptionSet {
        let rawValue: UInt8
        static var startsLine: Flags { Flags(rawValue: 1) }
        static var followsSpace: Flags { Flags(rawValue: 2) }
        /// The next token is a piece of the same operator.
        static var joinsNext: Flags { Flags(rawValue: 4) }
        static var leftBound: Flags { Flags(rawValue: 8) }
        static var rightBound: Flags { Flags(rawValue: 16) }
    }

    let start: UInt32
    let end: UInt32
    package let kind: Kind
    package let keyword: Keyword
    let flags: Flags
    /// The first byte.
    let character: UInt8

    package var range: Range<Int> { Int(start)..<Int(end) }
    package var startsLine: Bool { flags.contains(.startsLine) }

    var followsSpace: Bool { flags.contains(.followsSpace) }
    /// Whether this is a closing brace that the text lacks.
    var isMissing: Bool { start == end && kind == .rightBrace }
    var isWord: Bool { kind == .identifier || kind == .reservedWord }

    /// Whether an operator after this token, on its line, has a left operand.
    var endsOperand: Bool {
        switch kind {
        case .identifier: keyword != .await && keyword != .yield && keyword != .unsafe
        case .reservedWord: [.lowercaseSelf, .super, .true, .false, .nil].contains(keyword)
        case .number, .regex, .string, .stringTail, .rightParen, .rightBracket, .rightBrace: true
        default: false
        }
    }

    func closes(_ opener: Token) -> Bool {
        switch (opener.kind, kind) {
        case (.leftParen, .rightParen), (.leftBracket, .rightBracket), (.leftBrace, .rightBrace): !isMissing
        default: false
        }
    }

    func starts(with scalar: Unicode.Scalar) -> Bool { character == UInt8(ascii: scalar) }

    func isPiece(_ scalar: Unicode.Scalar) -> Bool { starts(with: scalar) && kind == .operatorPiece }

    /// Whether this is a whole operator of that one character.
    func isOperator(_ scalar: Unicode.Scalar) -> Bool { isPiece(scalar) && !flags.contains(.joinsNext) }
}
