import Controllers
import Diagnostics
import JSONRPC
import Refactorings
import Semantics
import SourceText
import Workspace

/// The workspace in the editor's terms: folders, URIs, and open documents with versions.
final class EditorWorkspace {
    struct Document {
        let uri: String
        var version: JSON
        var text: SourceText
        /// False from a change that could not be understood until the editor sends the whole text again.
        var isInSync = true
    }

    /// How long a look at the disk is trusted, since many editors never tell of a change there.
    private static let scanLifetime = Duration.seconds(2)

    let client: Client
    let store = WorkspaceStore(roots: [], ruleCodes: Rules.codes, describedModules: Set(SDK.modules.map(\.name)))
    private(set) var documents: [FilePath: Document] = [:]
    let adviser = Adviser()
    var unsavedFiles = UnsavedFiles()

    /// Each folder as the editor spells it, and without symbolic links.
    private var folders: [(spelled: FilePath, real: FilePath)] = []
    private var latest: Analysis?
    private var latestFinder: ActionFinder?
    private var lastRecoveries: [String] = []
    private var lastScan = ContinuousClock.now
    private let progress: IndexProgress

    init(client: Client) {
        self.client = client
        progress = IndexProgress(client: client)
    }

    /// The analysis of the workspace as it is now. It waits for the index.
    func analysis() -> Analysis {
        if lastScan.duration(to: .now) > Self.scanLifetime { store.needsScan = true }
        let scans = store.needsScan
        _ = store.snapshot(progress: progress.begin)
        progress.end()
        if scans {
            recoverInterruptedEdits()
            lastScan = .now
        }
        let snapshot = store.snapshot()
        if let latest, latest.snapshot === snapshot { return latest }
        let analysis = Analysis(of: snapshot)
        latest = analysis
        return analysis
    }

    /// The plans for the workspace as it is now, which the menu and the hover share.
    func finder() -> ActionFinder {
        let analysis = analysis()
        let finder = latestFinder.flatMap { $0.analysis === analysis ? $0 : nil } ?? ActionFinder(in: analysis)
        latestFinder = finder
        return finder
    }

    /// A Swift file of `analysis`, unless that has it only because a project builds it.
    func usersFile(at path: FilePath, in analysis: Analysis) -> SourceFile? {
        store.covers(path) ? analysis.snapshot.sourceFile(at: path) : nil
    }

    /// One that cannot be settled is told once, and not at every scan.
    private func recoverInterruptedEdits() {
        let messages = store.recoverInterruptedEdits().map { $0.description(spelling: shortName) }
        for message in messages where !lastRecoveries.contains(message) { client.warn(message) }
        lastRecoveries = messages
    }

    // MARK: Names

    /// The file that a URI names. There is none for another scheme, such as `untitled:`.
    func path(of uri: String) -> FilePath? {
        if let open = documents.first(where: { $0.value.uri == uri }) { return open.key }
        // Where a link leads is known only from a first scan.
        if latest == nil { _ = analysis() }
        return FilePath(uri: uri).map(store.canonicalPath)
    }

    /// A file's URI in the editor's own spelling, or it would open the file a second time.
    func uri(of path: FilePath) -> String {
        if let document = documents[path] { return document.uri }
        guard let folder = folders.first(where: { path.isInside($0.real) }) else { return path.uri }
        return folder.spelled.appending(path.relative(to: folder.real)).uri
    }

    /// A file's path for a message.
    func shortName(of path: FilePath) -> String {
        folders.first { path.isInside($0.real) && path != $0.real }.map { path.relative(to: $0.real) } ?? path.string
    }

    func positions(in text: SourceText, at path: FilePath) -> PositionMap {
        let countsMark = documents[path].map { $0.text.contentStart > 0 } ?? false
        return PositionMap(text: text, encoding: client.positionEncoding, countsByteOrderMark: countsMark)
    }

    // MARK: Changes

    func changeFolders(adding added: [FilePath], removing removed: [FilePath]) {
        folders.removeAll { removed.contains($0.spelled) }
        folders += added.map { ($0, FileSystem.resolvingLinks(in: $0)) }
        store.rootPaths = folders.map(\.real)
    }

    func open(_ params: JSON) throws(ResponseError) -> FilePath? {
        let uri = try params.string(at: "textDocument", "uri")
        let text = SourceText(try params.string(at: "textDocument", "text"))
        guard let path = path(of: uri) else { return nil }
        update(Document(uri: uri, version: Self.version(in: params), text: text), at: path)
        return path
    }

    func change(_ params: JSON) throws(ResponseError) -> FilePath? {
        guard let path = path(of: try params.string(at: "textDocument", "uri")) else { return nil }
        guard var document = documents[path] else { throw ResponseError(.invalidParams, "The document is not open.") }
        documents[path]?.isInSync = false
        guard let changes = params["contentChanges"].array else {
            throw ResponseError(.invalidParams, "`contentChanges` must be an array.")
        }
        for change in changes {
            document.text = try applying(change, to: document.text)
            if change["range"] == .null { document.isInSync = true }
        }
        document.version = Self.version(in: params)
        update(document, at: path)
        return path
    }

    func close(_ params: JSON) throws(ResponseError) {
        if let path = path(of: try params.string(at: "textDocument", "uri")) { update(nil, at: path) }
    }

    /// Takes a watcher's events as a hint to look at the disk. A build's many events are none.
    func noteChanges(_ events: [JSON]) {
        let paths = events.lazy.compactMap { $0["uri"].string.flatMap(self.path) }
        if paths.contains(where: { $0.name == Settings.fileName || store.mayRead($0) }) { store.needsScan = true }
    }

    private func update(_ document: Document?, at path: FilePath) {
        documents[path] = document
        for followUp in document.map({ unsavedFiles.receive($0.text, at: path) }) ?? [] { client.warn(followUp) }
        if WorkspaceFile.Kind(of: path) != nil { store.setBuffer(document?.text, at: path) }
    }

    private func applying(_ change: JSON, to text: SourceText) throws(ResponseError) -> SourceText {
        let replacement = try change.string(at: "text")
        guard change["range"] != .null else { return SourceText(replacement) }
        let map = PositionMap(text: text, encoding: client.positionEncoding, countsByteOrderMark: text.contentStart > 0)
        var bytes = text.bytes
        bytes.replaceSubrange(try map.offsets(of: change["range"]), with: replacement.utf8)
        return SourceText(bytes: bytes)
    }

    private static func version(in params: JSON) -> JSON {
        params["textDocument"]["version"].integer.map(JSON.integer) ?? .null
    }
}
