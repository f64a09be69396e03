import SourceText
import TestSupport
import Testing

private let list = "Trails/TrailListViewController.swift"
private let detail = "Trails/TrailDetailViewController.swift"
private let appDelegate = "Trails/AppDelegate.swift"

/// Applies each refactoring to the sample app. `protocol-fixtures/refactorings` has the diffs, and `CARVE_UPDATE=1`
/// rewrites them.
struct SampleAppTests {
    struct Use: Sendable, CustomTestStringConvertible {
        let id: String
        var file = list
        /// Text on the first line to select, and how many lines. Without it, carve looks through the file.
        var selection: (start: String, lineCount: Int)?
        var options: [String] = []
        /// A fault to put into the file first, where the sample has nothing to cure.
        var fault: (old: String, new: String)?

        var testDescription: String { id }
    }

    static let uses: [Use] = [
        Use(id: "adopt-coordinator", file: appDelegate),
        Use(id: "extract-actions"),
        Use(id: "extract-builder"),
        Use(id: "extract-child-controller", file: detail),
        Use(id: "extract-class", options: ["--members", "bannerLabel,showBanner", "--name", "TrailBanner"]),
        Use(id: "extract-coordinator"),
        Use(id: "extract-data-source"),
        Use(id: "extract-delegate"),
        Use(id: "extract-extension", selection: ("totalLabel.font", 3)),
        Use(id: "extract-function", selection: ("totalLabel.font", 3)),
        Use(id: "extract-helper", options: ["--members", "walkingTime,color", "--name", "TrailStyle"]),
        Use(id: "extract-navigation-closure", file: detail),
        Use(id: "extract-navigation-spec"),
        Use(id: "extract-pure-function", selection: ("func walkingTime", 1), options: ["--name", "walkingTimeText"]),
        Use(id: "extract-startup-steps", file: appDelegate),
        Use(id: "extract-storyboard-object", file: detail),
        Use(id: "extract-view"),
        Use(id: "extract-view-model", options: ["--variant", "all"]),
        Use(
            id: "fix-retain-cycle",
            fault: (
                "{ [weak self] in\n            self?.toggleFavorite(trail)\n        }", "{ self.toggleFavorite(trail) }"
            )),
        Use(id: "inject-dependency", options: ["--variant", "TrailStore"]),
        Use(id: "move-nested-type", selection: ("enum SortOrder", 1)),
        Use(id: "move-to-model", selection: ("func matches", 1)),
        Use(id: "move-to-type", options: ["--members", "walkingTime", "--to", "store"]),
        Use(id: "register-in-container", file: detail),
        Use(id: "slim-controller"),
        Use(id: "split-computation", selection: ("func sorted", 1)),
    ]

    @Test func everyRefactoringHasAUse() throws {
        let help = try runCarve(["apply", "--help"], in: .packageRoot).output
        let ids = try #require(help.groups(matching: "^IDs: (.*)").first)[1].split(separator: ", ").map(String.init)
        #expect(Self.uses.map(\.id).sorted() == ids.sorted())
    }

    @Test(arguments: uses)
    func givesItsDiff(use: Use) throws {
        var files = try FilePath.sampleApp.tree()
        if let fault = use.fault { files[use.file]?.replace(fault.old, with: fault.new) }
        var operand = use.file
        if let selection = use.selection {
            let index = try #require(files[use.file]?.lines.firstIndex { $0.contains(selection.start) })
            operand += ":\(index + 1)-\(index + selection.lineCount)"
        }
        let result = try withProject(files) { root in
            let run = try runCarve(["apply", use.id, operand] + use.options, in: root)
            try #require(run.exitCode == 0, "\(run.errors)")
            return try root.tree()
        }
        let diff = SampleDiff("refactorings/\(use.id).diff")
        if CaseSelection.isUpdating { try diff.rewrite(toGive: result) }
        if let mismatch = try diff.mismatch(with: result) { throw TestFailure(mismatch) }
    }
}
