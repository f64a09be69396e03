import Diagnostics
import SourceText
import Workspace

/// `carve check`.
enum Check: Command {
    static let name = "check"
    static let flags: Set = ["--all"]
    static let options: Set = ["--format"]
    static let help = """
        Usage: carve check [PATH...] [--all] [--format text]

        Reports on the view controllers in each file or folder, or in the current folder.
        A path is analysed together with the rest of its project.

          --all            Show information and hints too, not only warnings and errors
          --format text    path:line:column: severity: message [code]

        Exits with 0 when clean, 1 on warnings or errors, and 2 on misuse.
        """

    static func run(_ arguments: Arguments) throws(Failure) -> ExitCode {
        let formatName = arguments.values["--format"] ?? ReportFormat.text.rawValue
        guard let format = ReportFormat(rawValue: formatName) else {
            let known = ReportFormat.allCases.map(\.rawValue).joined(separator: ", ")
            throw Failure(misuse: "unknown format `\(formatName)` (there is: \(known))")
        }
        let places = try (arguments.operands.isEmpty ? ["."] : arguments.operands).map(Project.locate)
        var reports: [FilePath: [ReportedFinding]] = [:]
        // A file in two nested projects is judged by the inner one, which sorts later.
        for (root, places) in Dictionary(grouping: places, by: \.root).sorted(by: { $0.key < $1.key }) {
            reports.merge(findings(at: places.map(\.path), in: Project(root: root))) { _, inner in inner }
        }
        let all = reports.sorted { $0.key < $1.key }.flatMap(\.value)
        let serious = all.filter(\.finding.severity.isWarningOrError)
        try Terminal.output(format.report(of: arguments.flags.contains("--all") ? all : serious))
        return serious.isEmpty ? .success : .failure
    }

    private static func findings(at paths: [FilePath], in project: Project) -> [(FilePath, [ReportedFinding])] {
        let (analysis, settings) = (project.analysis, project.store.settings(for: project.root))
        let sources = analysis.snapshot.sourceFiles
        let scopes = paths.map(project.store.canonicalPath)
        for (path, scope) in zip(paths, scopes) where !sources.contains(where: { $0.path.isInside(scope) }) {
            let cause = project.store.covers(scope) ? "no Swift file to check" : "left out by `exclude` or by default"
            Terminal.note("\(Terminal.spell(path)): \(cause)")
        }
        return sources.filter { scopes.contains(where: $0.path.isInside) }.parallelMap { file in
            let findings = Rules.findings(in: file, analysis: analysis, settings: settings)
            return (file.path, findings.map { ReportedFinding($0, in: file) })
        }
    }
}
