import Foundation
import Refactorings
import SourceText
import TestSupport
import Testing

/// The examples in the documentation are excerpts of cases that run.
struct ManualTests {
    /// The lines of the first `diff` block after a page's link to the case, without those that mark a gap.
    private func excerpt(of casePath: String, in page: FilePath) throws -> [String]? {
        let lines = try page.read().lines
        guard let link = lines.firstIndex(where: { $0.contains(casePath) }) else { return nil }
        let block = lines[link...].drop(while: { $0 != "```diff" }).dropFirst().prefix(while: { $0 != "```" })
        return block.filter { $0 != "…" }
    }

    private func check(_ excerpt: [String], against casePath: String) throws {
        #expect(excerpt.count >= 4)
        let lines = try FilePath.packageRoot.appending("Tests/RefactoringTests/\(casePath)").read().lines
        var rest = lines.drop(while: { $0 != "-- diff --" })
        for line in excerpt {
            guard let index = rest.firstIndex(of: line) else {
                Issue.record("The diff of \(casePath) lacks this line, or has it earlier: \(line)")
                return
            }
            rest = rest[(index + 1)...]
        }
    }

    @Test(arguments: Registry.ids)
    func theManualShowsAnExcerptOfACase(id: String) throws {
        let casePath = "Cases/\(id)/manual.txt"
        let pages = try FilePath.packageRoot.appending("docs").descendants(withExtension: "md")
        let excerpts = try pages.compactMap { try excerpt(of: casePath, in: $0) }
        #expect(!excerpts.isEmpty)
        for lines in excerpts { try check(lines, against: casePath) }
    }

    @Test func theReadmeShowsAnExcerptOfACase() throws {
        let casePath = "Cases/extract-class/manual.txt"
        let lines = try excerpt(of: casePath, in: FilePath.packageRoot.appending("README.md"))
        try check(lines ?? [], against: casePath)
    }
}
