import SourceText
import TestSupport
import Testing

struct FixtureTests {
    private let workspace = """
        Prose.
        -- My App/Home.swift --
        class ‸Home {

            let é = 1
        }
        -- Libraries/Kit.swift --
        struct Kit {}

        """
    private let edit = Outcome.Edit(
        title: "Move é", newFiles: ["Z.swift": "struct Z {\n    let é = 1\n}\n"],
        changedFiles: ["My App/Home.swift": "class Home {\n\n    let z = Z()\n}\n"])

    private func fixture(_ text: String) throws -> Fixture {
        try Fixture(parsing: text, refactoring: "extract-data-source")
    }

    @Test func anArchivePrintsBackAsItWas() {
        let text = workspace + "-- diff --\n--- a/b --\n-- --\n"
        #expect(Archive(parsing: text).sections.map(\.name) == ["My App/Home.swift", "Libraries/Kit.swift", "diff"])
        #expect(Archive(parsing: text).text == text)
    }

    @Test func librariesAreHiddenAndMarksRemoved() throws {
        let fixture = try fixture(workspace)
        #expect(fixture.input.files == ["My App/Home.swift": "class Home {\n\n    let é = 1\n}\n"])
        #expect(fixture.libraries == ["Libraries/Kit.swift": "struct Kit {}\n"])
    }

    @Test(arguments: [("é‸b", 2..<2), ("a«🙂»b", 1..<5)])
    func marksAreCountedInBytes(text: String, range: Range<Int>) throws {
        let selection = try Input(markedFiles: ["A.swift": text, "B.swift": ""]).selection()
        #expect(selection == (FilePath("/App/A.swift"), range))
    }

    @Test func optionsAreRead() throws {
        let text =
            "variant: picker\nname: List\n\nswift: 6\nflags: -D A\ntypecheck: no (half typed)\nspellings: no (tabs)\n"
        let options = try Options(parsing: text)
        #expect(options.variant == "picker" && options.name == "List")
        #expect(options.swiftVersion == "6" && options.compilerFlags == ["-D", "A"])
        #expect(!options.isTypeChecked && !options.isRespelled)
    }

    @Test(arguments: [
        "-- options --\ntypecheck: no\n", "-- options --\nvarient: picker\n", "-- dif --\n",
        "-- diff --\n-- nothing --\n",
        "-- Libraries/Kit.swift --\n", "-- B.swift --\n‸\n",
    ])
    func aMalformedCaseFails(addition: String) {
        #expect(throws: TestFailure.self) { try fixture(workspace + addition).run() }
    }

    @Test func theFolderMustNameARefactoring() {
        #expect(throws: TestFailure.self) { try Fixture(parsing: workspace, refactoring: "extract-nothing").run() }
    }

    @Test func onlyTheExactOutcomeMeetsAnExpectation() throws {
        #expect(try fixture(workspace).mismatch(with: .nothing) != nil)
        let refused = try fixture(workspace + "-- refusal --\nIt calls `super`.\n\n")
        #expect(refused.mismatch(with: .refusal("It calls `super`.")) == nil)
        for other in [Outcome.refusal("It calls `super`"), .nothing, .edit(edit)] {
            #expect(refused.mismatch(with: other) != nil)
        }
    }

    @Test func anUpdateRewritesOnlyTheExpectation() throws {
        let updated = try fixture(workspace + "-- nothing --\n").text(expecting: .edit(edit))
        let expectation = """
            -- diff --
            Move é
            --- /dev/null
            +++ b/Z.swift
            @@ -0,0 +1,3 @@
            +struct Z {
            +    let é = 1
            +}
            --- a/My App/Home.swift
            +++ b/My App/Home.swift
            @@ -1,4 +1,4 @@
             class Home {

            -    let é = 1
            +    let z = Z()
             }

            """
        #expect(updated == workspace + expectation)
        #expect(try fixture(updated).mismatch(with: .edit(edit)) == nil)
    }

    @Test(arguments: [
        (Spelling.carriageReturns, "a {\r\n«         b    c»\r\n", "    <a/>\r\n"),
        (.tabs, "a {\n«\t\t b    c»\n", "    <a/>\n"),
        (.twoSpaces, "a {\n«     b    c»\n", "    <a/>\n"),
        (.byteOrderMark, "\u{FEFF}a {\n«         b    c»\n", "\u{FEFF}    <a/>\n"),
        (.noLastNewline, "a {\n«         b    c»", "    <a/>"),
    ])
    func filesAreRespelled(spelling: Spelling, swift: String, xib: String) {
        let input = Input(markedFiles: ["A.swift": "a {\n«         b    c»\n", "A.xib": "    <a/>\n"])
        #expect(spelling.respelling(input).markedFiles == ["A.swift": swift, "A.xib": xib])
    }

    @Test(arguments: Spelling.allCases)
    func anEditThatIgnoresTheSpellingIsCaught(spelling: Spelling) {
        #expect((spelling.mismatch(of: .edit(edit), with: edit) == nil) == (spelling == .oddRoot))
        #expect(spelling.mismatch(of: .nothing, with: edit) != nil)
    }

    @Test func aNewFileGetsNoByteOrderMark() {
        var respelled = edit
        respelled.changedFiles = edit.changedFiles.mapValues { "\u{FEFF}" + $0 }
        #expect(Spelling.byteOrderMark.mismatch(of: .edit(respelled), with: edit) == nil)
        respelled.newFiles = edit.newFiles.mapValues { "\u{FEFF}" + $0 }
        #expect(Spelling.byteOrderMark.mismatch(of: .edit(respelled), with: edit) != nil)
    }
}
