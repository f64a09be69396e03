import SourceText
import Testing

struct SourceTextTests {
    @Test func everyKindOfLineEndingEndsOneLine() {
        let text = SourceText("a\nbb\r\nc\rd\n")
        let lines = (0..<text.lineCount).map { text[text.start(ofLine: $0)..<text.end(ofLine: $0)] }
        #expect(lines == ["a", "bb", "c", "d", ""])
        #expect([0, 1, 2, 5, 6, 10].map(text.line) == [0, 0, 1, 1, 2, 4])
    }

    @Test func theFirstLineStartsAfterTheByteOrderMark() {
        let text = SourceText("\u{FEFF}\t a")
        #expect(text.start(ofLine: 0) == 3)
        #expect(text.indentation(at: 5) == "\t ")
    }

    @Test func bytesThatAreNotUTF8AreNoticed() {
        #expect(!SourceText(bytes: [0x61, 0xFF]).isValidUTF8)
        #expect(!SourceText(bytes: [0xC3, 0xA9, 0x61, 0xC3, 0x61, 0xA9]).isValidUTF8)
        #expect(!SourceText(bytes: [0xF0, 0x9F, 0x99]).isValidUTF8)
        #expect(SourceText("\u{FEFF}é a 🙂").isValidUTF8)
    }

    /// The scans take eight bytes at a time, so this tries every byte at every place of two words and a remainder.
    @Test(arguments: 0..<19) func aByteIsJudgedAlikeAtEveryOffset(offset: Int) {
        for byte in UInt8.min...UInt8.max {
            var bytes = [UInt8](repeating: 0x0E, count: 19)
            bytes[offset] = byte
            let text = SourceText(bytes: bytes)
            let starts = (0..<text.lineCount).map(text.start(ofLine:))
            #expect(starts == (byte == 0x0A || byte == 0x0D ? [0, offset + 1] : [0]))
            #expect(text.isValidUTF8 == (byte < 0x80))
        }
    }

    @Test func theHashIsFNV1a() {
        #expect(SourceText("a").fingerprint == 0xAF63_DC4C_8601_EC8C)
    }

    @Test func insertionsKeepTheirOrderAndPrecedeAReplacement() throws {
        let edits = [
            TextEdit(replacing: 1..<2, with: "B"), TextEdit(inserting: "1", at: 1), TextEdit(inserting: "2", at: 1),
            TextEdit(deleting: 0..<1),
        ]
        #expect(try SourceText("abc").applying(edits).string == "12Bc")
    }

    @Test(arguments: [[0..<2, 1..<3], [2..<4]])
    func editsMayNeitherOverlapNorLeaveTheText(ranges: [Range<Int>]) {
        #expect(throws: ConflictingEdits.self) { try SourceText("abc").applying(ranges.map(TextEdit.init(deleting:))) }
    }

    @Test(arguments: ["\t", "  ", "    "], ["\n", "\r\n"])
    func theStyleIsInferred(step: String, ending: String) {
        let lines = ["class A {", "\(step)func f() {", "\(step)\(step)g()", "\(step)}", "}", ""]
        let style = TextStyle(of: SourceText(lines.joined(separator: ending)))
        #expect(style.indentation == step)
        #expect(style.endingLines(of: "a\nb\r\n") == "a\(ending)b\(ending)")
    }
}
