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
    /// The files that exist but cannot be used, sorted by path.
    package let unusableFiles: [WorkspaceFile]
    package let index: SymbolIndex
    private let positionsByTree: [ObjectIdentifier: Int]
    let facts: DiskFacts
    let layout: Layout
    private let knownFingerprints = Memo<FilePath, UInt64>()
    let knownTypes = Memo<TypeQuery, [Symbol]>()
    let knownSpellings = Memo<[String], [Node]>()

    /// What holds for as long as nothing changes but the text of Swift files other than manifests.
    final class Layout: Sendable {
        let knownMemberships = Memo<FilePath, [Membership]>()
        /// By a manifest's path, and by each folder of its package.
        let knownManifests = Memo<FilePath, PackageManifest?>()
        let knownPlacements = Memo<Int, Placement>()
        /// The positions of the projects that may build what lies at or below a folded path.
        let projectsByExtent: [FilePath: [Int]]

        init(of projects: [XcodeProject]) {
            let pairs = projects.indices.flatMap { position in projects[position].extent.map { ($0, [position]) } }
            projectsByExtent = Dictionary(pairs, uniquingKeysWith: +)
        }
    }

    package init(files: [FilePath: WorkspaceFile], facts: DiskFacts = DiskFacts()) {
        (self.files, self.facts) = (files, facts)
        let sorted = files.values.sorted { $0.path < $1.path }
        let contents = sorted.map(\.content)
        sourceFiles = contents.compactMap { if case .swift(let file) = $0 { file } else { nil } }
        projects = sorted.compactMap { $0.project?.configured { files[$0]?.configuration } }
        interfaces = contents.compactMap { if case .interface(let document) = $0 { document } else { nil } }
        unusableFiles = sorted.filter { $0.fault != nil }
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
        (projects, interfaces, layout, facts) = (earlier.projects, earlier.interfaces, earlier.layout, earlier.facts)
        unusableFiles = earlier.unusableFiles
    }

    /// This snapshot with some files added, replaced or, for nil, removed. Typing in Swift files keeps the index.
    func applying(_ changes: [FilePath: WorkspaceFile?], facts: DiskFacts) -> Snapshot {
        var files = files
        for (path, file) in changes { files[path] = file }
        let rewrites = changes.compactMap { path, file -> Rewrite? in
            guard path.name != PackageManifest.fileName, case .swift(let new) = file?.content else { return nil }
            return sourceFile(at: path).map { ($0, new) }
        }
        return rewrites.count == changes.count && facts == self.facts
            ? Snapshot(files: files, after: self, rewriting: rewrites) : Snapshot(files: files, facts: facts)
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
    package func file(of node: Node) -> SourceFile {
        dependencies.file(of: node.tree) ?? sourceFiles[position(of: node.tree)]
    }

    package var dependencies: Dependencies { facts.dependencies }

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

    /// This snapshot with some files added or replaced.
    package func replacing(_ texts: [(path: FilePath, text: SourceText)]) -> Snapshot {
        applying(Dictionary(texts.map { ($0.path, WorkspaceFile(path: $0.path, text: $0.text)) }) { $1 }, facts: facts)
    }
}
