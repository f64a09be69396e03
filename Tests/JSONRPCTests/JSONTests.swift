import JSONRPC
import Testing

private func parse(_ text: String) throws(JSONSyntaxError) -> JSON {
    try JSON(parsing: Array(text.utf8))
}

struct JSONTests {
    @Test func readsEveryKindOfValue() throws {
        let json = try parse("\u{FEFF}" + #" {"a": [1, -2.5, 3e2, true, false, null], "b": {}, "c": []} "# + "\r\n")
        #expect(json == ["a": [1, .real(-2.5), 300, true, false, .null], "b": [:], "c": []])
    }

    @Test func keepsANumberThatIsTooLargeForAnInteger() throws {
        #expect(try parse("99999999999999999999") == .real(1e20))
    }

    @Test(arguments: [
        (#""\"\\\/\b\f\n\r\t""#, "\"\\/\u{8}\u{C}\n\r\t"),
        (#""\u00e9\uD83D\ude00""#, "é😀"),
        (#""a\ud83db""#, "a\u{FFFD}b"),
        (#""\ude00\ud83d""#, "\u{FFFD}\u{FFFD}"),
        (#""\ud83d\ud83d\ude00""#, "\u{FFFD}😀"),
    ])
    func decodesEscapes(text: String, expected: String) throws {
        #expect(try parse(text) == .string(expected))
    }

    @Test func replacesBytesThatAreNotUTF8() throws {
        #expect(try JSON(parsing: [0x22, 0xFF, 0x22]) == "\u{FFFD}")
    }

    @Test(arguments: [
        "", "{", "[1,]", #"{"a":1,}"#, "{a:1}", #"{"a" 1}"#, "01", "1.", "1e", "-", "+1", "1e999", "tru", "1 2",
        #""\x""#, #""\u12""#, #""\u+123""#, "\"a\nb\"", "\"a", "// comment\n1",
    ])
    func refuses(text: String) {
        #expect(throws: JSONSyntaxError.self) { try parse(text) }
    }

    @Test func namesTheLineOfAFault() {
        do {
            _ = try parse("{\n  \"a\": 1\n  \"b\": 2\n}")
            Issue.record("It parsed.")
        } catch {
            #expect(error.description == "line 3: expected `,` or `}`")
        }
    }

    @Test func limitsNesting() throws {
        func nested(_ depth: Int) -> String {
            String(repeating: "[", count: depth) + String(repeating: "]", count: depth)
        }
        #expect(try parse(nested(JSON.nestingLimit)).bytes == Array(nested(JSON.nestingLimit).utf8))
        #expect(throws: JSONSyntaxError.self) { try parse(nested(200_000)) }
    }

    @Test func refusesEveryCutOfADocument() {
        let bytes = Array(#"{"a": ["\ud83d\ude00é", -1.5e+3, true, null]}"#.utf8)
        for length in bytes.indices {
            #expect(throws: JSONSyntaxError.self) { try JSON(parsing: Array(bytes[..<length])) }
        }
    }

    @Test func writesSortedKeysAndEscapes() {
        let json: JSON = ["b": "\"\\\n\u{1F}é", "a": [1, .real(0.5), .null]]
        #expect(json.bytes == Array(#"{"a":[1,0.5,null],"b":"\"\\\n\u001fé"}"#.utf8))
    }

    @Test func wrapsOnlyWhatDoesNotFitALine() throws {
        let long = String(repeating: "x", count: 120)
        let json: JSON = ["a": ["b": 1, "c": [1, 2]], "d": [.string(long)]]
        #expect(json.description == "{\n  \"a\": {\"b\": 1, \"c\": [1, 2]},\n  \"d\": [\n    \"\(long)\"\n  ]\n}")
        #expect(try parse(json.description) == json)
    }
}
