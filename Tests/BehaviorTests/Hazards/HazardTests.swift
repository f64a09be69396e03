import Foundation
import Refactorings
import SourceText
import TestSupport
import Testing
import Workspace

/// Applies every action that generated apps are offered, and runs them before and after. `README.md` tells more.
@Suite(.needsUIKitDouble)
struct HazardTests {
    /// A run goes on until it has an edit from each.
    private static let required: Set = [
        "extract-actions", "extract-child-controller", "extract-class", "extract-function", "move-to-type",
        "extract-coordinator", "extract-extension",
        "extract-navigation-closure", "extract-navigation-spec", "extract-pure-function", "extract-startup-steps",
        "extract-view", "extract-view-model", "inject-dependency", "move-to-model", "split-computation",
    ]
    /// Ending a cycle is meant to change the trace.
    private static let refactorings = Set(Registry.ids).subtracting(["fix-retain-cycle"])
    private static let caseFolder = FilePath.packageRoot.appending(".build/hazards")

    private let source = ProcessInfo.processInfo.environment["CARVE_HAZARD_BINARY"].map(EditSource.binary) ?? .package

    @Test func everyEditKeepsTheTrace() async throws {
        let trials = try await offloading(chooseTrials)
        var faults: [Fault] = []
        for start in stride(from: 0, to: trials.count, by: 250) {
            faults += try await Trial.run(Array(trials.dropFirst(start).prefix(250))).compactMap { $0 }
        }
        print(summary(of: trials, faults: faults))
        try await report(faults)
    }

    private func chooseTrials() throws -> [Trial] {
        let (firstSeed, edits) = (try setting("SEED"), try setting("EDITS"))
        if let firstSeed, edits == nil {
            let trials = try Trial.all(seed: firstSeed, from: source, of: Self.refactorings)
            guard !trials.isEmpty else { throw TestFailure("The app of seed \(firstSeed) is offered nothing.") }
            return trials
        }
        let (count, scenarios) = (edits ?? 36, try Templates.shared.get().scenarios.count)
        var (trials, missing) = ([Trial](), Self.required)
        var (seed, idleRounds) = (firstSeed ?? 0, 0)
        while trials.count < count || !missing.isEmpty {
            let wanted = trials.count < count ? Self.refactorings : missing
            let before = trials.count
            let apps = Array(seed..<seed + scenarios).parallelMap { [source] seed in
                Result { try Trial.all(seed: seed, from: source, of: wanted) }
            }
            for app in apps {
                trials += try app.get().filter { trials.count < count || missing.contains($0.offer.refactoring) }
                missing.subtract(try app.get().map(\.offer.refactoring))
            }
            seed += scenarios
            idleRounds = trials.count == before ? idleRounds + 1 : 0
            guard idleRounds < 20 else { throw TestFailure("No app up to seed \(seed) is offered \(wanted.sorted()).") }
        }
        return trials
    }

    private func summary(of trials: [Trial], faults: [Fault]) -> String {
        let rows = Dictionary(grouping: trials, by: \.offer.refactoring).sorted { $0.key < $1.key }.map { id, trials in
            let kinds = Dictionary(grouping: faults.filter { $0.trial.offer.refactoring == id }, by: \.kind)
            let counts = Fault.Kind.allCases.compactMap { kind in kinds[kind].map { ", \($0.count) \(kind)" } }
            return "  \(id): \(trials.count) edits\(counts.joined())"
        }
        let apps = Set(trials.map(\.app.seed)).count
        return (["\(faults.count) faults in \(trials.count) edits of \(apps) apps"] + rows).joined(separator: "\n")
    }

    /// Records one issue for each app, refactoring and kind of fault. Shrinking is slow, so only the first ones get it.
    private func report(_ faults: [Fault]) async throws {
        func name(of fault: Fault) -> String {
            "\(fault.trial.offer.refactoring)/seed-\(fault.trial.app.seed)-\(fault.kind).txt"
        }
        var (names, counts) = (Set<String>(), [String: Int]())
        var (first, later) = ([Fault](), [Fault]())
        let limit = try setting("SHRINK") ?? 1
        for fault in faults where names.insert(name(of: fault)).inserted {
            let refactoring = fault.trial.offer.refactoring
            counts[refactoring, default: 0] += 1
            if counts[refactoring, default: 0] <= limit { first.append(fault) } else { later.append(fault) }
        }
        for (index, fault) in (try await first.shrunk(with: source) + later).enumerated() {
            let file = Self.caseFolder.appending(name(of: fault))
            try file.write(fault.caseText)
            let text = index < first.count ? "\n" + fault.caseText : ""
            Issue.record("CARVE_HAZARD_SEED=\(fault.trial.app.seed) fails. The case is in \(file.string)\(text)")
        }
    }

    private func setting(_ name: String) throws -> Int? {
        try ProcessInfo.processInfo.environment["CARVE_HAZARD_\(name)"].map { text in
            guard let number = UInt32(text) else { throw TestFailure("CARVE_HAZARD_\(name) is not a whole number.") }
            return Int(number)
        }
    }
}
