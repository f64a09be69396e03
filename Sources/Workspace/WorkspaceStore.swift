import JSONRPC
import SourceText

/// The workspace as it changes: the files on disk, the editor's buffers over them, and the settings.
///
/// Changes are only noted; the work is done by the next call of `snapshot`. It is for use by one thread.
package final class WorkspaceStore {
    /// Given how many files there are to read, gives what to tell how many are done.
    package typealias ProgressSource = (_ total: Int) -> (@Sendable (_ done: Int) -> Void)?

    /// The folders or lone files to read, without symbolic links.
    package var rootPaths: [FilePath] { didSet { needsScan = true } }
    /// The editor's settings, weakest first. They override each root's file.
    package var overrides: [JSON] = [] { didSet { needsScan = true } }
    /// Whether the next snapshot looks at the disk first.
    package var needsScan = true

    private let ruleCodes: [String]
    /// Innermost first.
    private var roots: [Root] = []
    private var discovery = Discovery(roots: [])
    private var settingsProblems: [Problem] = []
    private var disk: [FilePath: DiskFile] = [:]
    private var buffers: [FilePath: SourceText] = [:]
    private var outdated: Set<FilePath> = []
    private var latest = Snapshot(files: [:])

    package init(roots: [FilePath], ruleCodes: [String]) {
        rootPaths = roots
        self.ruleCodes = ruleCodes
    }

    /// The workspace now. It is the same object for as long as no file's text changes.
    package func snapshot(progress: ProgressSource? = nil) -> Snapshot {
        if needsScan { scan() }
        if !outdated.isEmpty { updateFiles(progress: progress) }
        return latest
    }

    /// Lays an editor's text over a file, which need not be on disk. `nil` takes it off.
    package func setBuffer(_ text: SourceText?, at path: FilePath) {
        if (text == nil) != (buffers[path] == nil) { needsScan = true }
        buffers[path] = text
        outdated.insert(path)
    }

    /// The settings for a file, as of the last snapshot.
    package func settings(for path: FilePath) -> Settings {
        root(of: path)?.settings ?? Settings()
    }

    /// The settings of each root, as of the last snapshot.
    package var settingsByRoot: [FilePath: Settings] {
        Dictionary(roots.map { ($0.path, $0.settings) }) { first, _ in first }
    }

    /// What is wrong with the settings and the files of the last snapshot.
    package var problems: [Problem] {
        let skipped = latest.files.values.compactMap { file in
            file.fault.map { Problem(skipping: file.path, because: $0) }
        }
        return settingsProblems
            + (discovery.problems + skipped).sorted { $0.path?.string ?? "" < $1.path?.string ?? "" }
    }

    /// The name under which snapshots know a file, whichever links `path` goes through.
    package func canonicalPath(of path: FilePath) -> FilePath {
        let real = FileSystem.resolvingLinks(in: path)
        guard discovery.files[real] == nil, let link = discovery.links.first(where: { real.isInside($0.target) }) else {
            return real
        }
        return link.path.appending(real.relative(to: link.target))
    }

    /// Whether `path` is in a root and neither in a skipped folder nor excluded, as of the last snapshot.
    package func covers(_ path: FilePath) -> Bool {
        root(of: path)?.leavesOut(path) == false
    }

    /// Whether one of `paths` looks different on disk than at the last scan. It costs one system call for each.
    package func hasChangedOnDisk(_ paths: some Sequence<FilePath>) -> Bool {
        paths.contains { buffers[$0] == nil && covers($0) && FileSystem.status(of: $0) != discovery.files[$0] }
    }

    /// Whether a new file could take `path` without harm to a file, a link or a buffer.
    package func isFree(_ path: FilePath) -> Bool {
        buffers[path] == nil && FileSystem.status(of: path, followingLinks: false) == nil
    }

    private func root(of path: FilePath) -> Root? {
        roots.first { path.isInside($0.path) }
    }

    private func scan() {
        needsScan = false
        loadRoots()
        discovery = Discovery(roots: roots)
        outdated.formUnion(buffers.keys)
        outdated.formUnion(latest.files.keys.lazy.filter { self.discovery.files[$0] == nil })
        for (path, status) in discovery.files where disk[path]?.isCurrent(at: status) != true { outdated.insert(path) }
    }

    private func loadRoots() {
        let strays = buffers.keys.filter { path in
            WorkspaceFile.Kind(of: path) != nil && !rootPaths.contains(where: path.isInside)
        }
        // A library's source that the user jumped to is not worth reading its whole checkout for.
        let adopted = strays.map {
            Root.dependencyFolders.isDisjoint(with: $0.components) ? projectRoot(of: $0) ?? $0 : $0
        }
        settingsProblems = []
        roots = Set(rootPaths + adopted).sorted(by: >).map { path in
            var reader = SettingsReader(ruleCodes: ruleCodes)
            reader.readFile(in: path)
            for json in overrides where json != .null && json != [] { reader.read(json, from: nil) }
            settingsProblems += reader.problems.filter { !settingsProblems.contains($0) }
            return Root(path: path, settings: reader.settings)
        }
    }

    private func updateFiles(progress: ProgressSource?) {
        // Largest first, so that no core is left alone with a big file at the end.
        let updates = outdated.map(update).sorted { $0.status?.size ?? 0 > $1.status?.size ?? 0 }
        outdated = []
        let results = updates.parallelMap(progress: progress?(updates.count)) { $0.run() }
        var changes: [FilePath: WorkspaceFile?] = [:]
        for (update, result) in zip(updates, results) {
            disk[update.path] = result.disk
            let isGone = update.parsed != nil && update.status == nil && update.buffer == nil
            guard isGone || result.replacement != nil else { continue }
            changes[update.path] = .some(result.replacement)
        }
        if !changes.isEmpty { latest = latest.applying(changes) }
    }

    private func update(of path: FilePath) -> FileUpdate {
        FileUpdate(
            path: path, status: discovery.files[path], lastRead: disk[path],
            buffer: buffers[path].flatMap { covers(path) ? $0 : nil }, parsed: latest.files[path])
    }
}
