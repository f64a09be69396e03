import Controllers
import SourceText
import Syntax
import Workspace

/// A controller after edits that only prepare a refactoring, so that the engine can plan on what they wrote.
struct Draft: Sendable {
    let graph: MemberGraph
    private let original: Snapshot
    private var changedPaths: Set<FilePath> = []

    init(of graph: MemberGraph) {
        self.graph = graph
        original = graph.snapshot
    }

    /// The draft after an edit of its own files.
    init(_ previous: Draft, applying edit: WorkspaceEdit) throws(Refusal) {
        let analysis = Analysis(of: previous.graph.snapshot.replacing(edit.changes.map { ($0.path, $0.result) }))
        let name = previous.graph.controller.type.symbol.name
        guard edit.changes.allSatisfy({ analysis.snapshot.sourceFile(at: $0.path)?.tree.errors.isEmpty != false }),
            let symbol = analysis.snapshot.sourceFile(at: previous.graph.home.path)?.types.first(where: {
                $0.name == name
            }), let controller = analysis.controller(symbol)
        else { throw Refusal("The edit failed carve's own check, so nothing was changed: `\(name)` would not parse.") }
        graph = MemberGraph(of: controller, in: analysis)
        original = previous.original
        changedPaths = previous.changedPaths.union(edit.changes.map(\.path))
    }

    /// The root of a node's file in the snapshot that the user sees.
    func originalFile(of node: Node) -> Node? { original.sourceFile(at: graph.snapshot.file(of: node).path)?.tree.root }

    /// One edit of the user's snapshot for the draft and an edit of it.
    func followed(by edit: WorkspaceEdit) -> WorkspaceEdit {
        let merged = changedPaths.compactMap { path -> WorkspaceEdit.Change? in
            guard let before = original.files[path]?.text,
                let after = edit.changes.first(where: { $0.path == path })?.result ?? graph.snapshot.files[path]?.text
            else { return nil }
            return WorkspaceEdit.Change(
                path: path, original: before, edits: before.edits(leadingTo: after), result: after)
        }
        let changes = merged + edit.changes.filter { !changedPaths.contains($0.path) }
        return WorkspaceEdit(newFiles: edit.newFiles, changes: changes.sorted { $0.path < $1.path })
    }
}

extension WorkspaceEdit {
    /// Where the bytes of `range`, or what replaces them, lie afterwards. Nil if they go as a part of something more.
    func range(after range: Range<Int>, in path: FilePath) -> Range<Int>? {
        let edits = changes.first { $0.path == path }?.edits ?? []
        func shifted(_ offset: Int) -> Int? {
            guard !edits.contains(where: { $0.range.lowerBound < offset && offset < $0.range.upperBound }) else {
                return nil
            }
            return edits.filter { $0.range.upperBound <= offset }.reduce(offset) {
                $0 + $1.replacement.utf8.count - $1.range.count
            }
        }
        guard let start = shifted(range.lowerBound), let end = shifted(range.upperBound), start < end else {
            return nil
        }
        return start..<end
    }
}
