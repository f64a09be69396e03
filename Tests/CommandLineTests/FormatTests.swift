import Foundation
import JSONRPC
import SourceText
import TestSupport
import Testing

private let typeName = #"A "b" <i>&%0A::c, [d](e) {0}"#
private let fileName = "it's \"x\", 50%::<b>\n::error::y.swift"

/// A massive controller whose names hold all that means something in one format or another.
private func check(_ arguments: String..., body: (String, FilePath) throws -> Void) throws {
    let source = Samples.list.replacingOccurrences(of: "ListViewController", with: "`\(typeName)`")
    try withProject([fileName: source, ".carve.json": Samples.strictSettings]) { root in
        let run = try runCarve(["check"] + arguments, in: root)
        #expect(run.exitCode == 1)
        try body(run.output, root)
    }
}

struct FormatTests {
    private let escapedFileName = fileName.replacingOccurrences(of: "\n", with: #"\u{a}"#)

    @Test func textHasOneLineAFinding() throws {
        try check { output, _ in
            #expect(output.lines.count == 1)
            #expect(output.hasPrefix("\(escapedFileName):3:26: warning: `\(typeName)` has 16 code lines"))
        }
    }

    @Test func xcodeGetsFullPathsAndItsOwnSeverities() throws {
        try check("--format", "xcode", "--all") { output, root in
            #expect(output.lines.allSatisfy { $0.hasPrefix("\(root)/\(escapedFileName):3:") })
            let severities = try output.groups(matching: #":\d+:\d+: (\w+): "#).map { $0[1] }
            #expect(severities == ["warning", "note"])
        }
    }

    @Test func jsonKeepsNamesAsTheyAre() throws {
        try check("--format=json") { output, _ in
            let report = try JSON(parsing: Array(output.utf8))
            let finding = try #require(report["findings"].array?.first)
            #expect(report["version"] == 1)
            #expect([finding["path"], finding["controller"]] == [.string(fileName), .string(typeName)])
            #expect([finding["line"], finding["column"], finding["size"]] == [3, 26, 16])
            #expect([finding["severity"], finding["fix"]] == ["warning", "extract-data-source"])
            #expect(finding["notes"].array?.count == 5)
        }
    }

    @Test func sarifHasEscapedURIsAndMessagesAndCountsUTF16() throws {
        try check("--format", "sarif") { output, root in
            let run = try #require(JSON(parsing: Array(output.utf8))["runs"].array?.first)
            let result = try #require(run["results"].array?.first)
            let location = try #require(result["locations"].array?.first)["physicalLocation"]
            #expect(
                location["artifactLocation"]["uri"]
                    == "it%27s%20%22x%22%2C%2050%25%3A%3A%3Cb%3E%0A%3A%3Aerror%3A%3Ay.swift")
            #expect(run["originalUriBaseIds"]["SRCROOT"]["uri"].string?.removingPercentEncoding == "file://\(root)/")
            #expect(location["region"]["startColumn"] == 23)
            #expect(result["message"]["text"].string?.contains(#"\[d\](e) {{0}}"#) == true)
            #expect(run["tool"]["driver"]["rules"].array?.contains { $0["id"] == result["ruleId"] } == true)
        }
    }

    @Test func githubCannotBeGivenAnotherCommand() throws {
        try check("--format", "github") { output, _ in
            #expect(output.lines.count == 1)
            #expect(
                output.hasPrefix(
                    #"::warning file=it's "x"%2C 50%25%3A%3A<b>%0A%3A%3Aerror%3A%3Ay.swift,line=3,col=23,endColumn=53,"#
                        + #"title=massive-controller::`A "b" <i>&%250A::c, "#))
        }
    }

    @Test func githubCountsPathsFromTheCheckout() throws {
        try withProject(["App/List.swift": Samples.list, "App/.carve.json": Samples.strictSettings]) { root in
            let command = ["env", "GITHUB_WORKSPACE=\(root)", FilePath.carve.string, "check", "--format", "github"]
            let run = try Subprocess.run(command, in: root.appending("App"))
            #expect(run.output.hasPrefix("::warning file=App/List.swift,"))
        }
    }

    @Test(arguments: [("json", "findings"), ("sarif", "runs")])
    func aCleanProjectStillGivesADocument(format: String, key: String) throws {
        try withProject(["List.swift": Samples.list]) { root in
            let run = try runCarve(["check", "--format", format], in: root)
            #expect(run.exitCode == 0)
            #expect(try JSON(parsing: Array(run.output.utf8))[key].array != nil)
        }
    }
}
