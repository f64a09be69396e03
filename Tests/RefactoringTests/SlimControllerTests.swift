import Controllers
import Editing
import Foundation
import Refactorings
import SourceText
import TestSupport
import Testing
import Workspace

/// What holds for a chain as a whole. The cases show its edits.
struct SlimControllerTests {
    /// The progress that an observer was told of. Steps are tried on several threads.
    private final class Log: @unchecked Sendable {
        private let lock = NSLock()
        private var stored: [Double] = []

        var fractions: [Double] { lock.withLock { stored } }

        func observer(stoppingAfter limit: Int = .max) -> EditObserver {
            var observer = EditObserver()
            observer.isWanted = { self.fractions.count < limit }
            observer.onProgress = { _, fraction in self.lock.withLock { self.stored.append(fraction) } }
            return observer
        }
    }

    private static let cases = FixtureFile.selected.filter { $0.path.parent.name == SlimController.id }

    /// The action on the first controller of a file.
    private func action(in files: [String: String], at path: FilePath) throws -> Action? {
        let analysis = Analysis(of: .inMemory(files))
        let file = try #require(analysis.snapshot.sourceFile(at: path))
        let name = try #require(analysis.controllerNames(in: file).first)
        let request = ActionRequest(file: file, range: name.range, refactoring: SlimController.id)
        return Registry.actions(for: request, in: analysis).first
    }

    private func sampleAction() throws -> Action {
        try #require(
            try action(in: FilePath.sampleApp.tree(), at: FilePath("/App/Trails/TrailListViewController.swift")))
    }

    @Test(arguments: cases)
    func aSecondRunOffersNoEdit(file: FixtureFile) throws {
        let fixture = try file.load()
        guard case .edit(let edit) = try fixture.run() else { return }
        let second = try action(in: edit.applied(to: fixture.input.files), at: fixture.input.selection().path)
        #expect(second == nil || second?.refusal != nil)
    }

    @Test(arguments: [1, 5])
    func anEditThatIsNoLongerWantedStops(afterReports count: Int) throws {
        let (action, log) = (try sampleAction(), Log())
        #expect(throws: Refusal("It was cancelled, so nothing was changed.")) {
            try action.edit(watchedBy: log.observer(stoppingAfter: count))
        }
        #expect(log.fractions.count == count)
    }

    @Test func progressNeverDecreasesAndTheStepsAddUp() throws {
        let log = Log()
        let plan = try #require(try sampleAction().plan(watchedBy: log.observer()))
        #expect(Set(log.fractions).count > 2)
        #expect(log.fractions == log.fractions.sorted())
        #expect(log.fractions.allSatisfy { $0 >= 0 && $0 <= 1 })
        #expect(plan.steps.map(\.number) == Array(1...plan.steps.count))
        #expect(plan.steps.map(\.removedLines).reduce(0, +) == plan.linesBefore - plan.linesAfter)
    }

    @Test func aStepThatWouldChangeManyFilesIsReported() throws {
        let input = try FixtureFile(path: FixtureFile.folder.appending("slim-controller/many-other-files.txt")).load()
            .input
        let plan = try #require(try action(in: input.files, at: input.selection().path)?.plan())
        #expect(plan.omissions.map(\.reason).contains("It would change 4 other files of the app."))
    }
}
