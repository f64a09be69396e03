import Editing
import Foundation
import JSONRPC
import SourceText
import TestSupport
import Testing

struct SlimTests {
    private static let command = ["apply", "slim-controller", "Trails/TrailListViewController.swift"]

    @Test func tellsEachStepAndEachRefusalOnStandardError() throws {
        try withProject(try FilePath.sampleApp.tree()) { root in
            let run = try runCarve(Self.command, in: root)
            #expect(run.exitCode == 0)
            let steps = try run.errors.groups(matching: #"^carve: (.+): (\d+) fewer lines$"#)
            let refusals = try run.errors.groups(matching: #"^carve: left out: .+: .+\.$"#)
            let total = try #require(try run.errors.groups(matching: #"from (\d+) code lines to (\d+)\n\z"#).first)
                .compactMap { Int($0) }
            #expect(steps.contains { $0[1].contains("`TrailListDataSource`") })
            #expect(!refusals.isEmpty)
            #expect(run.errors.lines.count == steps.count + refusals.count + 1)
            #expect(steps.compactMap { Int($0[2]) }.reduce(0, +) == total[0] - total[1])
            #expect(run.output.lines.first == "Slim `TrailListViewController`")
            #expect(
                run.output.lines.dropFirst().allSatisfy { $0.hasPrefix("  created ") || $0.hasPrefix("  changed ") })

            let slim = try root.tree()
            #expect(try runCarve(Self.command, in: root).exitCode == 1)
            #expect(try root.tree() == slim)
        }
    }

    /// The numbers of the steps that a run takes, and the files that it makes.
    private func slim(_ options: String...) throws -> (run: Subprocess, steps: [Int], created: [String]) {
        let sample = try FilePath.sampleApp.tree()
        return try withProject(sample) { root in
            let run = try runCarve(Self.command + options + ["--format", "json"], in: root)
            let steps = (try? JSON(parsing: Array(run.output.utf8)))?["steps"].array ?? []
            let tree = try root.tree()
            #expect(run.exitCode == 0 || tree == sample)
            return (run, steps.compactMap { $0["number"].integer }, tree.keys.filter { sample[$0] == nil }.sorted())
        }
    }

    @Test func leavesOutStepsByTheirNumbersOrTheirIDs() throws {
        let (whole, dataSource) = (try slim(), "Trails/TrailListDataSource.swift")
        let number = try #require(try whole.run.errors.groups(matching: #"^carve: (\d+)\. Extract data source"#).first)[
            1]
        #expect(whole.created.contains(dataSource))
        for word in [number, "extract-data-source"] {
            let skipped = try slim("--skip", word)
            #expect(skipped.run.exitCode == 0 && !skipped.steps.isEmpty && !skipped.created.contains(dataSource))
            #expect(Set(skipped.steps).isSubset(of: whole.steps.filter { String($0) != number }))
        }
        #expect(try slim("--steps", "1").steps == [1])
        #expect(try slim("--skip", "1", "--steps", "1").steps == [2])
    }

    @Test(arguments: [
        ["--skip", "0"], ["--skip", "1,"], ["--skip", "99"], ["--skip", "extract"], ["--steps", "-1"],
    ])
    func namesAStepThatThereIsNot(options: [String]) throws {
        let run = try slim(options[0], options[1]).run
        #expect(run.exitCode == 2 && run.errors.contains("step"))
    }

    @Test func dropsOnlyTheStepsThatFailTheVerification() throws {
        let whole = try slim()
        let verified = try slim("--verify", "test ! -e Trails/TrailListDataSource.swift")
        #expect(verified.run.exitCode == 0 && verified.run.errors.contains("failed with exit code 1"))
        #expect(verified.created == whole.created.filter { !$0.contains("DataSource") } && !verified.created.isEmpty)
        #expect(try slim("--verify", "true").steps == whole.steps)
        #expect(try slim("--verify", "false").run.exitCode == 1)
    }

    @Test func theWalkThroughShowsWhatItsCommandsPrint() throws {
        let page = try FilePath.packageRoot.appending("docs/walk-through.md").read()
        let examples = page.components(separatedBy: "```console\n$ carve ").dropFirst().map {
            $0.lines.prefix { $0 != "```" }
        }
        #expect(examples.count == 3)
        try withProject(try FilePath.sampleApp.tree()) { root in
            for example in examples {
                let run = try runCarve(example[0].split(separator: " ").map(String.init), in: root)
                let printed = (run.output + run.errors).lines
                #expect(example.dropFirst().filter { $0 != "…" && !printed.contains($0) } == [])
            }
        }
    }

    @Test func aDryRunPrintsNothingButTheDiffOnStandardOutput() throws {
        let sample = try FilePath.sampleApp.tree()
        try withProject(sample) { root in
            let dryRun = try runCarve(Self.command + ["--dry-run"], in: root)
            #expect(dryRun.exitCode == 0)
            #expect(try root.tree() == sample)

            let run = try runCarve(Self.command, in: root)
            #expect(dryRun.errors == run.errors)
            let diffs = try root.tree().filter { sample[$0.key] != $0.value }.map { path, text in
                unifiedDiff(from: sample[path].map(SourceText.init), to: SourceText(text), path: path)
            }
            try #require(diffs.count > 2)
            #expect(diffs.reduce(dryRun.output) { $0.replacing($1, with: "") }.isEmpty)
        }
    }
}
