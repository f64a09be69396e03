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
    /// What an observer was told. Steps are tried on several threads.
    private final class Log: @unchecked Sendable {
        struct Entries {
            var steps: [Step] = []
            var fractions: [Double] = []
            var ends: [(omissions: [Omission], before: Int, after: Int)] = []
        }

        private let lock = NSLock()
        private var stored = Entries()

        var entries: Entries { lock.withLock { stored } }

        func observer(stoppingAfter limit: Int = .max) -> EditObserver {
            var observer = EditObserver()
            observer.isWanted = { self.entries.steps.count < limit }
            observer.onStep = { step in self.lock.withLock { self.stored.steps.append(step) } }
            observer.onProgress = { _, fraction in self.lock.withLock { self.stored.fractions.append(fraction) } }
            observer.onFinish = { omissions, before, after in
                self.lock.withLock { self.stored.ends.append((omissions, before, after)) }
            }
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

    @Test(arguments: [1, 2])
    func anEditThatIsNoLongerWantedStops(afterSteps count: Int) throws {
        let (action, log) = (try sampleAction(), Log())
        #expect(throws: Refusal("It was cancelled, so nothing was changed.")) {
            try action.edit(watchedBy: log.observer(stoppingAfter: count))
        }
        #expect(log.entries.steps.count == count)
        #expect(log.entries.ends.isEmpty)
    }

    @Test func progressNeverDecreasesAndTheStepsAddUp() throws {
        let log = Log()
        _ = try sampleAction().edit(watchedBy: log.observer())
        let entries = log.entries
        #expect(Set(entries.fractions).count > 2)
        #expect(entries.fractions == entries.fractions.sorted())
        #expect(entries.fractions.allSatisfy { $0 >= 0 && $0 <= 1 })
        try #require(entries.ends.count == 1)
        #expect(entries.steps.map(\.removedLines).reduce(0, +) == entries.ends[0].before - entries.ends[0].after)
    }

    @Test func aStepThatWouldChangeManyFilesIsReported() throws {
        let input = try FixtureFile(path: FixtureFile.folder.appending("slim-controller/many-other-files.txt")).load()
            .input
        let log = Log()
        _ = try #require(try action(in: input.files, at: input.selection().path)).edit(watchedBy: log.observer())
        let reasons = log.entries.ends.flatMap(\.omissions).map(\.reason)
        #expect(reasons.contains("It would change 4 other files of the app."))
    }
}
