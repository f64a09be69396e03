import SourceText
import Syntax
import XcodeFiles

/// The workspace at one moment. It never changes and reads no disk.
package final class Snapshot: Sendable {
    package typealias Rewrite = (old: SourceFile, new: SourceFile)

    package let files: [FilePath: WorkspaceFile]
    /// The Swift files, projects and interface documents, each sorted by path.
    package let sourceFiles: [SourceFile]
    package let projects: [XcodeProject]
    package let interfaces: [InterfaceDocument]
    package let index: SymbolIndex
    private let positionsByTree: [ObjectIdentifier: Int]
    private let layout: Layout
    private let knownFingerprints = Memo<FilePath, UInt64>()
    let knownTypes = Memo<TypeQuery, [Symbol]>()
    let knownSpellings = Memo<[String], [Node]>()

    /// What holds for as long as nothing changes but the text of Swift files other than manifests.
    private final class Layout: Sendable {
        let knownMemberships = Memo<FilePath, [Membership]>()
        let knownPackageModules = Memo<FilePath, FilePath?>()
        let knownPlacements = Memo<Int, Placement>()
        /// The positions of the projects that may build what lies at or below a folded path.
        let projectsByExtent: [FilePath: [Int]]

        init(of projects: [XcodeProject]) {
            let pairs = projects.indices.flatMap { position in projects[position].extent.map { ($0, [position]) } }
            projectsByExtent = Dictionary(pairs, uniquingKeysWith: +)
        }

    }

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
        positionsByTree = Dictionary(zip(sourceFiles.map { ObjectIdentifier($0.tree) }, 0...)) { first, _ in first }
        layout = Layout(of: projects)
    }

    private init(files: [FilePath: WorkspaceFile], after earlier: Snapshot, rewriting changes: [Rewrite]) {
        var (sources, index, positions) = (earlier.sourceFiles, earlier.index, earlier.positionsByTree)
        for (old, new) in changes {
            guard let position = positions.removeValue(forKey: ObjectIdentifier(old.tree)) else { continue }
            positions[ObjectIdentifier(new.tree)] = position
            sources[position] = new
            index.replace(old, with: new) { positions[ObjectIdentifier($0.node.tree)] ?? 0 < position }
        }
        (self.files, sourceFiles, self.index, positionsByTree) = (files, sources, index, positions)
        (projects, interfaces, layout) = (earlier.projects, earlier.interfaces, earlier.layout)
    }

    /// This snapshot with some files added, replaced or, for nil, removed. Typing in Swift files keeps the index.
    func applying(_ changes: [FilePath: WorkspaceFile?]) -> Snapshot {
        var files = files
        for (path, file) in changes { files[path] = file }
        let rewrites = changes.compactMap { path, file -> Rewrite? in
            guard path.name != "Package.swift", case .swift(let new) = file?.content else { return nil }
            return sourceFile(at: path).map { ($0, new) }
        }
        return rewrites.count == changes.count
            ? Snapshot(files: files, after: self, rewriting: rewrites) : Snapshot(files: files)
    }

    /// The Swift files whose text differs from that in `earlier`, or nil if anything else may differ too.
    package func rewrittenSources(since earlier: Snapshot) -> [Rewrite]? {
        guard layout === earlier.layout else { return nil }
        return zip(earlier.sourceFiles, sourceFiles).filter { $0 !== $1 }.map { ($0, $1) }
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
    package func file(of node: Node) -> SourceFile { sourceFiles[position(of: node.tree)] }

    private func position(of tree: SyntaxTree) -> Int {
        guard let position = positionsByTree[ObjectIdentifier(tree)] else {
            preconditionFailure("a node of another snapshot")
        }
        return position
    }

    func placement(of tree: SyntaxTree) -> Placement {
        let position = position(of: tree)
        return layout.knownPlacements.value(for: position) { placement(of: sourceFiles[position].path) }
    }

    func placement(of path: FilePath) -> Placement {
        let memberships = memberships(of: path)
        return Placement(
            path: path, memberships: memberships,
            projects: candidateProjects(for: path).filter { position in
                memberships.contains { $0.project == projects[position].path }
            }, packageModule: packageModule(of: path))
    }

    private func candidateProjects(for path: FilePath) -> [Int] {
        Set(path.folded.lineage.flatMap { layout.projectsByExtent[$0] ?? [] }).sorted()
    }

    package func memberships(of path: FilePath) -> [Membership] {
        layout.knownMemberships.value(for: path) {
            candidateProjects(for: path).map { projects[$0] }.flatMap { project in
                project.targets(containing: path).map { Membership(project: project.path, target: $0) }
            }
        }
    }

    /// The folder of the package target that holds a file, if the package has the usual layout.
    private func packageModule(of path: FilePath) -> FilePath? {
        layout.knownPackageModules.value(for: path.parent) {
            path.parent.lineage.first { folder in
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
        applying(Dictionary(texts.map { ($0.path, WorkspaceFile(path: $0.path, text: $0.text)) }) { $1 })
    }
}
