import Naming
import SourceText
import Workspace

/// Holds the findings of a check against the baseline that the command line names, or else each project's own.
struct BaselineKeeper {
    private struct Scope {
        var file: BaselineFile
        var paths: [FilePath] = []
    }

    /// The one of the command line.
    private let given: BaselineFile?
    private let isAccepting: Bool
    private let isTightening: Bool
    private var scopes: [FilePath: Scope] = [:]
    /// The baseline of each checked file that has one.
    private var owners: [FilePath: FilePath] = [:]

    init(_ arguments: Arguments) throws(Failure) {
        let (reading, writing) = (arguments.values["--baseline"], arguments.values["--write-baseline"])
        (isAccepting, isTightening) = (writing != nil, arguments.flags.contains("--tighten-baseline"))
        guard !isAccepting || (reading == nil && !isTightening) else {
            throw Failure(
                misuse:
                    "`\(isTightening ? "--tighten-baseline" : "--baseline")` and `--write-baseline` exclude each other")
        }
        given = try (reading ?? writing).map { operand throws(Failure) in
            try BaselineFile(at: operand, mayBeMissing: reading == nil)
        }
    }

    /// Notes the files that were checked at some paths of a project.
    mutating func assign(_ files: [FilePath], at paths: [FilePath], toBaselineOf project: Project) throws(Failure) {
        let own = project.store.settings(for: project.root).baselinePath.map {
            Terminal.spell(project.root.appending($0))
        }
        let file =
            if given != nil { given } else {
                try own.map { path throws(Failure) in try BaselineFile(at: path, mayBeMissing: false) }
            }
        guard file != nil || !isTightening else {
            throw Failure(misuse: "`--tighten-baseline` needs `--baseline`, or `baseline.path` in \(Settings.fileName)")
        }
        for checked in files { owners[checked] = file?.path }
        if let file { scopes[file.path, default: Scope(file: file)].paths += paths }
    }

    /// Updates the baselines if that was asked for, tells of stale entries, and gives the findings that none accepts.
    func excess(of findings: [ReportedFinding]) throws(Failure) -> [ReportedFinding] {
        var excess = findings.filter { owners[$0.place.path] == nil }
        for (path, scope) in scopes.sorted(by: { $0.key < $1.key }) {
            var file = scope.file
            let own = findings.filter { owners[$0.place.path] == path }
            // A file that is gone has lost its findings, wherever it was.
            func isChecked(_ source: FilePath) -> Bool {
                scope.paths.contains(where: source.isInside) || owners[source] == path
                    || FileSystem.status(of: source) == nil
            }
            let name = Terminal.spell(path)
            if isAccepting {
                file.baseline.accept(own, isChecked: isChecked)
                try file.save()
                Terminal.note("\(name) accepts \(own.count.counting("finding"))")
            } else if isTightening {
                file.baseline.tighten(to: own, isChecked: isChecked)
                let changed = scope.file.baseline.entries.count { !file.baseline.entries.contains($0) }
                if changed > 0 { try file.save() }
                Terminal.note("tightened \(changed) of the entries of \(name)")
            }
            for (entry, size) in file.baseline.staleEntries(for: own, isChecked: isChecked) {
                let change = size.map { "has shrunk from \(entry.size) to \($0)" } ?? "is gone"
                Terminal.note(
                    "\(name) is stale: `\(entry.identity.code)` of `\(entry.identity.controller)` \(change); run with `--tighten-baseline`"
                )
            }
            excess += file.baseline.excess(of: own, isChecked: isChecked)
        }
        return excess
    }
}
