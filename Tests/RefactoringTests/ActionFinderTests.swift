import Controllers
import Refactorings
import SourceText
import TestSupport
import Testing
import Workspace

struct ActionFinderTests {
    @Test func interruptedPlanningLeavesNoWrongAnswerBehind() throws {
        let analysis = Analysis(of: .inMemory(try FilePath.sampleApp.tree()))
        let file = try #require(analysis.snapshot.sourceFile(at: FilePath("/App/Trails/TrailListViewController.swift")))
        let request = ActionRequest(file: file, range: try #require(analysis.controllerNames(in: file).first).range)
        let titles = Registry.actions(for: request, in: analysis).map(\.title)
        try #require(titles.count > 1)
        for allowed in titles.indices {
            let finder = ActionFinder(in: analysis)
            var asked = 0
            let partial = finder.actions(for: request) {
                asked += 1
                return asked <= allowed
            }
            #expect(partial == nil && asked == allowed + 1)
            #expect(finder.actions(for: request).map(\.title) == titles)
            #expect(finder.actions(for: request) { false }?.map(\.title) == titles)
        }
    }
}
