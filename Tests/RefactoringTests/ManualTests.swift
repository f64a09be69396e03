import Foundation
import Refactorings
import SourceText
import TestSupport
import Testing

/// The examples in the documentation are the ones that run.
struct ManualTests {
    private func text(of path: String) throws -> String {
        try String(contentsOfFile: FilePath.packageRoot.appending(path).string, encoding: .utf8)
    }

    @Test(arguments: Registry.ids)
    func theManualShowsTheDiffOfACase(id: String) throws {
        let expectation = try text(of: "Tests/RefactoringTests/Cases/\(id)/manual.txt").components(
            separatedBy: "-- diff --\n")
        let diff = try #require(expectation.dropFirst().first).drop { $0 != "\n" }
        let pages = try ["refactorings", "logic", "navigation", "screens", "features", "slimming"].map {
            try text(of: "docs/\($0).md")
        }
        #expect(pages.contains { $0.contains("```diff\(diff)```") })
    }
}
