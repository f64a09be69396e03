import Editing
import SourceText
import TestSupport
import Testing

private func extract(_ arguments: String..., in root: FilePath) throws -> Subprocess {
    try runCarve(["apply", "extract-data-source"] + arguments, in: root)
}

struct ApplyTests {
    @Test func writesWhatTheEditorSavesAndNamesTheFiles() throws {
        let sample = try FilePath.sampleApp.tree()
        try withProject(sample) { root in
            let run = try extract("Trails/TrailListViewController.swift", "--name", "TrailRows", in: root)
            let files = try root.tree()
            #expect(run.exitCode == 0)
            #expect(try SampleDiff("sessions/neovim-extract-data-source/expected.diff").mismatch(with: files) == nil)
            #expect(files.filter { sample[$0.key] != $0.value && !run.output.contains($0.key) }.isEmpty)
        }
    }

    @Test func findsTheMemberWhenNoLineIsGiven() throws {
        let source = "class Home: UIViewController {\n    var run: (() -> Void)?\n    func start() { run = start }\n}\n"
        try withProject(["Home.swift": source]) { root in
            let run = try runCarve(["apply", "fix-retain-cycle", "Home.swift"], in: root)
            #expect(run.exitCode == 0)
            #expect(
                try root.tree() == [
                    "Home.swift": source.replacing("= start", with: "= { [weak self] in self?.start() }")
                ])
        }
    }

    @Test func aDryRunWritesNothingAndPrintsAPatchOfTheSameEdit() throws {
        let files = ["App/List.swift": Samples.list]
        let applied = try withProject(files) { root in
            _ = try extract("App/List.swift", in: root)
            return try root.tree()
        }
        try withProject(files) { root in
            let run = try extract("App/List.swift", "--dry-run", in: root)
            #expect(try root.tree() == files)
            #expect(try Subprocess.run(["git", "apply"], in: root, input: run.output).exitCode == 0)
            #expect(try root.tree() == applied)
        }
    }

    /// A limit on the size of files cuts a write short, as a full disk does. Thread Sanitizer needs 512 KB itself.
    @Test func losesNoCodeWhenAWriteIsCutShort() throws {
        let source = Samples.list + "// " + String(repeating: "x", count: 2_200_000) + "\n"
        try withProject(["List.swift": source]) { root in
            let limited = ["sh", "-c", #"trap '' XFSZ; ulimit -f 2048; exec "$0" "$@""#, FilePath.carve.string]
            let run = try Subprocess.run(limited + ["apply", "extract-data-source", "List.swift"], in: root)
            #expect(run.errors.contains("cannot write List.swift") && run.errors.contains("nothing was changed"))
            #expect(try root.tree() == ["List.swift": source])
        }
    }

    @Test func takesAName() throws {
        try withProject(["List.swift": Samples.list]) { root throws in
            #expect(try extract("List.swift", "--name=Rows", in: root).exitCode == 0)
            #expect(try root.appending("Rows.swift").read().contains("final class Rows"))
        }
    }

    @Test func takesTheFirstOfSeveralUnlessALineSaysWhich() throws {
        let second = try Samples.list.replacing(pattern: "List") { _ in "Other" }
        try withProject(["Both.swift": Samples.list + second]) { root in
            let first = try extract("Both.swift", "--dry-run", in: root)
            #expect(first.output.contains("+++ b/ListDataSource.swift"))
            #expect(first.errors.contains("taking the first") && first.errors.contains("OtherDataSource"))
            let chosen = try extract("Both.swift:24", "--dry-run", in: root)
            #expect(chosen.output.contains("+++ b/OtherDataSource.swift"))
            #expect(chosen.errors.isEmpty)
        }
    }

    @Test(arguments: [
        ("Form.swift", "calls `super`"), ("Model.swift", "has no view controller"), ("List.swift:1-2", "finds nothing"),
        ("Pods/List.swift", "left out"),
    ])
    func aRefusalSaysWhyAndChangesNothing(operand: String, reason: String) throws {
        let files = [
            ".carve.json": "{}", "Form.swift": Samples.form, "List.swift": Samples.list,
            "Pods/List.swift": Samples.list,
            "Model.swift": "struct Model {}",
        ]
        try withProject(files) { root in
            let run = try extract(operand, in: root)
            #expect(run.exitCode == 1)
            #expect(run.errors.contains(reason))
            #expect(try root.tree() == files)
        }
    }
}
