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
    /// The settings that could not be used, as of the last snapshot. The defaults stand in for them.
    package private(set) var settingsFaults: [Problem] = []

    private let ruleCodes: [String]
    private let outerFolder: FilePath?
    /// Innermost first.
    private var roots: [Root] = []
    /// A repository can be large, so it is not searched at every scan.
    private var surroundings: [FilePath: Surroundings] = [:]
    private var survey = Survey()
    private var unknownSettings: [Problem] = []
    private var cache = FileCache()
    private var dependencyReader: DependencyReader
    private var facts = DiskFacts()
    private var latest = Snapshot(files: [:])

    /// Projects are looked for in the roots' repositories, or else in `outerFolder` if that holds the root.
    ///
    /// `describedModules` are not looked for on the disk.
    package init(
        roots: [FilePath], ruleCodes: [String], outerFolder: FilePath? = nil, describedModules: Set<String> = []
    ) {
        dependencyReader = DependencyReader(leavingOut: describedModules)
        rootPaths = roots
        self.ruleCodes = ruleCodes
        self.outerFolder = outerFolder
    }

    /// The workspace now. It is the same object for as long as no file's text changes.
    package func snapshot(progress: ProgressSource? = nil) -> Snapshot {
        var changes: [FilePath: WorkspaceFile?] = [:]
        if needsScan {
            scan(progress: progress)
            for path in latest.files.keys where !survey.paths.contains(path) || cache.files[path] == nil {
                changes[path] = .some(nil)
            }
            cache.replaced.formUnion(survey.paths.lazy.filter { self.latest.files[$0] == nil })
        } else {
            cache.load(cache.outdated.filter(survey.paths.contains), statuses: survey.discovery.files)
        }
        for path in cache.replaced where survey.paths.contains(path) {
            if let file = cache.files[path] { changes[path] = file }
        }
        cache.replaced = []
        if !changes.isEmpty || facts != latest.facts { latest = latest.applying(changes, facts: facts) }
        return latest
    }

    /// Has the next snapshot look at the disk, and around the roots for projects that are new there.
    package func searchAgain() {
        (surroundings, needsScan) = ([:], true)
    }

    /// Lays an editor's text over a file, which need not be on disk. `nil` takes it off.
    package func setBuffer(_ text: SourceText?, at path: FilePath) {
        // A project's text decides which other files are read.
        let namesFiles = ![.swift, .interface].contains(WorkspaceFile.Kind(of: path))
        if namesFiles || (text == nil) != (cache.buffers[path] == nil) { needsScan = true }
        cache.setBuffer(text, at: path)
    }

    /// The settings for a file, as of the last snapshot.
    package func settings(for path: FilePath) -> Settings {
        survey.root(of: path)?.settings ?? Settings()
    }

    /// The settings of each root, as of the last snapshot.
    package var settingsByRoot: [FilePath: Settings] {
        Dictionary(roots.map { ($0.path, $0.settings) }) { first, _ in first }
    }

    /// What is wrong with the settings and the files of the last snapshot, but for the `settingsFaults`.
    package var problems: [Problem] {
        let skipped = latest.unusableFiles.compactMap { file in
            file.fault.map { Problem(skipping: file.path, because: $0) }
        }
        return unknownSettings
            + (survey.discovery.problems + skipped).sorted { $0.path?.string ?? "" < $1.path?.string ?? "" }
    }

    /// The folders whose files may be changed, as of the last snapshot: the repositories, or else the projects.
    package var topFolders: [FilePath] { survey.tops }

    /// Finishes or undoes each edit of the last snapshot's files whose writer was killed.
    ///
    /// `lock` is one that this process holds already.
    package func recoverInterruptedEdits(holding lock: FolderLock? = nil) -> [Recovery] {
        let above = roots.flatMap { $0.path.lineage.dropFirst() }.map { $0.appending(Journal.fileName) }
        let journals = Set(survey.discovery.journals + above).filter { !FileSystem.isMissing($0) }
        let recoveries = journals.sorted().compactMap { Recovery(of: $0, holding: lock) }
        if recoveries.contains(where: { !$0.hasFailed }) { needsScan = true }
        return recoveries
    }

    /// The name under which snapshots know a file, whichever links `path` goes through.
    package func canonicalPath(of path: FilePath) -> FilePath {
        let (real, discovery) = (FileSystem.resolvingLinks(in: path), survey.discovery)
        guard discovery.files[real] == nil, let link = discovery.links.first(where: { real.isInside($0.target) }) else {
            return real
        }
        return link.path.appending(real.relative(to: link.target))
    }

    /// Whether `path` is the user's own code in a root, as of the last snapshot. Only that gets findings and actions.
    package func covers(_ path: FilePath) -> Bool {
        guard let root = survey.root(of: path) else { return false }
        return survey.paths.contains(path) ? survey.facts.locks[path] == nil : !root.leavesOut(path)
    }

    /// Whether a change at `path` could show in the next snapshot.
    package func mayRead(_ path: FilePath) -> Bool { survey.paths.contains(path) || covers(path) }

    /// Whether one of `paths` looks different on disk than at the last scan. It costs one system call for each.
    package func hasChangedOnDisk(_ paths: some Sequence<FilePath>) -> Bool {
        paths.contains {
            cache.buffers[$0] == nil && mayRead($0) && FileSystem.status(of: $0) != survey.discovery.files[$0]
        }
    }

    /// Whether a new file could take `path` without harm to a file, a link or a buffer.
    package func isFree(_ path: FilePath) -> Bool {
        cache.buffers[path] == nil && FileSystem.status(of: path, followingLinks: false) == nil
    }

    private func scan(progress: ProgressSource?) {
        needsScan = false
        loadRoots()
        surroundings = Dictionary(
            uniqueKeysWithValues: roots.map(\.path).map {
                ($0, surroundings[$0] ?? Surroundings(of: $0, outerFolder: outerFolder))
            })
        survey = Survey(
            of: roots, surroundings: roots.compactMap { surroundings[$0.path] }, cache: &cache, progress: progress)
        cache.keep { [survey] in survey.paths.contains($0) || survey.candidates[$0] != nil }
        let files = survey.paths.compactMap { cache.files[$0] }
        facts = survey.facts
        facts.dependencies = dependencyReader.dependencies(
            importedBy: files.compactMap { if case .swift(let file) = $0.content { file } else { nil } },
            projects: files.compactMap(\.project?.path.parent).sorted(), roots: rootPaths)
    }

    private func loadRoots() {
        let strays = cache.buffers.keys.filter { path in
            WorkspaceFile.Kind(of: path) != nil && !rootPaths.contains(where: path.isInside)
        }
        // A library's source that the user jumped to is not worth reading its whole checkout for.
        let adopted = strays.map {
            Root.dependencyFolders.isDisjoint(with: $0.components) ? projectRoot(of: $0) ?? $0 : $0
        }
        (settingsFaults, unknownSettings) = ([], [])
        roots = Set(rootPaths + adopted).sorted(by: >).map { path in
            var reader = SettingsReader(ruleCodes: ruleCodes)
            reader.readFile(in: path)
            for json in overrides where json != .null && json != [] { reader.read(json, from: nil) }
            settingsFaults += reader.faults.filter { !settingsFaults.contains($0) }
            unknownSettings += reader.unknowns.filter { !unknownSettings.contains($0) }
            return Root(path: path, settings: reader.settings)
        }
    }
}
