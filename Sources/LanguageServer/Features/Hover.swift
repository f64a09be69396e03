import Controllers
import JSONRPC
import Refactorings
import SourceText
import Syntax
import Workspace

/// Answers a hover on a controller's name. Every other place is left to sourcekit-lsp.
final class Hover {
    private let workspace: EditorWorkspace
    /// The summaries of one snapshot's controllers.
    private var known: (finder: ActionFinder, summaries: Memo<Symbol, ControllerSummary>)?
    private var trials = Cancellation()

    init(workspace: EditorWorkspace) {
        self.workspace = workspace
    }

    func answer(_ params: JSON) throws(ResponseError) -> Answer {
        let uri = try params.string(at: "textDocument", "uri")
        let finder = workspace.finder()
        guard let file = workspace.path(of: uri).flatMap({ workspace.usersFile(at: $0, in: finder.analysis) }),
            workspace.store.settings(for: file.path).showsHover
        else { return .result(.null) }
        let positions = workspace.positions(in: file.text, at: file.path)
        let offset = try positions.offset(of: params["position"])
        guard
            let (controller, part) = finder.analysis.controllers(in: file).first(where: {
                $0.controller.role == .screen && $0.part.headerName.range.contains(offset)
            })
        else { return .result(.null) }

        func hover(_ summary: ControllerSummary) -> Answer {
            let contents: JSON =
                workspace.client.takesMarkdownHover
                ? ["kind": "markdown", "value": .string(summary.markdown)]
                : ["kind": "plaintext", "value": .string(summary.plainText)]
            return .result(["contents": contents, "range": positions.range(of: part.headerName.range)])
        }
        let summaries = summaries(of: finder)
        if let summary = summaries[controller.type.symbol] { return hover(summary) }
        return .computing { [trials] isWanted -> ControllerSummary? in
            func goesOn() -> Bool { isWanted() && !trials.isCancelled }
            let steps = finder.nextSteps(for: controller, while: goesOn)
            // An interrupted search lacks steps, and must not be remembered.
            guard goesOn() else { return nil }
            return summaries.value(for: controller.type.symbol) {
                ControllerSummary(
                    of: controller, features: finder.features(of: controller), steps: steps, in: finder.analysis)
            }
        } then: { [trials] summary throws(ResponseError) in
            guard let summary, !trials.isCancelled else {
                throw ResponseError(.contentModified, "The code has changed since the request.")
            }
            return hover(summary)
        }
    }

    /// Stops the trials that are under way, since they are of text that has changed.
    func abandonTrials() {
        trials.cancel()
        trials = Cancellation()
        known = nil
    }

    private func summaries(of finder: ActionFinder) -> Memo<Symbol, ControllerSummary> {
        if let known, known.finder === finder { return known.summaries }
        let summaries = Memo<Symbol, ControllerSummary>()
        known = (finder, summaries)
        return summaries
    }
}
