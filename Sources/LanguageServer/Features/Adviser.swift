import Controllers
import Diagnostics
import JSONRPC
import Refactorings
import SourceText
import Workspace

/// Keeps the advice for the massive controllers of open files. Planning is too slow for a keystroke, so a warning has the
/// last advice until newer has been planned on another thread.
final class Adviser {
    private struct Key: Hashable {
        let path: FilePath
        let controller: String
    }

    private var known: [Key: Advice] = [:]
    /// What was last planned, or is being planned.
    private weak var finder: ActionFinder?
    private var planned: Set<FilePath> = []
    private var planning = Cancellation()

    /// The last advice for the controllers of a file.
    func advisor(at path: FilePath) -> @Sendable (Controller) -> Advice? {
        { [known] in known[Key(path: path, controller: $0.type.symbol.name)] }
    }

    func abandonPlanning() {
        planning.cancel()
        (planning, planned) = (Cancellation(), [])
    }

    /// Plans for the open files that lack it. `onChange` is told of each whose advice is then another.
    func refresh(in workspace: EditorWorkspace, onChange: @escaping (FilePath) -> Void) {
        let finder = workspace.finder()
        if finder !== self.finder { abandonPlanning() }
        self.finder = finder
        known = known.filter { workspace.documents[$0.key.path] != nil }
        planned = planned.filter { workspace.documents[$0] != nil }
        for path in workspace.documents.keys.sorted() where planned.insert(path).inserted {
            let least = workspace.store.settings(for: path).massiveControllerLines
            let types = workspace.usersFile(at: path, in: finder.analysis)?.types ?? []
            for controller in types.compactMap(finder.analysis.controller) where controller.codeLines >= least {
                workspace.client.connection.compute { [planning] isWanted in
                    finder.advice(for: controller) { isWanted() && !planning.isCancelled }
                } then: { [self] advice in
                    let key = Key(path: path, controller: controller.type.symbol.name)
                    guard let advice, finder === self.finder, known.updateValue(advice, forKey: key) != advice else {
                        return
                    }
                    onChange(path)
                }
            }
        }
    }
}
