import Controllers
import Syntax
import Workspace

/// Finds the actions in one snapshot, and remembers the plans, so that to resolve an action only writes its text.
package final class ActionFinder: Sendable {
    private struct Question: Hashable {
        let refactoring: String
        let part: Node
        /// Nothing on the controller's name, where every place has the same answer.
        let range: Range<Int>?
    }

    package let analysis: Analysis
    private let graphs = Memo<Symbol, MemberGraph>()
    private let answers = Memo<Question, [Action]>()

    package init(in analysis: Analysis) {
        self.analysis = analysis
    }

    /// The actions for a cursor or a selection, disabled ones too.
    package func actions(for request: ActionRequest) -> [Action] {
        guard let site = Site(of: request, in: analysis, graphs: graphs) else { return [] }
        return Registry.refactorings.filter { $0.id == request.refactoring ?? $0.id }.flatMap { refactoring in
            guard request.name == nil else { return refactoring.actions(for: request, at: site) }
            let question = Question(
                refactoring: refactoring.id, part: site.part, range: site.isOnName ? nil : request.range)
            return answers.value(for: question) { refactoring.actions(for: request, at: site) }
        }
    }
}
