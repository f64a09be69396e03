import SourceText
import Syntax
import XcodeFiles

/// The workspace at one moment. It never changes and reads no disk.
package final class Snapshot: Sendable {
    package let files: [FilePath: WorkspaceFile]
    /// The Swift files, projects and interface documents, each sorted by path.
    package let sourceFiles: [SourceFile]
    package let projects: [XcodeProject]
    package let interfaces: [InterfaceDocument]
    package let index: SymbolIndex
    private let filesByTree: [ObjectIdentifier: SourceFile]
    private let knownMemberships = Memo<FilePath, [Membership]>()
    private let knownFingerprints = Memo<FilePath, UInt64>()
    let knownSpellings = Memo<[String], [Node]>()
    private let knownPackageModules = Memo<FilePath, FilePath?>()

    /// A target that compiles or copies a file.
    package struct Membership: Hashable, Sendable {
        package let project: FilePath
        package let target: Target
    }

    package init(files: [FilePath: WorkspaceFile]) {
        self.files = files
        let contents = files.values.sorted { $0.path < $1.path }.map(\.content)
        sourceFiles = contents.compactMap { if case .swift(let file) = $0 { file } else { nil } }
        projects = contents.compactMap { if case .project(let project) = $0 { project } else { nil } }
        interfaces = contents.compactMap { if case .interface(let document) = $0 { document } else { nil } }
        index = SymbolIndex(of: sourceFiles)
        filesByTree = Dictionary(sourceFiles.map { (ObjectIdentifier($0.tree), $0) }) { first, _ in first }
    }

    package func sourceFile(at path: FilePath) -> SourceFile? {
        if case .swift(let file) = files[path]?.content { file } else { nil }
    }

    /// A hash of a file's text without its byte order mark, which an editor's buffer lacks.
    package func fingerprint(of path: FilePath) -> UInt64 {
        knownFingerprints.value(for: path) {
            (files[path]?.text.content ?? []).withUnsafeBufferPointer { stableHash(of: $0) }
        }
    }

    /// The file of a node, which must come from this snapshot.
    package func file(of node: Node) -> SourceFile {
        guard let file = filesByTree[ObjectIdentifier(node.tree)] else {
            preconditionFailure("a node of another snapshot")
        }
        return file
    }

    package func memberships(of path: FilePath) -> [Membership] {
        knownMemberships.value(for: path) {
            projects.flatMap { project in
                project.targets(containing: path).map { Membership(project: project.path, target: $0) }
            }
        }
    }

    /// The folder of the package target that holds a file, if the package has the usual layout.
    func packageModule(of path: FilePath) -> FilePath? {
        knownPackageModules.value(for: path.parent) {
            let folders = sequence(first: path.parent) { $0.parent == $0 ? nil : $0.parent }
            return folders.first { folder in
                ["Sources", "Tests"].contains(folder.parent.name)
                    && sourceFile(at: folder.parent.parent.appending("Package.swift")).map { manifest in
                        manifest.tree.tokens.contains {
                            $0.kind == .string && manifest.text[$0.range] == "\"\(folder.name)\""
                        }
                    } == true
            }
        }
    }

    /// This snapshot with some files added or replaced.
    package func replacing(_ texts: [(path: FilePath, text: SourceText)]) -> Snapshot {
        var files = files
        for (path, text) in texts { files[path] = WorkspaceFile(path: path, text: text) }
        return Snapshot(files: files)
    }
}
