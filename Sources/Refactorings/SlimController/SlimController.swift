import Controllers
import Editing
import Moves
import SourceText
import Syntax

/// Chains the refactorings that are worth it, each on the result of the last, into one edit.
package enum SlimController: Refactoring {
    package static let id = "slim-controller"
    static let kind = "refactor.rewrite.slim"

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
                        return Plan(first: first, visited: visited, lines: site.controller.codeLines)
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

    private struct Plan: PlannedEdit {
        let first: StepSearch.Found
        let visited: Set<String>
        let lines: Int
        let destination = ""
        let otherSources: [Node] = []
        let cost = Cost()

        func newName(in graph: MemberGraph) -> String? { nil }

        func edit() throws(Refusal) -> WorkspaceEdit { try edit(watchedBy: EditObserver()) }

        func edit(watchedBy observer: EditObserver) throws(Refusal) -> WorkspaceEdit {
            var slimming = Slimming(after: first, visited: visited, observer: observer)
            return try slimming.finish(linesBefore: lines)
        }
    }
}
