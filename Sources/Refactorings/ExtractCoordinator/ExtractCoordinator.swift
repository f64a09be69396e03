import Controllers
import Editing
import Syntax

/// Moves the statements that make, set up and show another screen to methods of a coordinator.
///
/// Before:
///
///     let detail = DetailViewController()
///     detail.project = project
///     navigationController?.pushViewController(detail, animated: true)
///
/// After:
///
///     coordinator.showDetail(project: project)
enum ExtractCoordinator: Refactoring {
    static let id = "extract-coordinator"
    static let kind = "refactor.extract.coordinator"

    static func actions(for request: ActionRequest, at site: Site) -> [Action] {
        let calls = Navigation.all(in: site.members(touchedBy: request), analysis: site.analysis).filter {
            site.isOnName || $0.isChosen(by: request)
        }
        guard !calls.isEmpty else { return [] }
        let title = site.isOnName ? "Extract navigation" : "Extract the navigation at line \(calls[0].call.lineNumber)"
        return [
            action(variant: site.isOnName ? "all" : "here", title: title, at: site) { () throws(Refusal) in
                try CoordinatorExtraction.best(for: calls, in: site.graph, name: request.name, isChosen: !site.isOnName)
            }
        ]
    }
}
