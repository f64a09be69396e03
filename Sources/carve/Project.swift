import Controllers
import Diagnostics
import Foundation
import Semantics
import SourceText
import Workspace

/// A project, read whole from disk: a controller's extensions and base classes may be anywhere in it.
struct Project {
    let root: FilePath
    let store: WorkspaceStore
    let analysis: Analysis
    /// Keeps other carves from writing for as long as this value lives.
    private let lock: FolderLock?

    /// Reads the project, settles an edit that was interrupted there, and tells of its skipped files.
    ///
    /// `isForWriting` makes it wait for other writers first, and then keep them out.
    init(root: FilePath, isForWriting: Bool = false) throws(Failure) {
        let store = WorkspaceStore(
            roots: [root], ruleCodes: Rules.codes, outerFolder: FileSystem.currentFolder,
            describedModules: Set(SDK.modules.map(\.name)))
        _ = Terminal.showingProgress("Reading", of: "files", stride: 50) { store.snapshot(progress: $0) }
        if let fault = store.settingsFaults.first {
            throw Failure(badInput: fault.description(spelling: Terminal.spell))
        }
        var recoveries = store.recoverInterruptedEdits()
        if isForWriting {
            lock = try Self.lock(store.topFolders.min() ?? root)
            store.needsScan = true
            _ = store.snapshot()
            if !recoveries.contains(where: \.hasFailed) { recoveries += store.recoverInterruptedEdits(holding: lock) }
        } else {
            lock = nil
        }
        for recovery in recoveries { Terminal.note(recovery.description(spelling: Terminal.spell)) }
        if isForWriting, recoveries.contains(where: \.hasFailed) { throw Failure("nothing was changed") }
        (self.root, self.store, analysis) = (root, store, Analysis(of: store.snapshot()))
        for problem in store.problems { Terminal.note(problem.description(spelling: Terminal.spell)) }
    }

    /// The user's Swift files at or below `paths`. It tells of a path that has none.
    func sourceFiles(at paths: [FilePath]) -> [SourceFile] {
        let scopes = paths.map(store.canonicalPath)
        let sources = analysis.snapshot.sourceFiles.filter {
            scopes.contains(where: $0.path.isInside) && store.covers($0.path)
        }
        for (path, scope) in zip(paths, scopes) where !sources.contains(where: { $0.path.isInside(scope) }) {
            let cause = store.covers(scope) ? "no Swift file to check" : "left out by `exclude` or by default"
            Terminal.note("\(Terminal.spell(path)): \(cause)")
        }
        return sources
    }

    /// The path that an operand names, and the root of the project around it.
    static func locate(_ operand: String) throws(Failure) -> (path: FilePath, root: FilePath) {
        let current = FileSystem.currentFolder
        let given = current.appending(operand)
        guard !operand.isEmpty else { throw Failure(misuse: "a path is empty") }
        guard let kind = FileSystem.status(of: given)?.kind else {
            throw Failure(misuse: "\(operand): \(FileSystem.lastError)")
        }
        // A link to a file belongs to the project that has the link.
        let folder = FileSystem.resolvingLinks(in: kind == .folder ? given : given.parent)
        let path = kind == .folder ? folder : folder.appending(given.name)
        if let root = projectRoot(of: folder) { return (path, root) }
        if folder.lineage.prefix(while: \.canBeProjectRoot).contains(current) {
            return (path, current)
        }
        return (path, kind == .folder || folder.canBeProjectRoot ? folder : path)
    }

    private static func lock(_ folder: FilePath) throws(Failure) -> FolderLock {
        let lock = FolderLock(on: folder) {
            guard ProcessInfo.processInfo.environment[Verification.variable] == nil else { return false }
            Terminal.note("waiting for another carve that is writing in \(Terminal.spell(folder))")
            return true
        }
        guard let lock else { throw Failure("an edit of \(Terminal.spell(folder)) is being verified") }
        return lock
    }
}
