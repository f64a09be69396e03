import Controllers
import SourceText
import Syntax
import Workspace

/// The last step of every refactoring: reads the edited files afresh, and compares what they mean.
package struct EditCheck {
    package let after: Analysis
    private let before: Analysis
    private let edit: WorkspaceEdit

    /// It fails unless the files parse as well as they did.
    package init(of edit: WorkspaceEdit, in before: Analysis) throws(Refusal) {
        (self.edit, self.before) = (edit, before)
        let texts = edit.texts
        after = Analysis(of: before.snapshot.replacing(texts))
        for (path, _) in texts {
            if case .unusable(let fault) = after.snapshot.files[path]?.content {
                throw Self.failure("\(path.name) would not be readable (\(fault))")
            }
            let known = before.snapshot.sourceFile(at: path)?.tree.errors.count ?? 0
            if let errors = after.snapshot.sourceFile(at: path)?.tree.errors, errors.count > known,
                let error = errors.last
            {
                throw Self.failure("\(path.name) would not parse at line \(error.lineNumber)")
            }
        }
    }

    /// The edit without the imports that it does not need, once `Verify` has passed it.
    package func verifiedEdit() throws(Refusal) -> WorkspaceEdit {
        let code = EditedCode(
            before: before.model, after: after.model,
            edits: Dictionary(uniqueKeysWithValues: edit.changes.map { ($0.path, $0.edits) }),
            created: edit.newFiles.map(\.path))
        do {
            try Verify(code).run()
        } catch {
            throw Self.failure(error.cause)
        }
        let spare = Dictionary(grouping: Imports.spare(in: code)) { after.snapshot.file(of: $0).path }
        guard !spare.isEmpty else {
            return WorkspaceEdit(newFiles: edit.newFiles, changes: edit.changes, checkedResult: after)
        }
        guard let lean = try? edit.amended(by: spare.mapValues(Self.removals)) else {
            throw Self.failure("its imports would overlap")
        }
        return lean
    }

    /// An import goes with its line and its `#if`, and a file's last one with the blank line after it.
    private static func removals(of imports: [Node]) -> [TextEdit] {
        imports.map { declaration in
            let whole = Array(declaration.ancestors).last { $0.kind == .conditionalBlock } ?? declaration
            let text = declaration.tree.text
            let (first, next) = (text.line(at: whole.range.lowerBound), text.line(at: whole.range.upperBound) + 1)
            let isLast =
                declaration == imports.last
                && declaration.tree.root.items.count { $0.kind == .importDeclaration } == imports.count
            return TextEdit(
                deleting: text.start(
                    ofLine: first)..<text.start(ofLine: isLast && text.isBlank(line: next) ? next + 1 : next))
        }
    }

    package static func failure(_ fault: String) -> Refusal {
        Refusal("The edit failed carve's own check, so nothing was changed: \(fault).")
    }
}
