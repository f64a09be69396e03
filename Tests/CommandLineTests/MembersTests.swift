import JSONRPC
import SourceText
import TestSupport
import Testing

private let notes = """
    import UIKit

    final class NotesViewController: UIViewController {
        @IBOutlet private var label: UILabel!
        private var count = 0

        override func viewDidLoad() {
            super.viewDidLoad()
            add(2)
        }

        private func add(_ amount: Int) {
            count += amount
            show(count)
        }

        func show(_ total: Int) {
            label.text = "\\(total)"
        }
    }

    """

struct MembersTests {
    private func json(_ arguments: [String], in root: FilePath) throws -> (value: JSON, exitCode: Int32?) {
        let run = try runCarve(arguments + ["--format", "json"], in: root)
        return (try JSON(parsing: Array(run.output.utf8)), run.exitCode)
    }

    @Test func listsMembersWithTheirUsesAndBlockers() throws {
        try withProject(["Notes.swift": notes]) { root in
            let members = try #require(
                json(["members", "Notes.swift"], in: root).value["controllers"].array?.first?["members"].array)
            #expect(members.map { $0["name"] } == ["label", "count", "viewDidLoad()", "add(_:)", "show(_:)"])
            #expect(members[3]["uses"] == ["count", "show(_:)"])
            #expect([members[3]["lines"], members[3]["line"]] == [4, 12])
            #expect(
                members.map { $0["blockers"].array?.first?["code"] ?? .null } == [
                    "attribute", .null, "override", .null, .null,
                ])
            #expect(
                try runCarve(["members", "Notes.swift"], in: root).output.contains(
                    "4  viewDidLoad() (stays: it is an override)"))
        }
    }

    @Test func tellsWhatMovesAndWritesOnlyWithoutDryRun() throws {
        try withProject(["Notes.swift": notes]) { root in
            let command = [
                "apply", "extract-class", "Notes.swift:NotesViewController", "--members", "add(_:), count", "--name",
                "Tally",
            ]
            let plan = try json(command + ["--dry-run"], in: root).value
            #expect(
                [plan["applied"], plan["moved"], plan["links"], plan["opened"]] == [
                    false, ["count", "add(_:)"], ["show"], [],
                ])
            #expect(plan["diff"].string?.contains("+final class Tally {") == true)
            #expect(try root.tree() == ["Notes.swift": notes])

            let done = try json(command, in: root).value
            #expect([done["applied"], done["files"]] == [true, plan["files"]])
            #expect(try root.tree()["Tally.swift"]?.contains("var count = 0") == true)
        }
    }

    @Test func aSetThatCannotMoveGetsEveryBlockerAndChangesNothing() throws {
        try withProject(["Notes.swift": notes]) { root in
            let (report, exitCode) = try json(
                ["apply", "extract-class", "Notes.swift", "--members", "label,viewDidLoad,count"], in: root)
            #expect(exitCode == 1)
            #expect(
                report["blockers"].array?.map { [$0["member"], $0["code"]] } == [
                    ["label", "attribute"], ["viewDidLoad()", "override"],
                ])
            #expect(
                report["blockers"].array?.allSatisfy { $0["wayOut"].string?.hasPrefix("Leave it out") == true } == true)
            #expect(try root.tree() == ["Notes.swift": notes])
        }
    }

    @Test(arguments: [
        (["extract-class", "Notes.swift", "--members", "cuont"], 1, "The nearest are `count`"),
        (["extract-class", "Notes.swift:NotesViewController.cuont"], 2, "The nearest are `count`"),
        (["extract-class", "Notes.swift:Other"], 2, "has no controller `Other` (there is: NotesViewController)"),
        (["extract-class", "Notes.swift", "--members", "count", "--name", "class"], 1, "is not a name"),
        (["extract-class", "Notes.swift", "--members", ","], 2, "needs a value"),
        (["extract-view", "Notes.swift", "--members", "count"], 2, "takes no `--members`"),
        (["extract-class", "Notes.swift", "--to", "Tally"], 2, "takes no `--to`"),
    ])
    func badInputIsNamed(arguments: [String], exitCode: Int32, cause: String) throws {
        try withProject(["Notes.swift": notes]) { root in
            let run = try runCarve(["apply"] + arguments, in: root)
            #expect(run.exitCode == exitCode)
            #expect(run.errors.contains(cause))
        }
    }

    @Test func aMemberIsAPlace() throws {
        try withProject(["Notes.swift": notes]) { root in
            let report = try json(
                ["apply", "extract-class", "Notes.swift:NotesViewController.add(_:)", "--dry-run"], in: root
            ).value
            #expect(report["moved"].array?.contains("add(_:)") == true)
        }
    }
}
