import Foundation
import SourceText
import TestSupport
import Testing

private let grown = Samples.list.replacingOccurrences(
    of: "    private var items", with: "    var a = 1\n    private var items")

/// Runs `body` on two controllers of one name that a baseline has accepted.
private func withBaseline(_ body: (FilePath, _ check: () throws -> Subprocess) throws -> Void) throws {
    try withProject(["A/List.swift": Samples.list, "B/List.swift": grown, ".carve.json": Samples.strictSettings]) {
        root in
        #expect(try runCarve(["check", "--write-baseline", "A/accepted.json"], in: root).exitCode == 0)
        try body(root) { try runCarve(["check", "--baseline", "A/accepted.json"], in: root) }
    }
}

struct BaselineTests {
    /// Version 1 as it is released, which every later carve has to read.
    private let firstVersion = """
        {
          "version": 1,
          "baseline": [
            {"code":"massive-controller","controller":"ListViewController","path":"List.swift","size":16},
            {"code":"massive-controller","controller":"ListViewController","path":"../B/List.swift","size":17}
          ]
        }

        """

    @Test func isWrittenWithoutLinesOrThisMachinesPaths() throws {
        try withBaseline { root, _ in
            let text = try root.appending("A/accepted.json").read()
            #expect(text == firstVersion)
        }
    }

    @Test func survivesMovedLinesAndFiles() throws {
        try withBaseline { root, check in
            try root.appending("A/accepted.json").write(firstVersion)
            try root.appending("A/List.swift").remove()
            try root.appending("C/Renamed.swift").write("// A new header.\n\n" + Samples.list)
            let run = try check()
            #expect(run.exitCode == 0)
            #expect(run.output.isEmpty)
        }
    }

    @Test func failsOnWhatHasGrownThoughANamesakeIsAsLarge() throws {
        try withBaseline { root, check in
            try root.appending("A/List.swift").write(grown)
            let run = try check()
            #expect(run.exitCode == 1)
            #expect(run.output.lines.count == 1)
            #expect(run.output.hasPrefix("A/List.swift:") && run.output.contains("grown from 16 to 17"))
        }
    }

    @Test func takesItsPathAndAToleranceFromTheSettings() throws {
        try withBaseline { root, _ in
            try root.appending("A/accepted.json").write(firstVersion)
            try root.appending("A/List.swift").write(grown)
            for (tolerance, code) in [(0, Int32(1)), (1, 0)] {
                let baseline = #""baseline": {"path": "A/accepted.json", "tolerance": \#(tolerance)},"#
                try root.appending(".carve.json").write(
                    "{" + baseline + Samples.strictSettings.drop { $0 != "{" }.dropFirst())
                #expect(try runCarve(["check"], in: root.appending("A")).exitCode == code)
            }
        }
    }

    @Test func tellsOfStaleEntriesAndOnlyTightens() throws {
        try withBaseline { root, check in
            let tighten = ["check", "--baseline", "A/accepted.json", "--tighten-baseline"]
            try root.appending("A/List.swift").write(grown)
            try root.appending("B/List.swift").write(Samples.list)
            #expect(try check().errors.contains("has shrunk from 17 to 16"))
            #expect(try runCarve(tighten, in: root).exitCode == 1)
            #expect(try root.appending("A/accepted.json").read() == firstVersion.replacing("17", with: "16"))

            try root.appending("A/List.swift").write("")
            #expect(try check().errors.contains("is gone"))
            #expect(try runCarve(tighten, in: root).exitCode == 0)
            #expect(try check().errors.isEmpty)
            #expect(try runCarve(["check", "--tighten-baseline"], in: root).exitCode == 2)
        }
    }

    @Test func failsOnWhatIsNewEvenIfOnlyThatIsChecked() throws {
        try withBaseline { root, check in
            try root.appending("C/List.swift").write(Samples.list)
            for run in [try check(), try runCarve(["check", "C", "--baseline", "A/accepted.json"], in: root)] {
                #expect(run.exitCode == 1)
                #expect(run.output.lines.map { $0.prefix(12) } == ["C/List.swift"])
            }
        }
    }

    @Test func writingForOneFolderKeepsTheOthers() throws {
        try withBaseline { root, _ in
            try root.appending("A/List.swift").write("")
            #expect(try runCarve(["check", "A", "--write-baseline", "A/accepted.json"], in: root).exitCode == 0)
            #expect(
                try root.appending("A/accepted.json").read().groups(matching: #""path":"(.*?)""#).map { $0[1] } == [
                    "../B/List.swift"
                ])
        }
    }

    @Test(arguments: [
        ("{", "line 1"), (Samples.strictSettings, "no `version`"), (#"{"version": 2}"#, "needs a newer carve"),
        (#"{"version": 1}"#, "no `baseline` array"), (#"{"version": 1, "baseline": [{}]}"#, "entry 1 lacks"),
    ])
    func aFileThatIsNoBaselineIsNeitherUsedNorReplaced(text: String, cause: String) throws {
        try withProject(["List.swift": Samples.list, "b.json": text]) { root in
            for option in ["--baseline", "--write-baseline"] {
                let run = try runCarve(["check", option, "b.json"], in: root)
                #expect(run.exitCode == 2)
                #expect(run.errors.contains(cause))
            }
            #expect(try root.appending("b.json").read() == text)
        }
    }

    @Test func aMissingBaselineIsMisuse() throws {
        try withProject(["List.swift": Samples.list]) { root in
            let run = try runCarve(["check", "--baseline", "none.json"], in: root)
            #expect(run.exitCode == 2)
        }
    }
}
