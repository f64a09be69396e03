import Foundation
import SourceText
import Testing
import XcodeFiles

struct ProjectEditingTests {
    /// The changed lines, with each generated id spelled `ID`.
    private func changes(adding name: String, beside sibling: String, in text: String) throws -> [String] {
        let project = try XcodeProject(text)
        return try changedLines(from: project.text, to: project.adding(name, beside: sibling).text).map {
            $0.replacingOccurrences(of: "\\b(?!0{8}|F{8})[0-9A-F]{24}\\b", with: "ID", options: .regularExpression)
        }
    }

    @Test func aNewFileJoinsTheGroupAndEveryTarget() throws {
        let reference = "fileRef = ID /* List.swift */;"
        let expected: Set = [
            "+ID /* List.swift in Sources */ = {isa = PBXBuildFile; \(reference) };",
            "+ID /* List.swift in Sources */ = {isa = PBXBuildFile; \(reference) platformFilters = (ios, ); };",
            #"+ID /* List.swift */ = {isa = PBXFileReference; fileEncoding = 4; path = List.swift; sourceTree = "<group>"; };"#,
            "+ID /* List.swift */,",
            "+ID /* List.swift in Sources */,",
            "-WIDGETSOURCES = {isa = PBXSourcesBuildPhase; files = (000000000000000000000002, ); };",
            "+WIDGETSOURCES = {isa = PBXSourcesBuildPhase; files = (000000000000000000000002, ID /* List.swift in Sources */, ); };",
        ]
        #expect(try Set(changes(adding: "List.swift", beside: "App/Home.swift", in: Projects.listed)) == expected)
    }

    @Test func objectsStayInTheOrderOfTheirIDs() throws {
        var project = try XcodeProject(Projects.listed)
        for number in 1...5 { project = try project.adding("File\(number).swift", beside: "App/Home.swift") }
        let buildFiles = project.text.string.split(separator: "\n").filter { $0.contains("isa = PBXBuildFile") }
        #expect(buildFiles.count == 16)
        #expect(buildFiles == buildFiles.sorted())
    }

    @Test func aPathIsSpelledAsTheSiblingsIs() throws {
        let changes = try changes(adding: "List.swift", beside: "App/Café/Loose.swift", in: Projects.listed)
        #expect(
            changes.contains { $0.contains(#"name = List.swift; path = "Café/List.swift"; sourceTree = "<group>""#) })
        #expect(changes.contains { $0.contains("children = (LOOSE, ID /* List.swift */);") })
    }

    @Test(
        arguments: ["Home+List.swift", "Liste été.swift", "a\"; b\\.swift", "*", "a\nb.swift"],
        ["App/Home.swift", "../Shared/Rooted.swift"])
    func anyNameIsReadBack(name: String, sibling: String) throws {
        let project = try XcodeProject(Projects.listed).adding(name, beside: sibling)
        #expect(project.targetNames(of: sibling + "/../" + name) == project.targetNames(of: sibling))
        #expect(try project.adding(name, beside: sibling).text == project.text)
    }

    @Test func aPhasesNameCannotEndAComment() throws {
        let text = Projects.listed.replacing("APPSOURCES = {", with: #"APPSOURCES = { name = "*/ x";"#)
        let project = try XcodeProject(text).adding("List.swift", beside: "App/Home.swift")
        #expect(project.targetNames(of: "App/List.swift") == ["App", "Widget"])
    }

    @Test func theEditIsTheSameOnEveryMachine() throws {
        let texts = try ["/a", "/b/c"].map {
            try XcodeProject(Projects.listed, in: $0).adding("List.swift", beside: "App/Home.swift").text
        }
        #expect(texts[0] == texts[1])
    }

    @Test func anIDInUseIsPassedOver() throws {
        let first = try XcodeProject(Projects.listed).adding("List.swift", beside: "App/Home.swift")
        let renamed = try XcodeProject(first.text.string.replacing("List.swift", with: "Other.swift"))
        let second = try renamed.adding("List.swift", beside: "App/Home.swift")
        #expect(
            ["App/List.swift", "App/Other.swift"].map(second.targetNames) == [["App", "Widget"], ["App", "Widget"]])
    }

    @Test func anExistingReferenceIsReused() throws {
        let project = try XcodeProject(Projects.listed).adding("Spare.swift", beside: "App/Home.swift")
        #expect(project.targetNames(of: "App/Spare.swift") == ["App", "Widget"])
        #expect(project.text.string.ranges(of: "path = Spare.swift").count == 1)
    }

    @Test func tabsCarriageReturnsAndAByteOrderMarkAreFollowed() throws {
        func respelled(_ text: String) -> String {
            "\u{FEFF}" + text.replacing("    ", with: "\t").replacing("\n", with: "\r\n")
        }
        let plain = try XcodeProject(Projects.listed).adding("List.swift", beside: "App/Home.swift")
        let other = try XcodeProject(respelled(Projects.listed)).adding("List.swift", beside: "App/Home.swift")
        #expect(other.text == SourceText(respelled(plain.text.string)))
    }

    @Test(arguments: ["App/Plain.swift", "App/Drafts/Old.swift", "Elsewhere/Unknown.swift"])
    func aFolderThatSaysItAllNeedsNoEdit(sibling: String) throws {
        #expect(try changes(adding: "List.swift", beside: sibling, in: Projects.synchronized).isEmpty)
    }

    @Test func exceptionsAreCopiedInSortedOrder() throws {
        let project = try XcodeProject(Projects.synchronized)
        let result = try project.adding("List+.swift", beside: "App/Share/Share.swift")
        let added = #"+"Share/List+.swift","#
        #expect(
            changedLines(from: project.text, to: result.text, context: 1) == [
                " Share/icon.png,", added, " Share/Share.swift,", " Model.swift,", added, " Share/Share.swift,",
            ])
    }

    @Test func platformFiltersAndPhaseExceptionsAreCopied() throws {
        let filtered = try changes(adding: "Zoo.swift", beside: "App/Model.swift", in: Projects.synchronized)
        #expect(filtered == ["+Zoo.swift,", "+Zoo.swift = (ios, );"])
        let phased = try XcodeProject(Projects.synchronized).adding("List.swift", beside: "App/Phased.swift")
        #expect(phased.targetNames(of: "App/List.swift") == ["App", "Widget"])
    }
}
