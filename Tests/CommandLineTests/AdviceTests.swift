import SourceText
import TestSupport
import Testing

struct AdviceTests {
    @Test func advisesAStepThatApplies() throws {
        try withProject(FilePath.sampleApp.tree()) { root in
            let advice = try runCarve(["check"], in: root).output.groups(matching: #"Start by .*\(`([a-z-]+)`\)"#)
            let id = try #require(advice.first)[1]
            #expect(try !runCarve(["check", "--no-advice"], in: root).output.contains("Start by"))
            #expect(try runCarve(["apply", id, "Trails/TrailListViewController.swift"], in: root).exitCode == 0)
        }
    }

    @Test func namesNoStepThatWouldBeRefused() throws {
        let settings = #"{"thresholds": {"massive-controller": 1}}"#
        try withProject(["Form.swift": Samples.form, ".carve.json": settings]) { root in
            let run = try runCarve(["check"], in: root)
            #expect(run.output.contains("data source") && !run.output.contains("Start by"))
        }
    }
}
