import Controllers
import Diagnostics
import Foundation
import SourceText
import Workspace

/// A project, read whole from disk: a controller's extensions and base classes may be anywhere in it.
struct Project {
    let root: FilePath
    let store: WorkspaceStore
    let analysis: Analysis

    /// Reads the project, and tells of its bad settings and skipped files.
    init(root: FilePath) {
        self.root = root
        store = WorkspaceStore(roots: [root], ruleCodes: Rules.codes)
        let snapshot = Terminal.showingProgress("Reading", of: "files", stride: 50) { [store] in
            store.snapshot(progress: $0)
        }
        analysis = Analysis(of: snapshot)
        for problem in store.problems { Terminal.note(problem.description(spelling: Terminal.spell)) }
    }

    /// The Swift files at or below `paths`. It tells of a path that has none.
    func sourceFiles(at paths: [FilePath]) -> [SourceFile] {
        let (sources, scopes) = (analysis.snapshot.sourceFiles, paths.map(store.canonicalPath))
        for (path, scope) in zip(paths, scopes) where !sources.contains(where: { $0.path.isInside(scope) }) {
            let cause = store.covers(scope) ? "no Swift file to check" : "left out by `exclude` or by default"
            Terminal.note("\(Terminal.spell(path)): \(cause)")
        }
        return sources.filter { scopes.contains(where: $0.path.isInside) }
    }

    /// The path that an operand names, and the root of the project around it.
    static func locate(_ operand: String) throws(Failure) -> (path: FilePath, root: FilePath) {
        let given = FileSystem.currentFolder.appending(operand)
        guard !operand.isEmpty else { throw Failure(misuse: "a path is empty") }
        guard let kind = FileSystem.status(of: given)?.kind else {
            throw Failure(misuse: "\(operand): \(FileSystem.lastError)")
        }
        // A link to a file belongs to the project that has the link.
        let folder = FileSystem.resolvingLinks(in: kind == .folder ? given : given.parent)
        let path = kind == .folder ? folder : folder.appending(given.name)
        if let root = projectRoot(of: folder) { return (path, root) }
        return (path, kind == .folder || folder.canBeProjectRoot ? folder : path)
    }
}
