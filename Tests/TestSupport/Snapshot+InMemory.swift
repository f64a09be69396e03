import SourceText
import Workspace

extension Snapshot {
    /// A workspace of `texts`, by their paths below `root`. Files that carve does not read are left out.
    package static func inMemory(_ texts: [String: String], root: FilePath = FilePath("/App")) -> Snapshot {
        let files = texts.compactMap { WorkspaceFile(path: root.appending($0.key), text: SourceText($0.value)) }
        return Snapshot(files: Dictionary(files.map { ($0.path, $0) }) { first, _ in first })
    }
}
