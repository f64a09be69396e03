import Foundation
import SourceText

/// The folder of the project that `path` belongs to, if anything marks one.
///
/// The nearest `.carve.json` wins, since someone put it there to say so. Next is the nearest Xcode project or
/// workspace, since a repository may hold several apps, and last the repository. The search stays inside the
/// repository and below the home folder.
package func projectRoot(of path: FilePath) -> FilePath? {
    var (folder, xcodeFolder) = (path, FilePath?.none)
    while folder.canBeProjectRoot {
        let names = (try? FileSystem.entries(of: folder))?.map(\.name) ?? []
        if names.contains(Settings.fileName) { return folder }
        let holdsProject = names.contains { $0.hasSuffix(".xcodeproj") || $0.hasSuffix(".xcworkspace") }
        // Every project has a workspace inside it.
        if xcodeFolder == nil, holdsProject, folder.pathExtension != "xcodeproj" { xcodeFolder = folder }
        if names.contains(".git") { return xcodeFolder ?? folder }
        folder = folder.parent
    }
    return xcodeFolder
}

/// The repository that holds a root. Without one it is `outerFolder` if that holds the root, and else the root.
package func topFolder(of root: FilePath, outerFolder: FilePath?) -> FilePath {
    let folders = root.lineage.prefix(while: \.canBeProjectRoot)
    return folders.first { FileSystem.status(of: $0.appending(".git")) != nil }
        ?? folders.first { $0 == outerFolder } ?? root
}

extension FilePath {
    /// The root and the home folder hold far more than one project.
    package var canBeProjectRoot: Bool { self != parent && self != homeFolder }
}

let homeFolder = getenv("HOME").map { FileSystem.resolvingLinks(in: FilePath(String(cString: $0))) }
