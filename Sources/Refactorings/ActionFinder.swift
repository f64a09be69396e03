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
        planOnAllCores(for: request) { true }
        return actions(for: request) { true } ?? []
    }

    /// `mayPlan` is asked before each action that is not planned yet. If it says no, there is no answer.
    package func actions(for request: ActionRequest, mayPlan: @escaping () -> Bool) -> [Action]? {
        guard let site = Site(of: request, finder: self, mayPlan: mayPlan) else { return [] }
        var all: [Action] = []
        for refactoring in Registry.refactorings where refactoring.id == request.refactoring ?? refactoring.id {
            guard let actions = actions(of: refactoring, for: request, at: site) else { return nil }
            let isQuiet = refactoring.refusesQuietly && site.isOnName && request.refactoring == nil
            all += actions.filter { !isQuiet || $0.refusal == nil }
        }
        return all.filter(\.isRecommended) + all.filter { !$0.isRecommended }
    }

    /// Plans the menu of a controller's name side by side, but for what builds on the other plans.
    package func planOnAllCores(for request: ActionRequest, while mayPlan: @escaping @Sendable () -> Bool) {
        guard request.refactoring == nil, request.isReusable,
            let site = Site(of: request, finder: self, mayPlan: mayPlan), site.isOnName, mayPlan()
        else { return }
        _ = graph(of: site.controller)
        let independent = Registry.refactorings.filter { !$0.buildsOnOthers }
        _ = independent.parallelMap(while: mayPlan) { [self] refactoring in
            Site(of: request, finder: self, mayPlan: mayPlan).flatMap { actions(of: refactoring, for: request, at: $0) }
        }
    }

    private func actions(of refactoring: any Refactoring.Type, for request: ActionRequest, at site: Site) -> [Action]? {
        guard refactoring.roles.contains(site.controller.role) else { return [] }
        let question = Question(
            refactoring: refactoring.id, part: site.part, range: site.isOnName ? nil : request.range,
            isAskedFor: !site.isOnName && request.refactoring != nil)
        let turn = request.isReusable && site.isOnName ? turns.value(for: question) { NSLock() } : NSLock()
        while !turn.try() {
            guard site.beginPlanning() else { return nil }
            Thread.sleep(forTimeInterval: 0.002)
        }
        defer { turn.unlock() }
        let actions = (request.isReusable ? answers[question] : nil) ?? refactoring.actions(for: request, at: site)
        guard !site.isInterrupted else { return nil }
        return request.isReusable && (site.isOnName || !actions.isEmpty)
            ? answers.value(for: question) { actions } : actions
    }
}

extension ActionRequest {
    /// Whether it has none of the user's choices, so that its answer holds for the next one too.
    fileprivate var isReusable: Bool { name == nil && members == nil && target == nil }
}
