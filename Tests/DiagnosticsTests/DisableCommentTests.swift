import Diagnostics
import Testing

struct DisableCommentTests {
    /// The controllers that are still reported, where each is massive.
    private func reported(_ lines: [String], newline: String = "\n") -> [String] {
        check(lines.joined(separator: newline), settings: .massive(from: 1)).map(\.name)
    }

    private let a = "class A: UIViewController {}"
    private let b = "class B: UIViewController {}"
    private let c = "class C: UIViewController {}"

    @Test(arguments: ["\n", "\r\n"]) func aRegionLastsUntilItIsEnabled(newline: String) {
        let (disable, enable) = ("// carve:disable massive-controller", "// carve:enable massive-controller")
        #expect(reported([a, disable, b, enable, c], newline: newline) == ["A", "C"])
        #expect(reported([a, disable, b, c], newline: newline) == ["A"])
    }

    @Test func aLineCommandConcernsOneLine() {
        #expect(reported([a, "// carve:disable:next massive-controller", b, c]) == ["A", "C"])
        #expect(reported([a, b + " // carve:disable:this massive-controller", c]) == ["A", "C"])
        #expect(reported([a, b, "// carve:disable:previous massive-controller", c]) == ["A", "C"])
        #expect(reported([a + " // carve:disable:next massive-controller", b, c]) == ["A", "C"])
        #expect(reported(["// carve:disable:next all", "", a]) == ["A"])
        #expect(reported(["// carve:disable:previous all", a, "// carve:disable:next all"]) == ["A"])
    }

    @Test func theLastWordCountsAndALineOutranksARegion() {
        #expect(reported(["// carve:disable all", a, "// carve:enable massive-controller", b]) == ["B"])
        #expect(reported(["// carve:disable massive-controller", a, "// carve:enable all", b]) == ["B"])
        #expect(reported(["// carve:disable all", a, "// carve:enable:next all", b, c]) == ["B"])
    }

    @Test func nextReachesThroughADeclarationsHeader() {
        let lines = [
            "// carve:disable:next all", "// swiftlint:disable:next type_name", "/// A screen.", "@MainActor",
            "final class A: UIViewController,", "UITableViewDataSource {",
            "func open() { show(detail, sender: nil) }", tableMethods, "}",
        ]
        #expect(reported(lines) == ["open"])
        #expect(reported(["@MainActor", "// carve:disable:next all", "@objc", a, b]) == ["B"])
    }

    @Test(arguments: [
        "// carve:disable too-many-delegates massive-controller",
        "//carve:disable too-many-delegates, massive-controller",
        "// carve:disable massive-controller - generated",
        "// swiftlint:disable all // carve:disable all",
        "/* carve:disable all */",
    ])
    func silences(comment: String) {
        #expect(reported([comment, a]).isEmpty)
    }

    @Test(arguments: [
        "// carve:disable too-many-delegates",
        "// carve:disable too-many-delegates - not massive-controller",
        "// carve:disable too-many-delegates // swiftlint:disable all",
        "// carve:disable",
        "// carve:disable:later all",
        "/// Write carve:disable all to silence it.",
        #"let text = "// carve:disable all""#,
        "let text = \"\"\"\n// carve:disable all\n\"\"\"",
    ])
    func doesNotSilence(text: String) {
        #expect(reported([text, a]) == ["A"])
    }
}
