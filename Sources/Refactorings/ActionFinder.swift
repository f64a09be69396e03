import Controllers
import Editing
import Foundation
import Moves
import Syntax
import Workspace

/// Finds the actions in one snapshot, and remembers the plans, so that to resolve an action only writes its text.
package final class ActionFinder: Sendable {
    private struct Question: Hashable {
        let refactoring: String
        let part: Node
        /// Nothing on the controller's name, where every place has the same answer.
        let range: Range<Int>?
        /// Some refactorings offer more to one who asks for them by name.
        let isAskedFor: Bool
    }

    package let analysis: Analysis
    private let graphs = Memo<Symbol, MemberGraph>()
    /// Two refactorings offer these.
    let featureMoves = Memo<Symbol, [Result<ClassMove, Refusal>]>()
    let delegateActions = Memo<[Symbol: String], [Action]>()
    /// Held while a question is being answered, so that no two threads do the same work.
    private let turns = Memo<Question, NSLock>()
    private let answers = Memo<Question, [Action]>()

    package init(in analysis: Analysis) {
        self.analysis = analysis
    }

    convenience init(knowing graph: MemberGraph) {
        self.init(in: graph.analysis)
        _ = graphs.value(for: graph.controller.type.symbol) { graph }
    }

    func graph(of controller: Controller) -> MemberGraph {
        graphs.value(for: controller.type.symbol) { MemberGraph(of: controller, in: analysis) }
    }

    /// The actions for a cursor or a selection, disabled ones too. Those that are recommended come first.
    package func actions(for request: ActionRequest) -> [Action] {
        actions(for: request) { true } ?? []
    }

    /// `mayPlan` is asked before each action that is not planned yet. If it says no, there is no answer.
    package func actions(for request: ActionRequest, mayPlan: @escaping () -> Bool) -> [Action]? {
        guard let site = Site(of: request, finder: self, mayPlan: mayPlan) else { return [] }
        var all: [Action] = []
        for refactoring in Registry.refactorings
        where refactoring.id == request.refactoring ?? refactoring.id
            && refactoring.roles.contains(site.controller.role)
        {
            let question = Question(
                refactoring: refactoring.id, part: site.part, range: site.isOnName ? nil : request.range,
                isAskedFor: !site.isOnName && request.refactoring != nil)
            let isReusable = request.name == nil && request.members == nil && request.target == nil
            let turn = isReusable && site.isOnName ? turns.value(for: question) { NSLock() } : NSLock()
            while !turn.try() {
                guard mayPlan() else { return nil }
                Thread.sleep(forTimeInterval: 0.002)
            }
            defer { turn.unlock() }
            let actions = (isReusable ? answers[question] : nil) ?? refactoring.actions(for: request, at: site)
            guard !site.isInterrupted else { return nil }
            all +=
                isReusable && (site.isOnName || !actions.isEmpty) ? answers.value(for: question) { actions } : actions
        }
        return all.filter(\.isRecommended) + all.filter { !$0.isRecommended }
    }
}
