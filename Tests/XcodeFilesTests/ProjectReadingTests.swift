import Foundation
import SourceText
import Testing
import XcodeFiles

struct ProjectReadingTests {
    @Test(arguments: [
        ("App/Home.swift", ["App", "Widget"]), ("app/HOME.swift", ["App", "Widget"]), ("Home.swift", []),
        ("App/Café/Loose.swift", ["App"]), ("App/Cafe\u{301}/Loose.swift", ["App"]),
        ("../Shared/Rooted.swift", ["App"]), ("App/Base.lproj/Main.storyboard", ["App"]),
        ("App/Spare.swift", []), ("App/Sdk.swift", []),
    ])
    func listedFilesAreFoundThroughTheirGroups(file: String, targets: [String]) throws {
        #expect(try XcodeProject(Projects.listed).targetNames(of: file) == targets)
    }

    @Test(arguments: [
        ("App/Deep/Any.swift", ["App"]), ("Apple/Any.swift", []), ("App/Model.swift", ["App", "Widget"]),
        ("App/Share/Share.swift", ["Widget"]), ("App/Share/Base.lproj/Share.xib", ["Widget"]),
        ("App/Drafts/Old.swift", []), ("App/DraftsList.swift", ["App"]), ("App/Phased.swift", ["App", "Widget"]),
    ])
    func anExceptionReversesAFoldersMembership(file: String, targets: [String]) throws {
        #expect(try XcodeProject(Projects.synchronized).targetNames(of: file) == targets)
    }

    @Test func theProjectDirectoryMovesEveryPath() throws {
        let text = Projects.listed.replacing(#"projectDirPath = """#, with: "projectDirPath = Sources")
        #expect(try XcodeProject(text).targetNames(of: "Sources/App/Home.swift") == ["App", "Widget"])
        #expect(try XcodeProject(text).targetNames(of: "Shared/Rooted.swift") == ["App"])
    }

    @Test func aGroupMayHoldItself() throws {
        let text = Projects.listed.replacing("children = (LOOSE)", with: "children = (TOP, VIRTUAL, LOOSE)")
        #expect(try XcodeProject(text).targetNames(of: "App/Café/Loose.swift") == ["App"])
    }

    @Test func namesAreTakenByReferencesAndExceptions() throws {
        #expect(try XcodeProject(Projects.listed).references(fileNamed: "loose.swift"))
        #expect(try !XcodeProject(Projects.listed).references(fileNamed: "ose.swift"))
        #expect(try XcodeProject(Projects.synchronized).references(fileNamed: "Share.swift"))
    }

    @Test(arguments: [
        ("", "line 1: expected `{`, but the file ends"),
        ("{\n a = b\n}", "line 3: expected `;`"),
        ("{\r\n a = \"b;\r\n}", "line 2: a string is not closed"),
        ("{\n a = /* b;\n}", "line 2: expected a comment's end"),
        ("{\n a = (\n<<<<<<< HEAD\n b,\n=======\n c,\n>>>>>>> other\n );\n}", "line 3: unresolved merge conflict"),
        ("{ objects = {};\n rootObject = X; }", "line 2: the project's root object is missing"),
        ("{} x", "line 1: expected the end of the file"),
    ])
    func aFaultIsNamedWithItsLine(text: String, message: String) {
        #expect(fault { try XcodeProject(text) } == message)
    }

    @Test func nestingIsLimited() {
        let text = "{ a = " + String(repeating: "(", count: 100_000)
        #expect(fault { try XcodeProject(text) } == "line 1: values are nested too deeply")
    }

    @Test func aProjectThatIsCutShortAnywhereIsMalformed() {
        let bytes = Array(Projects.listed.utf8)
        for count in stride(from: 0, to: bytes.count - 2, by: 7) {
            #expect(fault { try XcodeProject(String(decoding: bytes[..<count], as: UTF8.self)) } != nil)
        }
    }
}

/// The description of the error that reading throws.
func fault(_ read: () throws -> Any) -> String? {
    do {
        _ = try read()
        return nil
    } catch {
        return "\(error)"
    }
}
