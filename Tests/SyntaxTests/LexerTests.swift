import Syntax
import Testing

struct LexerTests {
    private func tokens(_ source: String) -> [String] {
        let tree = parse(source)
        return tree.tokens.dropLast().map { tree.text[$0.range] }
    }

    @Test func skipsTrivia() {
        #expect(tokens("\u{FEFF}#!/bin/swift\r\na /* b /* c */ d */\u{A0}e // f\rg") == ["a", "e", "g"])
    }

    @Test func aCommentOverTwoLinesSeparatesStatements() {
        #expect(parse("a /*\n*/ b").errors.isEmpty)
        #expect(!parse("a /* */ b").errors.isEmpty)
    }

    @Test(arguments: [
        "1_000", "0xFF", "0b10", "1.5e-3", "0x1p+4", "$0", "$name", "`class`", "`two words`", "größe", "🐶", "#file",
        #""a \" b""#, ##"#"a "b" \(c)"#"##, ##"#"""#"##, "\"\"\"\n\"a\" \\\n\"\"\"", "/a[/", #"/\d+\/(a|b)/"#,
        "#/a/b/#",
        "#/\n a \n/#",
    ])
    func oneToken(source: String) {
        #expect(tokens(source) == [source])
        #expect(parse(source).errors.isEmpty)
    }

    @Test func numbersEndBeforeMembersAndRanges() {
        #expect(tokens("a.0.1") == ["a", ".", "0", ".", "1"])
        #expect(tokens("1.max") == ["1", ".", "max"])
        #expect(tokens("0xE+1") == ["0xE", "+", "1"])
        #expect(parse("1...2").texts(of: .binaryOperator) == ["..."])
    }

    @Test func interpolationsNest() {
        #expect(
            tokens(#""a\(f("\(b)"))c\(d)""#)
                == [#""a\("#, "f", "(", #""\("#, "b", #")""#, ")", #")c\("#, "d", #")""#])
        #expect(parse(##"#"\(a) \#(b)"#"##).texts(of: .identifier) == ["b"])
    }

    @Test(arguments: [
        "a/b/c", "a / b / c", "a /^ b/c", "a! /^ b/c", "a!/b/c", "f(/, /)", "f(/A.b, /A.c)", "f(/A.b).g(/A.c)",
    ])
    func slashesAreOperators(source: String) {
        #expect(!parse(source).tokens.contains { $0.kind == .regex })
        #expect(parse(source).errors.isEmpty)
    }

    @Test(arguments: ["x = /a/", "f(/a/)", "return /a/", "try? /a/.f()", "!/a/", "x\n/a/.f()", "x ? /a/ : y"])
    func slashesAreARegex(source: String) {
        #expect(parse(source).texts(of: .literal) == ["/a/"])
    }

    @Test func operatorsCanBeSymbols() {
        #expect(parse("a ≈ b × c ⚽️ d .== e").texts(of: .binaryOperator) == ["≈", "×", "⚽️", ".=="])
    }

    @Test func plainIdentifiers() {
        #expect(["name", "_a1", "größe", "open"].allSatisfy(isPlainIdentifier))
        #expect(!["", "1a", "a b", "class", "self", "_", "Type"].contains(where: isPlainIdentifier))
    }
}
