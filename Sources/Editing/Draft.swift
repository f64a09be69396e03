import Controllers
import SourceText
import Syntax
import Workspace

/// A controller after edits that the user has not seen yet, so that the engine can plan on what they wrote.
package struct Draft: Sendable {
    package let controller: Controller
    private let analysis: Analysis
    private let original: Snapshot
    private var changedPaths: Set<FilePath> = []
    private var createdPaths: [FilePath] = []
    private let knownGraph = Memo<Bool, MemberGraph>()

    /// Made on demand, since a draft may only be measured.
    package var graph: MemberGraph { knownGraph.value(for: true) { MemberGraph(of: controller, in: analysis) } }

    package init(of graph: MemberGraph) {
        (controller, analysis, original) = (graph.controller, graph.analysis, graph.snapshot)
        _ = knownGraph.value(for: true) { graph }
    }

    /// The draft after an edit of its own files.
    package init(_ previous: Draft, applying edit: WorkspaceEdit) throws(Refusal) {
        analysis =
            if let checked = edit.checkedResult { checked } else {
                try EditCheck(of: edit, in: previous.analysis).after
            }
        let name = previous.controller.type.symbol.name
        guard
            let symbol = analysis.snapshot.sourceFile(at: previous.graph.home.path)?.types.first(where: {
                $0.name == name
            }),
            let controller = analysis.controller(symbol)
        else { throw EditCheck.failure("`\(name)` would be gone") }
        self.controller = controller
        original = previous.original
        createdPaths = previous.createdPaths + edit.newFiles.map(\.path)
        changedPaths = previous.changedPaths.union(edit.changes.map(\.path)).subtracting(createdPaths)
    }

    package func hasCreated(_ path: FilePath) -> Bool { createdPaths.contains(path) }

    package var typesOfNewFiles: [NominalType] {
        createdPaths.compactMap(analysis.snapshot.sourceFile(at:)).flatMap(\.types).filter(\.node.kind.isNominalType)
            .map(analysis.type)
    }

    /// All its edits as one edit of the user's snapshot.
    package var edit: WorkspaceEdit { followed(by: .none) }

    /// The root of a node's file in the snapshot that the user sees.
    package func originalFile(of node: Node) -> Node? {
        original.sourceFile(at: graph.snapshot.file(of: node).path)?.tree.root
    }

    /// One edit of the user's snapshot for the draft and an edit of it.
    package func followed(by edit: WorkspaceEdit) -> WorkspaceEdit {
        func text(of path: FilePath) -> SourceText? {
            edit.changes.first { $0.path == path }?.result ?? analysis.snapshot.files[path]?.text
        }
        let merged = changedPaths.compactMap { path -> WorkspaceEdit.Change? in
            guard let before = original.files[path]?.text, let after = text(of: path),
                case let edits = before.edits(leadingTo: after), !edits.isEmpty
            else { return nil }
            return WorkspaceEdit.Change(path: path, original: before, edits: edits, result: after)
        }
        let created = createdPaths.compactMap { path in
            text(of: path).map { WorkspaceEdit.NewFile(path: path, text: $0) }
        }
        let changes = merged + edit.changes.filter { !changedPaths.contains($0.path) && !hasCreated($0.path) }
        return WorkspaceEdit(
            newFiles: created + edit.newFiles, changes: changes.sorted { $0.path < $1.path },
            checkedResult: edit.checkedResult)
    }
}
