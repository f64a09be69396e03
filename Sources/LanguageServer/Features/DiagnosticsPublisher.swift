import Controllers
import Diagnostics
import JSONRPC
import SourceText
import Workspace

/// Keeps the editor's diagnostics current: every finding of an open file, and the warnings and errors of the others.
///
/// It works in idle time and gives way to any message, so fast typing is answered once and requests hardly wait.
final class DiagnosticsPublisher {
    /// The pause in typing, in seconds, after which the other files are examined.
    private static let typingPause = 0.15

    private let workspace: EditorWorkspace
    private var published: [FilePath: (uri: String, diagnostics: [JSON])] = [:]
    /// Documents that were opened or changed, which get an answer even if it is the same.
    private var owed: Set<FilePath> = []
    /// What the findings are of.
    private var snapshot: Snapshot?
    private var settings: [FilePath: Settings] = [:]
    private var openPaths: Set<FilePath> = []
    /// What advice was last asked for.
    private weak var advised: Snapshot?
    private var advisedPaths: Set<FilePath> = []
    private var unexamined: Set<FilePath> = []

    init(workspace: EditorWorkspace) {
        self.workspace = workspace
    }

    func owe(_ path: FilePath?) {
        if let path { owed.insert(path) }
    }

    func publishOwed() {
        if !owed.isEmpty { examine(owed.sorted(), in: refresh()) { true } }
    }

    /// Publishes for the files whose findings have changed, for as long as the editor is quiet.
    func publishChanged() {
        let (analysis, connection) = (refresh(), workspace.client.connection)
        guard !unexamined.isEmpty || advised !== snapshot || advisedPaths != openPaths,
            connection.isQuiet(for: Self.typingPause)
        else { return }
        (advised, advisedPaths) = (snapshot, openPaths)
        workspace.adviser.refresh(in: workspace) { [self] in unexamined.insert($0) }
        examine(unexamined.intersection(openPaths).sorted(), in: analysis) { connection.isQuiet() }
        examine(unexamined.sorted(), in: analysis) { connection.isQuiet() }
    }

    /// Brings the workspace up to date, and notes which files that may concern.
    private func refresh() -> Analysis {
        let current = workspace.analysis()
        let (currentSettings, currentlyOpen) = (workspace.store.settingsByRoot, Set(workspace.documents.keys))
        if current.snapshot !== snapshot || currentSettings != settings {
            let concerned = currentSettings == settings ? snapshot.flatMap(current.filesToExamine) : nil
            unexamined.formUnion(concerned ?? Set(current.snapshot.sourceFiles.map(\.path)).union(published.keys))
        }
        unexamined.formUnion(currentlyOpen.symmetricDifference(openPaths))
        (snapshot, settings, openPaths) = (current.snapshot, currentSettings, currentlyOpen)
        return current
    }

    private func examine(_ paths: [FilePath], in analysis: Analysis, while isWanted: @escaping @Sendable () -> Bool) {
        let jobs = paths.map {
            (
                file: workspace.usersFile(at: $0, in: analysis), settings: workspace.store.settings(for: $0),
                isOpen: openPaths.contains($0), advisor: workspace.adviser.advisor(at: $0)
            )
        }
        let results = jobs.parallelMap(while: isWanted) { job in
            job.file.map {
                Rules.findings(
                    in: $0, analysis: analysis, settings: job.settings, onlySerious: !job.isOpen, advisor: job.advisor)
            } ?? []
        }
        for (path, findings) in zip(paths, results) {
            publish(findings.map { diagnostic(for: $0, at: path, in: analysis.snapshot) }, at: path)
            unexamined.remove(path)
        }
    }

    private func publish(_ diagnostics: [JSON], at path: FilePath) {
        let previous = published[path]
        guard owed.remove(path) != nil || diagnostics != previous?.diagnostics ?? [] else { return }
        let uri = workspace.uri(of: path)
        if let previous, FilePath(uri: previous.uri) != FilePath(uri: uri) {
            // To the editor, the file under another link is another file.
            send(["uri": .string(previous.uri), "diagnostics": []])
        }
        var params: JSON = ["uri": .string(uri), "diagnostics": .array(diagnostics)]
        if let version = workspace.documents[path]?.version, version != .null { params["version"] = version }
        send(params)
        published[path] = diagnostics.isEmpty ? nil : (uri, diagnostics)
    }

    private func send(_ params: JSON) {
        workspace.client.connection.notify("textDocument/publishDiagnostics", params)
    }

    private func diagnostic(for finding: Finding, at path: FilePath, in snapshot: Snapshot) -> JSON {
        func range(_ offsets: Range<Int>, at path: FilePath) -> JSON {
            workspace.positions(in: snapshot.files[path]?.text ?? SourceText(""), at: path).range(of: offsets)
        }

        var diagnostic: JSON = [
            "range": range(finding.range, at: path), "severity": finding.severity.json, "source": "carve",
            "code": .string(finding.code), "message": .string(finding.message),
        ]
        if let cure = finding.cure { diagnostic["data"] = ["cure": .string(cure)] }
        if workspace.client.takesRelatedInformation, !finding.notes.isEmpty {
            let related = finding.notes.map { note -> JSON in
                let location: JSON = [
                    "uri": .string(workspace.uri(of: note.path)), "range": range(note.range, at: note.path),
                ]
                return ["location": location, "message": .string(note.message)]
            }
            diagnostic["relatedInformation"] = .array(related)
        }
        return diagnostic
    }
}

extension Severity {
    fileprivate var json: JSON {
        switch self {
        case .error: 1
        case .warning: 2
        case .information: 3
        case .hint: 4
        }
    }
}
