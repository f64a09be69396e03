import Controllers
import Diagnostics
import Editing
import Naming
import Refactorings
import SourceText
import Workspace

/// `carve check`.
enum Check: Command {
    static let name = "check"
    static let flags: Set = ["--all", "--fix", "--dry-run", "--tighten-baseline", "--no-advice"]
    static let options: Set = ["--format", "--baseline", "--write-baseline", "--verify"]
    static let help = """
        Usage: carve check [PATH...] [--all] [--no-advice] [--format FORMAT]
                           [--baseline FILE] [--tighten-baseline | --write-baseline FILE]
                           [--fix [--dry-run | --verify COMMAND]]

        Reports on the view controllers in each file or folder, or in the current folder.
        A path is analysed together with the rest of its project.

          --all                    Show information and hints too, not only warnings and errors
          --no-advice              Plan no first step for massive controllers, which is faster
          --format FORMAT          text (the default), xcode, json, sarif or github
          --baseline FILE          Leave out the warnings and errors in FILE, unless they have grown.
                                   The default is `baseline.path` of the settings.
          --tighten-baseline       Drop and lower the baseline's entries to what there is now
          --write-baseline FILE    Accept the present warnings and errors into FILE
          --fix                    First mend every retain cycle, as one edit
          --dry-run                Print that edit as a unified diff, and nothing else
          --verify COMMAND         Run a build or tests after it, and restore every file if that fails

        Exits with 0 when clean, 1 on warnings or errors, and 2 on misuse or bad settings.
        """

    static func run(_ arguments: Arguments) throws(Failure) -> ExitCode {
        let format = try arguments.choice("--format", default: ReportFormat.text)
        var keeper = try BaselineKeeper(arguments)
        let isFixing = arguments.flags.contains("--fix")
        let mode = try EditWriter.Mode(arguments)
        guard isFixing || (!mode.isDryRun && mode.verification == nil) else {
            throw Failure(misuse: "`--dry-run` and `--verify` need `--fix`")
        }
        let places = try (arguments.operands.isEmpty ? ["."] : arguments.operands).map(Project.locate)
        let projects = Dictionary(grouping: places, by: \.root).mapValues { $0.map(\.path) }.sorted { $0.key < $1.key }
        for (root, paths) in projects where isFixing { try mendCycles(at: paths, root: root, mode: mode) }
        guard !mode.isDryRun else { return .success }

        var reports: [FilePath: [ReportedFinding]] = [:]
        var owners: [FilePath: (analysis: Analysis, settings: Settings)] = [:]
        // A file in two nested projects is judged by the inner one, which sorts later.
        for (root, paths) in projects {
            let project = try Project(root: root)
            let found = findings(at: paths, in: project, onlySerious: !arguments.flags.contains("--all"))
            for (path, _) in found { owners[path] = (project.analysis, project.store.settings(for: root)) }
            try keeper.assign(found.map(\.0), at: paths, toBaselineOf: project)
            reports.merge(found) { _, inner in inner }
        }
        let all = reports.sorted { $0.key < $1.key }.flatMap(\.value)
        let serious = try keeper.excess(of: all.filter(\.finding.severity.isWarningOrError))
        let others = all.filter { !$0.finding.severity.isWarningOrError }
        let advised =
            arguments.flags.contains("--no-advice")
            ? serious + others : adding(adviceTo: serious + others, from: owners)
        let shown = advised.sorted {
            ($0.place.path, $0.finding.range.lowerBound, $0.finding.code) < (
                $1.place.path, $1.finding.range.lowerBound, $1.finding.code
            )
        }
        try Terminal.output(format.report(of: shown))
        return serious.isEmpty ? .success : .failure
    }

    private static func findings(at paths: [FilePath], in project: Project, onlySerious: Bool) -> [(
        FilePath, [ReportedFinding]
    )] {
        let (analysis, settings) = (project.analysis, project.store.settings(for: project.root))
        return project.sourceFiles(at: paths).parallelMap { file in
            let findings = Rules.findings(in: file, analysis: analysis, settings: settings, onlySerious: onlySerious)
            return (
                file.path, findings.map { ReportedFinding($0, in: file, of: analysis.snapshot, settings: settings) }
            )
        }
    }

    /// Advice takes planning, so it is only for the warnings that a baseline lets through.
    private static func adding(
        adviceTo shown: [ReportedFinding], from owners: [FilePath: (analysis: Analysis, settings: Settings)]
    ) -> [ReportedFinding] {
        // The largest first, which leaves no core alone with one at the end.
        shown.sorted { $0.finding.size > $1.finding.size }.parallelMap { item in
            guard item.finding.code == Rules.massiveControllerCode, let (analysis, settings) = owners[item.place.path],
                let file = analysis.snapshot.sourceFile(at: item.place.path)
            else { return item }
            let findings = Rules.findings(in: file, analysis: analysis, settings: settings, codes: [item.finding.code])
            {
                $0.type.symbol.name == item.finding.controller ? ActionFinder(in: analysis).advice(for: $0) : nil
            }
            var advised = item
            advised.finding = findings.first { $0.range == item.finding.range } ?? item.finding
            return advised
        }
    }

    private static func mendCycles(at paths: [FilePath], root: FilePath, mode: EditWriter.Mode) throws(Failure) {
        let project = try Project(root: root, isForWriting: !mode.isDryRun)
        defer { withExtendedLifetime(project) {} }
        let repair = try Result { () throws(Refusal) in
            try CycleRepair(
                in: project.sourceFiles(at: paths).map(\.path), analysis: project.analysis,
                settings: project.store.settings(for: root))
        }.mapError(Failure.init).get()
        for refusal in repair.refusals { Terminal.note("left: \(refusal.reason)") }
        let writer = EditWriter(title: "Mend retain cycles", project: project, mode: mode)
        if repair.mendedCount > 0 { try writer.write(repair.edit) }
        if mode.isDryRun { try Terminal.output(Terminal.colored(diff: writer.diff(of: repair.edit))) }
        Terminal.note(
            "\(mode.isDryRun ? "would mend" : "mended") \(repair.mendedCount.counting("retain cycle")) in \(repair.edit.changes.count.counting("file"))"
        )
    }
}
