import JSONRPC
import Refactorings
import SourceText

extension EditorWorkspace {
    /// The protocol's form of `edit`, in the shape that both Neovim and VS Code apply rightly.
    func json(for edit: WorkspaceEdit) throws(Refusal) -> JSON {
        if let lost = edit.changes.first(where: { documents[$0.path]?.isInSync == false }) {
            throw Refusal("carve has missed a change to `\(shortName(of: lost.path))`. Close it and open it again.")
        }
        var changes: [JSON] = []
        for file in edit.newFiles {
            guard client.canCreateFiles else {
                throw Refusal("This editor cannot create files. `carve apply` can make the same edit.")
            }
            // Neovim would empty the file that is there.
            guard store.isFree(file.path) else { throw Refusal("`\(shortName(of: file.path))` exists already.") }
            // Neovim's empty buffer has one line, which would stay after an insertion.
            let whole: JSON = ["start": ["line": 0, "character": 0], "end": ["line": 1, "character": 0]]
            let text = file.text[file.text.contentStart..<file.text.count]
            changes.append(["kind": "create", "uri": .string(uri(of: file.path))])
            changes.append(documentEdit(at: file.path, [["range": whole, "newText": .string(text)]]))
        }
        guard client.takesDocumentChanges else {
            return ["changes": edit.changes.reduce(into: [:]) { $0[uri(of: $1.path)] = .array(textEdits(for: $1)) }]
        }
        return ["documentChanges": .array(changes + edit.changes.map { documentEdit(at: $0.path, textEdits(for: $0)) })]
    }

    private func textEdits(for change: WorkspaceEdit.Change) -> [JSON] {
        let positions = positions(in: change.original, at: change.path)
        return change.edits.map { ["range": positions.range(of: $0.range), "newText": .string($0.replacement)] }
    }

    private func documentEdit(at path: FilePath, _ edits: [JSON]) -> JSON {
        [
            "textDocument": ["uri": .string(uri(of: path)), "version": documents[path]?.version ?? .null],
            "edits": .array(edits),
        ]
    }
}
