import Diagnostics
import Testing

struct PureFunctionTests {
    private let code = "pure-function"

    private func method(_ head: String = "func", using name: String) -> String {
        "\(head) label(for count: Int) -> String {\nlet text = \(name)\nreturn text + String(count)\n}"
    }

    @Test func findsAMethodWithoutState() throws {
        let members = method(using: "prefix()") + "\nfunc prefix() -> String { Self.unit }\nstatic let unit = \"km\""
        let reports = check(members: members, for: code)
        #expect(reports.map(\.name) == ["label"])
        #expect(reports.map(\.finding.cure) == ["extract-pure-function"])
    }

    @Test(arguments: ["unit", "prefix()", "title!", "String(describing: self)"])
    func followsStateThroughOtherMembers(name: String) {
        let members = method(using: name) + "\nfunc prefix() -> String { unit }\nvar unit = \"km\""
        #expect(check(members: members, for: code).isEmpty)
    }

    @Test(arguments: ["override func", "@objc func", "static func"])
    func leavesOutWhatHasToStay(head: String) {
        #expect(check(members: method(head, using: "\"a\""), for: code).isEmpty)
    }
}

struct NestedTypeTests {
    private let code = "nested-type"
    private let section = "enum Section {\ncase news\n}"

    @Test func findsATypeOfThreeLines() {
        #expect(check(members: section + "\nenum Short { case one }", for: code).map(\.name) == ["Section"])
    }

    @Test func leavesOutAnExtensionThatHoldsOnlyTypes() {
        #expect(check("class Screen: UIViewController {}\nextension Screen {\n\(section)\n}", for: code).isEmpty)
    }
}
