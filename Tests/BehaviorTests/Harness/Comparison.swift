import SourceText
import TestSupport

/// Two versions of an app, which should behave alike.
struct Comparison: Sendable {
    let before: Program
    let after: Program
    /// The controller that only the second version releases.
    var leak: String?

    /// Builds all the comparisons together, and gives for each the trace that both versions left, or why there is none.
    static func run<Key: Sendable>(
        _ comparisons: [Key: Result<Comparison, any Error>]
    ) async throws -> [Key: Result<String, any Error>] {
        let programs = comparisons.values.compactMap { try? $0.get() }.flatMap { [$0.before, $0.after] }
        let runs = try await Batch.run(Set(programs))
        return comparisons.mapValues { comparison in Result { try comparison.get().commonTrace(in: runs) } }
    }

    private func commonTrace(in runs: [Program: Batch.Run]) throws -> String {
        func trace(of program: Program, _ moment: String) throws -> String {
            switch runs[program] ?? .failure(TestFailure("it did not run.")) {
            case .success(let trace): return trace
            case .failure(let failure): throw TestFailure("\(moment) the edit, \(failure)")
            }
        }
        var old = try trace(of: before, "Before")
        let new = try withoutAddedLifetimes(in: trace(of: after, "After"))
        if let leak {
            guard old.lines.contains("\(leak) is alive") else {
                throw TestFailure("Before the edit, \(leak) does not leak.")
            }
            old = old.replacing("\(leak) is alive", with: "\(leak) is released")
        }
        if let changes = new.changes(since: old) {
            throw TestFailure("The trace after the edit (+) is not the one before (-):\n\(changes)")
        }
        return old
    }

    /// The old version has no lines for a class that the edit adds. They are kept only if one leaks, to fail the case.
    private func withoutAddedLifetimes(in trace: String) throws -> String {
        try after.classes.subtracting(before.classes).reduce(trace) { trace, name in
            let lastReport = try trace.groups(matching: #"(?:^\w+ is (?:alive|released)\n)*\z"#).first?[0] ?? ""
            guard !lastReport.lines.contains("\(name) is alive") else { return trace }
            return try trace.replacing(pattern: #"^\#(name) is (?:alive|released)\n"#) { _ in "" }
        }
    }
}

extension String {
    /// The hunks that lead here from `old`, or nil if the two have the same lines.
    func changes(since old: String) -> String? {
        guard lines != old.lines else { return nil }
        return unifiedDiff(from: SourceText(old), to: SourceText(self), path: "").lines.dropFirst(2)
            .joined(separator: "\n")
    }
}
