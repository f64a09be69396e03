import SourceText

/// The workspace at one moment. It never changes and reads no disk.
package final class Snapshot: Sendable {
    package let files: [FilePath: WorkspaceFile]

    package init(files: [FilePath: WorkspaceFile]) {
        self.files = files
    }

    package func sourceFile(at path: FilePath) -> SourceFile? {
        if case .swift(let file) = files[path]?.content { file } else { nil }
    }
}
