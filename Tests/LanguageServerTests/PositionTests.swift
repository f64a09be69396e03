import JSONRPC
import LanguageServer
import SourceText
import Testing

struct PositionTests {
    private let text = SourceText("\u{FEFF}a😀é€b\r\nc\rd\n")

    @Test(arguments: [
        (3, 0, 0, 0), (4, 0, 1, 1), (8, 0, 3, 5), (10, 0, 4, 7), (13, 0, 5, 10), (14, 0, 6, 11), (16, 1, 0, 0),
        (18, 2, 0, 0), (20, 3, 0, 0),
    ])
    func convertsBothWays(offset: Int, line: Int, utf16: Int, utf8: Int) throws {
        for (encoding, column) in [(PositionEncoding.utf16, utf16), (.utf8, utf8)] {
            let map = PositionMap(text: text, encoding: encoding)
            #expect(map.range(of: offset..<offset) == span(line, column))
            #expect(try map.offsets(of: span(line, column)) == offset..<offset)
        }
    }

    @Test(arguments: [
        (-1, 5, 3), (0, -1, 3), (0, 2, 4), (0, 99, 14), (99, 0, 20), (Int.max, Int.max, 20), (0, Int.min, 3),
    ])
    func clampsAWildPosition(line: Int, column: Int, offset: Int) throws {
        for encoding in [PositionEncoding.utf16, .utf8] {
            #expect(try PositionMap(text: text, encoding: encoding).offsets(of: span(line, column)) == offset..<offset)
        }
    }

    @Test func takesAReversedRangeButNotAMissingOne() throws {
        let map = PositionMap(text: text, encoding: .utf16)
        #expect(try map.offsets(of: span(0, 3, 1)) == 4..<8)
        #expect(throws: ResponseError.self) { try map.offsets(of: ["start": ["line": "0"]]) }
    }

    @Test func countsAByteOrderMarkThatTheEditorSent() throws {
        let map = PositionMap(text: text, encoding: .utf16, countsByteOrderMark: true)
        #expect(map.range(of: 3..<4) == span(0, 1, 2))
        #expect(try map.offsets(of: span(0, 1, 2)) == 3..<4)
    }

    @Test(arguments: [
        "file:///a%20b/%23%25%2B%28%C3%A9%29%40.swift", "file:///a%20b/%23%25+(%c3%a9)@.swift",
        "FILE://localhost/a b/%23%+(é)@.swift", "file:/a%20b/x/../%23%25+(e%CC%81)@.swift",
    ])
    func readsEveryEditorsURI(uri: String) {
        #expect(FilePath(uri: uri) == FilePath("/a b/#%+(é)@.swift"))
    }

    @Test func escapesAllButUnreservedCharacters() {
        #expect(FilePath("/a b/#%+é\t-_~.swift").uri == "file:///a%20b/%23%25%2B%C3%A9%09-_~.swift")
    }

    @Test(arguments: ["untitled:1", "file://host/a.swift", "file:a.swift", "file:///a%00.swift", "file:", ""])
    func hasNoPathFor(uri: String) {
        #expect(FilePath(uri: uri) == nil)
    }
}
