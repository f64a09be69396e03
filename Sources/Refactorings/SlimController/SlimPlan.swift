import Controllers
import Editing

/// The steps that slim a controller, each on the result of the last.
package struct SlimPlan: Sendable {
    private let start: Draft
    private(set) var taken: [StepSearch.Found] = []
    package internal(set) var omissions: [Omission] = []

    package var steps: [Step] { taken.map(\.step) }
    package var linesBefore: Int { start.controller.codeLines }
    package var linesAfter: Int { draft.controller.codeLines }
    /// All the steps as one edit.
    var edit: WorkspaceEdit { draft.edit }
    var draft: Draft { taken.last?.result ?? start }

    init(on start: Draft) {
        self.start = start
    }

    mutating func append(_ found: StepSearch.Found, as number: Int? = nil) {
        taken.append(found)
        taken[taken.count - 1].step.number = number ?? taken.count
    }

    /// Takes the steps again, under their numbers, but for those against which there is something to say.
    ///
    /// `cause` is asked before a step is planned, and `objection` with the plan that ends in it.
    package func revised<Failure: Error>(
        leavingOut cause: (Step) -> String? = { _ in nil }, objection: (SlimPlan) throws(Failure) -> String?
    ) throws(Failure) -> SlimPlan {
        var plan = SlimPlan(on: start)
        var isIntact = true
        for found in taken {
            var (longer, reason) = (plan, cause(found.step))
            if reason == nil, let again = isIntact ? found : StepSearch(on: plan.draft).repeating(found.step) {
                longer.append(again, as: found.step.number)
                reason = try objection(longer)
            } else {
                reason = reason ?? "It builds on a step that is left out."
            }
            guard let reason else {
                plan = longer
                continue
            }
            plan.omissions.append(Omission(title: "\(found.step.number). \(found.step.title)", reason: reason))
            isIntact = false
        }
        plan.omissions += omissions
        return plan
    }
}
