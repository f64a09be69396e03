import SourceText
import TestSupport
import Testing

struct FixTests {
    private let files = [
        "A/Clock.swift": Samples.leaking, "B/Alarm.swift": Samples.leaking.replacing("Clock", with: "Alarm"),
        ".carve.json": "{}",
    ]

    @Test func mendsEveryCycleInThePaths() throws {
        try withProject(files) { root in
            let run = try runCarve(["check", "A", "--fix"], in: root)
            #expect(run.exitCode == 0 && run.output.isEmpty)
            #expect(run.errors.contains("mended 2 retain cycles in 1 file"))
            #expect(try root.appending("B/Alarm.swift").read() == files["B/Alarm.swift"])
            #expect(try runCarve(["check", "--fix"], in: root).exitCode == 0)
            #expect(try root.appending("B/Alarm.swift").read().contains("{ [weak self] in self?.tick() }"))
        }
    }

    @Test func writesNothingInADryRunOrIfTheVerificationFails() throws {
        try withProject(files) { root in
            let dryRun = try runCarve(["check", "--fix", "--dry-run"], in: root)
            #expect(dryRun.exitCode == 0 && dryRun.output.hasPrefix("--- a/A/Clock.swift"))
            #expect(dryRun.output.contains("+++ b/B/Alarm.swift"))
            #expect(try runCarve(["check", "--fix", "--verify", "false"], in: root).exitCode == 1)
            #expect(try runCarve(["check", "--dry-run"], in: root).exitCode == 2)
            #expect(try root.tree() == files)
        }
    }

    @Test func leavesWhatIsSilencedAndTellsWhatItCannotMend() throws {
        let source = """
            import UIKit

            class Gauge: UIViewController {
                var onTick: (() -> Void)?
                var onReset: (() -> Void)?
                var level: (() -> Int)?

                func start() {
                    // carve:disable:next retain-cycle
                    onTick = { self.start() }
                    level = { self.view.tag }
                    onReset = { self.start() }
                }
            }
            """
        try withProject(["Gauge.swift": source]) { root in
            let run = try runCarve(["check", "--fix"], in: root)
            #expect(run.exitCode == 1 && run.output.lines.count == 1 && run.output.contains("`level`"))
            #expect(run.errors.contains("left: The value at Gauge.swift:11 has no evident result"))
            let expected = source.replacing(
                "onReset = { self.start() }", with: "onReset = { [weak self] in self?.start() }")
            #expect(try root.appending("Gauge.swift").read() == expected)
        }
    }
}
