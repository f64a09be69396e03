import JSONRPC
import SourceText

/// What a position's `character` counts.
package enum PositionEncoding: String, Sendable {
    case utf8 = "utf-8"
    case utf16 = "utf-16"
}

/// Converts between byte offsets and the protocol's positions.
package struct PositionMap {
    private let text: SourceText
    private let encoding: PositionEncoding
    /// The columns that the byte order mark takes, for the rare editor that has it in the document.
    private let markWidth: Int

    package init(text: SourceText, encoding: PositionEncoding, countsByteOrderMark: Bool = false) {
        self.text = text
        self.encoding = encoding
        markWidth = countsByteOrderMark ? (encoding == .utf8 ? 3 : 1) : 0
    }

    package func range(of offsets: Range<Int>) -> JSON {
        ["start": position(of: offsets.lowerBound), "end": position(of: offsets.upperBound)]
    }

    /// The bytes that `range` covers. A position outside the text, or inside a character, moves to the nearest before.
    package func offsets(of range: JSON) throws(ResponseError) -> Range<Int> {
        let (start, end) = (try offset(of: range["start"]), try offset(of: range["end"]))
        return min(start, end)..<max(start, end)
    }

    private func position(of offset: Int) -> JSON {
        let offset = min(max(offset, text.contentStart), text.count)
        let line = text.line(at: offset)
        let column = text.bytes[text.start(ofLine: line)..<offset].reduce(line == 0 ? markWidth : 0) {
            $0 + width(of: $1)
        }
        return ["line": .integer(line), "character": .integer(column)]
    }

    func offset(of position: JSON) throws(ResponseError) -> Int {
        let line = try coordinate(position["line"])
        guard line >= 0 else { return text.contentStart }
        var remaining = try coordinate(position["character"]) - (line == 0 ? markWidth : 0)
        let (start, end) = (text.start(ofLine: line), text.end(ofLine: line))
        for offset in start..<end {
            remaining -= width(of: text.bytes[offset])
            if remaining < 0 { return offset }
        }
        return end
    }

    private func coordinate(_ number: JSON) throws(ResponseError) -> Int {
        switch number {
        case .integer(let value): Int(Int32(clamping: value))
        case .real(let value): Int(min(max(value, -1), Double(Int32.max)))
        default:
            throw ResponseError(.invalidParams, "A range needs a `start` and an `end` with `line` and `character`.")
        }
    }

    /// The width of the character that `byte` starts, or 0 if it continues one.
    private func width(of byte: UInt8) -> Int {
        switch byte {
        case ..<0x80: 1
        case ..<0xC0: 0
        case ..<0xE0: encoding == .utf8 ? 2 : 1
        case ..<0xF0: encoding == .utf8 ? 3 : 1
        default: encoding == .utf8 ? 4 : 2
        }
    }
}
