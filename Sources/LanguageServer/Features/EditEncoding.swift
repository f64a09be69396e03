import Editing
import JSONRPC
import Refactorings
import SourceText
import Workspace

extension EditorWorkspace {
    /// Hands out an edit if it fits the files as they are now. `isChosen` tells that it is not just one of a menu.
    func handOut(_ edit: WorkspaceEdit, isChosen: Bool) throws(Refusal) -> JSON {
        for write in edit.writes where write.original != nil {
            try checkThatTextIsKnown(for: write, isChosen: isChosen)
        }
        let json = try json(for: edit)
        unsavedFiles.offer(edit, followUps: isChosen ? [] : edit.followUps) { documents[$0] != nil }
        if isChosen { for followUp in edit.followUps { client.warn(followUp) } }
        return json
    }

    private func checkThatTextIsKnown(for write: FileTransaction.Write, isChosen: Bool) throws(Refusal) {
        let name = shortName(of: write.path)
        if let document = documents[write.path] {
            guard !document.isInSync else { return }
            throw Refusal("carve has missed a change to `\(name)`. Close it and open it again.")
        }
        guard !unsavedFiles.contains(write.path) else {
            let refusal = Refusal("`\(name)` has unsaved changes from an earlier refactoring. Save it, and ask again.")
            // The editors that get here are those that hide an action's failure.
            if isChosen { client.warn(refusal.reason) }
            throw refusal
        }
        do { try write.checkThatDiskAgrees() } catch { throw Refusal("`\(name)` has to change, but \(error.cause).") }
    }

    /// The protocol's form of `edit`, in the shape that both Neovim and VS Code apply rightly.
    private func json(for edit: WorkspaceEdit) throws(Refusal) -> JSON {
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
