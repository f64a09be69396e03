/// Recursive descent over tokens. It never fails: what does not fit becomes an error node.
struct Parser {
    /// Where a node will start.
    struct Mark {
        let token: Int
        let record: Int
    }

    /// The deepest nesting that is parsed. It bounds the stack of the parser and of whatever walks the tree.
    static var nestingLimit: Int { 256 }

    /// The longest chain of suffixes or of `else if`, each link of which deepens the tree.
    static var chainLimit: Int { 1024 }

    private let tokens: UnsafeBufferPointer<Token>
    private(set) var position = 0
    private(set) var current: Token
    private(set) var records: [SyntaxTree.Record] = []
    private(set) var errorIndices: [Int32] = []
    private var depth = 0
    private(set) var hasGivenUp = false

    /// `tokens` must close with an end token.
    init(tokens: UnsafeBufferPointer<Token>) {
        self.tokens = tokens
        current = tokens[0]
        records.reserveCapacity(tokens.count)
    }

    mutating func parseSourceFile() {
        let start = mark
        while true {
            parseItems(in: .file)
            if at(.end) { return finish(.sourceFile, from: start) }
            skipAsError()
        }
    }

    // MARK: Tokens

    /// The token `distance` ahead, or the nearest one that there is.
    @inline(__always) func peek(_ distance: Int = 1) -> Token {
        tokens[max(0, min(position + distance, tokens.count - 1))]
    }

    @inline(__always) func at(_ kind: Token.Kind) -> Bool { current.kind == kind }

    @inline(__always) func at(word keyword: Keyword) -> Bool {
        current.keyword == keyword && current.kind != .poundWord
    }

    @inline(__always) func at(pound keyword: Keyword) -> Bool {
        current.keyword == keyword && current.kind == .poundWord
    }

    @inline(__always) mutating func advance(_ count: Int = 1) {
        position = min(position + count, tokens.count - 1)
        current = tokens[position]
    }

    @discardableResult @inline(__always) mutating func eat(_ kind: Token.Kind) -> Bool {
        guard at(kind) else { return false }
        advance()
        return true
    }

    @discardableResult @inline(__always) mutating func eat(word keyword: Keyword) -> Bool {
        guard at(word: keyword) else { return false }
        advance()
        return true
    }

    /// Takes one character of an operator.
    @discardableResult mutating func eat(piece: Unicode.Scalar) -> Bool {
        guard current.isPiece(piece) else { return false }
        advance()
        return true
    }

    mutating func advanceOverOperator() {
        advance(operatorLength)
    }

    var operatorLength: Int {
        var length = 1
        while peek(length - 1).flags.contains(.joinsNext) { length += 1 }
        return length
    }

    mutating func expect(_ kind: Token.Kind) {
        if at(kind), current.isMissing { skipAsError() } else if !eat(kind) { reportMissing() }
    }

    /// The distance to the token after the bracket that closes the one `distance` ahead, if that is near.
    func distance(pastGroupAt distance: Int) -> Int? {
        let opener = peek(distance)
        var open = 0
        for distance in distance..<distance + 4096 {
            switch peek(distance).kind {
            case .leftParen, .leftBracket, .leftBrace: open += 1
            case .rightParen, .rightBracket, .rightBrace: open -= 1
            case .end: return nil
            default: break
            }
            if open <= 0 { return peek(distance).closes(opener) ? distance + 1 : nil }
        }
        return nil
    }

    /// Takes a bracketed group whose content does not matter or, if it does not close, the rest of its line.
    mutating func skipGroup() {
        if let length = distance(pastGroupAt: 0) { return advance(length) }
        let start = mark
        repeat { advance() } while !current.startsLine && !at(.leftBrace) && !at(.rightBrace) && !at(.end)
        finish(.error, from: start)
    }

    // MARK: Nodes

    @inline(__always) var mark: Mark { Mark(token: position, record: records.count) }

    /// Makes a node of the tokens and nodes since `start`.
    mutating func finish(_ kind: NodeKind, from start: Mark) {
        let index = Int32(truncatingIfNeeded: records.count)
        var next: Int32 = -1
        var child = records.count - 1
        while child >= start.record {
            records[child].parent = index
            records[child].nextSibling = next
            next = Int32(truncatingIfNeeded: child)
            child = Int(records[child].firstDescendant) - 1
        }
        if kind == .error { errorIndices.append(index) }
        records.append(
            SyntaxTree.Record(
                firstToken: Int32(truncatingIfNeeded: start.token), endToken: Int32(truncatingIfNeeded: position),
                firstDescendant: Int32(truncatingIfNeeded: start.record), firstChild: next, kind: kind))
    }

    /// Makes a node of the next tokens.
    mutating func leaf(_ kind: NodeKind, length: Int = 1) {
        let start = mark
        advance(length)
        finish(kind, from: start)
    }

    mutating func reportMissing() {
        leaf(.error, length: 0)
    }

    mutating func skipAsError() {
        leaf(.error)
    }

    /// Goes one level deeper or, past the limit, gives up on the rest of the file. Pair success with `leave()`.
    mutating func enter() -> Bool {
        guard depth < Self.nestingLimit else {
            giveUp()
            return false
        }
        depth += 1
        return true
    }

    /// Makes the rest of the file one error, since it is past a limit.
    mutating func giveUp() {
        hasGivenUp = true
        leaf(.error, length: tokens.count)
    }

    mutating func leave() {
        depth -= 1
    }

    /// Parses the opening bracket, elements with commas between them, and `closer`.
    @inline(__always) mutating func parseList(until closer: Token.Kind, element: (inout Parser) -> Void) {
        advance()
        while !at(closer) {
            element(&self)
            guard eat(.comma) else { break }
        }
        expect(closer)
    }
}
