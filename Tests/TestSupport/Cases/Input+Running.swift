import Controllers
import Editing
import Refactorings
import SourceText
import Workspace

extension Input {
    /// Asks for a refactoring's action at the mark and makes its edit, as an editor would.
    package func outcome(of refactoring: String, options: Options = Options()) throws -> Outcome {
        guard Registry.ids.contains(refactoring) else {
            throw TestFailure("`\(refactoring)` is not a refactoring's id.")
        }
        let snapshot = Snapshot.inMemory(files, root: root)
        let (path, range) = try selection()
        guard let file = snapshot.sourceFile(at: path) else { throw TestFailure("The cursor is not in a Swift file.") }

        let isAskedFor = options.members != nil || options.target != nil
        let request = ActionRequest(
            file: file, range: range, name: options.name, refactoring: isAskedFor ? refactoring : nil,
            members: options.members, target: options.target)
        let listed = Registry.actions(for: request, in: Analysis(of: snapshot)).filter { $0.refactoring == refactoring }
        let actions = listed.filter { options.variant == nil || $0.variant == options.variant }
        guard let action = actions.first else { return .nothing }
        guard actions.count == 1 else { throw TestFailure("Choose a `variant:` among \(actions.map(\.variant)).") }
        if let refusal = action.refusal { return .refusal(refusal.reason) }

        let edit: WorkspaceEdit
        do {
            edit = try action.edit()
        } catch {
            throw TestFailure("“\(action.title)” is offered, but then refuses: \(error)")
        }
        return .edit(try Outcome.Edit(edit, titled: action.title, of: snapshot, root: root))
    }
}

extension Outcome.Edit {
    /// Fails if the edit breaks a promise that editors rely on.
    package init(_ edit: WorkspaceEdit, titled title: String, of snapshot: Snapshot, root: FilePath) throws {
        self.init(title: title, newFiles: [:], changedFiles: [:])
        for file in edit.newFiles {
            let path = file.path.relative(to: root)
            guard snapshot.files[file.path] == nil, newFiles.updateValue(file.text.string, forKey: path) == nil else {
                throw TestFailure("The new file \(path) would overwrite another.")
            }
        }
        for change in edit.changes {
            let path = change.path.relative(to: root)
            guard zip(change.edits, change.edits.dropFirst()).allSatisfy({ $0.range.upperBound < $1.range.lowerBound })
            else { throw TestFailure("The edits of \(path) touch, overlap or are out of order.") }
            guard snapshot.files[change.path]?.text == change.original,
                try change.original.applying(change.edits) == change.result,
                changedFiles.updateValue(change.result.string, forKey: path) == nil
            else { throw TestFailure("The edits of \(path) do not lead from its text to their result.") }
        }
    }
}
