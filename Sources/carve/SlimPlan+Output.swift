import JSONRPC
import Naming
import Refactorings

extension SlimPlan {
    /// Tells the steps, and then what was left out. Standard output stays free for a diff.
    func tell() {
        for step in steps { Terminal.note("\(step.number). \(step.title): \(step.removedLines) fewer lines") }
        for omission in omissions { Terminal.note("left out: \(omission.title): \(omission.reason)") }
        Terminal.note("from \(linesBefore) code lines to \(linesAfter)")
    }

    /// Adds the plan to what `apply --format json` prints.
    func describe(in report: inout JSON) {
        report["steps"] = .array(
            steps.map {
                [
                    "number": .integer($0.number), "id": .string($0.refactoring), "variant": .string($0.variant),
                    "title": .string($0.title), "lines": .integer($0.removedLines),
                ]
            })
        report["leftOut"] = .array(omissions.map { ["title": .string($0.title), "reason": .string($0.reason)] })
        (report["linesBefore"], report["linesAfter"]) = (.integer(linesBefore), .integer(linesAfter))
    }
}
