import Controllers
import Diagnostics
import Editing
import Semantics
import SourceText
import Syntax
import Workspace

/// Mends, as one edit, every retain cycle that is reported in some files.
package struct CycleRepair: Sendable {
    /// Each round mends the closures that lay inside those of the last.
    private static let mostRounds = 8

    package private(set) var edit = WorkspaceEdit.none
    package private(set) var mendedCount = 0
    /// Why each of the others is left.
    package private(set) var refusals: [Refusal] = []

    package init(in paths: [FilePath], analysis start: Analysis, settings: Settings) throws(Refusal) {
        var (analysis, paths) = (start, paths)
        var left: [FilePath: [Refusal]] = [:]
        for _ in 0..<Self.mostRounds {
            let outcomes = paths.parallelMap { [analysis] in Self.fixes(at: $0, in: analysis, settings: settings) }
            for (path, outcome) in zip(paths, outcomes) { left[path] = outcome.refusals }
            let fixes = outcomes.flatMap(\.fixes)
            guard !fixes.isEmpty else { break }
            let round = try Self.edit(for: fixes, in: analysis)
            mendedCount += fixes.reduce(0) { $0 + $1.count }
            edit = edit.followed(by: round)
            analysis = try EditCheck(of: round, in: analysis).after
            paths = round.changes.map(\.path)
        }
        refusals = left.sorted { $0.key < $1.key }.flatMap(\.value)
    }

    private static func fixes(at path: FilePath, in analysis: Analysis, settings: Settings) -> (
        fixes: [WeakCaptures], refusals: [Refusal]
    ) {
        guard let file = analysis.snapshot.sourceFile(at: path) else { return ([], []) }
        let reported = Rules.findings(in: file, analysis: analysis, settings: settings, codes: [Rules.retainCycleCode])
            .map(\.range)
        guard !reported.isEmpty else { return ([], []) }
        var (fixes, refusals) = ([WeakCaptures](), [Refusal]())
        for controller in analysis.controllers(in: file).map(\.controller.type.symbol).uniqued().compactMap(
            analysis.controller)
        {
            let graph = MemberGraph(of: controller, in: analysis)
            let cycles = controller.type.members.filter { $0.node.tree === file.tree }
                .flatMap { analysis.retainCycles(in: $0, of: controller) }.filter {
                    reported.contains($0.site.findingRange)
                }
            var mended: [Node] = []
            for cycle in cycles.sorted(by: { $0.value.range.lowerBound < $1.value.range.lowerBound })
            where !mended.contains(where: { $0.contains(cycle.value) }) {
                do {
                    try graph.checkThatSourcesAreSound()
                    let fix = try WeakCaptures(for: [cycle], in: graph)
                    _ = try edit(for: [fix], in: analysis)
                    fixes.append(fix)
                    mended.append(cycle.value)
                } catch {
                    refusals.append(error)
                }
            }
        }
        return (fixes, refusals)
    }

    private static func edit(for fixes: [WeakCaptures], in analysis: Analysis) throws(Refusal) -> WorkspaceEdit {
        var builder = EditBuilder(for: analysis.snapshot)
        for fix in fixes { fix.write(into: &builder) }
        let edit = try EditCheck(of: builder.finish(), in: analysis).verifiedEdit()
        return try edit.changes.first.map { change throws(Refusal) in
            try BuildCheck(snapshot: analysis.snapshot, home: change.path).approving(edit)
        } ?? edit
    }
}
