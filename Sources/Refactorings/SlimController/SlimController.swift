import Controllers
import Editing
import Moves
import SourceText
import Syntax

/// Chains the refactorings that are worth it, each on the result of the last, into one edit.
package enum SlimController: Refactoring {
    package static let id = "slim-controller"
    static let kind = "refactor.rewrite.slim"
    static let buildsOnOthers = true

    static func actions(for request: ActionRequest, at site: Site) -> [Action] {
        guard site.isOnName else { return [] }
        let search = StepSearch(on: Draft(of: site.graph), finder: site.finder)
        let candidates = Stage.allCases.lazy.flatMap(search.candidates)
        guard candidates.contains(where: { _ in true }) else { return [] }
        return [
            action(variant: "all", title: "Slim `\(site.controller.name)`", at: site) { () throws(Refusal) in
                // One step is proof that there will be an edit. The others wait until it is asked for.
                var (visited, omission) = (Set<String>(), Omission?.none)
                for candidate in candidates where site.beginPlanning() {
                    switch search.attempt(candidate) {
                    case .success(let first):
                        return Beginning(start: search.draft, first: first, visited: visited)
                    case .failure(let miss): omission = omission ?? miss.omissions.first
                    }
                    visited.insert(candidate.key)
                }
                throw Refusal(
                    "No step is left that is safe and worth taking."
                        + (omission.map { " \($0.title): \($0.reason)" } ?? ""))
            }
        ]
    }

    /// What is known of a slimming when it is listed.
    fileprivate struct Beginning: PlannedEdit {
        let start: Draft
        let first: StepSearch.Found
        let visited: Set<String>
        let destination = ""
        let otherSources: [Node] = []
        let cost = Cost()

        func newName(in graph: MemberGraph) -> String? { nil }

        func edit() throws(Refusal) -> WorkspaceEdit { try edit(watchedBy: EditObserver()) }

        func edit(watchedBy observer: EditObserver) throws(Refusal) -> WorkspaceEdit {
            try plan(watchedBy: observer).edit
        }

        func plan(watchedBy observer: EditObserver) throws(Refusal) -> SlimPlan {
            var slimming = Slimming(of: start, after: first, visited: visited, observer: observer)
            return try slimming.finish()
        }
    }
}

extension Action {
    /// The steps, if this is a slimming.
    package func plan(watchedBy observer: EditObserver = EditObserver()) throws(Refusal) -> SlimPlan? {
        try (outcome.get() as? SlimController.Beginning)?.plan(watchedBy: observer)
    }

    /// The edit for this slimming's plan, or for a revision of it.
    package func edit(following plan: SlimPlan) throws(Refusal) -> WorkspaceEdit { try check.approving(plan.edit) }
}
