import SourceText

/// A cursor over a file's bytes, shared by the two parsers.
struct ByteScanner {
    /// Real files nest a few dozen levels at most.
    static let nestingLimit = 200

    let text: SourceText
    let bytes: [UInt8]
    var offset: Int

    init(_ text: SourceText, at offset: Int? = nil) {
        self.text = text
        bytes = text.bytes
        self.offset = offset ?? text.contentStart
    }

    var isAtEnd: Bool { offset >= bytes.count }

    /// The byte at the cursor, or zero at the end.
    var current: UInt8 { offset < bytes.count ? bytes[offset] : 0 }

    func isAt(_ literal: StaticString) -> Bool {
        let end = offset + literal.utf8CodeUnitCount
        return end <= bytes.count && bytes.holds(literal, in: offset..<end)
    }

    mutating func take(_ literal: StaticString) -> Bool {
        guard isAt(literal) else { return false }
        offset += literal.utf8CodeUnitCount
        return true
    }

    @discardableResult
    mutating func skip(while isSkipped: (UInt8) -> Bool) -> Range<Int> {
        let start = offset
        var end = start
        while end < bytes.count, isSkipped(bytes[end]) { end += 1 }
        offset = end
        return start..<end
    }

    mutating func skipWhitespace() {
        skip { $0.isBlank || $0.isNewline }
    }

    /// Moves past the next `terminator`, or stays and returns false if there is none.
    mutating func skip(past terminator: StaticString) -> Bool {
        let first = terminator.withUTF8Buffer { $0.first }
        let start = offset
        while !isAtEnd {
            skip { $0 != first }
            if take(terminator) { return true }
            offset += 1
        }
        offset = start
        return false
    }

    /// The error for a fault at the cursor or at `offset`. A merge conflict explains any fault, so it is named instead.
    func fault(_ cause: String, at offset: Int? = nil) -> MalformedFile {
        let markers: [StaticString] = ["<<<<<<<", "=======", ">>>>>>>"]
        var probe = self
        for line in 0..<text.lineCount {
            probe.offset = text.start(ofLine: line)
            if markers.contains(where: probe.isAt) {
                return MalformedFile(line: line + 1, cause: "unresolved merge conflict")
            }
        }
        return MalformedFile(line: text.line(at: offset ?? self.offset) + 1, cause: cause)
    }

    func expected(_ what: String) -> MalformedFile {
        fault(isAtEnd ? "expected \(what), but the file ends" : "expected \(what)")
    }
}

extension [UInt8] {
    /// Whether `range` holds exactly `literal`.
    func holds(_ literal: StaticString, in range: Range<Int>) -> Bool {
        guard range.count == literal.utf8CodeUnitCount else { return false }
        return literal.withUTF8Buffer { expected in
            var index = 0
            while index < expected.count, self[range.lowerBound + index] == expected[index] { index += 1 }
            return index == expected.count
        }
    }
}

extension UInt8 {
    func isASCII(_ scalar: Unicode.Scalar) -> Bool { self == UInt8(ascii: scalar) }

    var isAlphanumeric: Bool { self &- 0x30 < 10 || (self | 0x20) &- 0x61 < 26 }
}
