import Controllers
import Editing
import Syntax

/// Replaces a navigation, or a call to the coordinator, with a closure that whoever makes the controller sets.
///
/// Before:
///
///     navigationController?.pushViewController(DetailViewController(item: item), animated: true)
///
/// After:
///
///     showDetail?(item)
enum ExtractNavigationClosure: Refactoring {
    static let id = "extract-navigation-closure"
    static let kind = "refactor.extract.navigationClosure"

    static func actions(for request: ActionRequest, at site: Site) -> [Action] {
        let members = site.members(touchedBy: request)
        let navigations = Navigation.all(in: members, analysis: site.analysis).filter { !$0.isSegue }
        let calls = CoordinatorCall.candidates(in: members, analysis: site.analysis)
        let chosen = (calls + navigations).filter { site.isOnName || $0.isChosen(by: request) }
        guard !chosen.isEmpty else { return [] }
        return [
            action(variant: "closure", title: "Extract a navigation closure", at: site) { () throws(Refusal) in
                func plan(_ navigation: Navigation) throws(Refusal) -> any PlannedEdit {
                    if calls.contains(where: { $0.call == navigation.call }) {
                        return try CoordinatorCall(navigation, in: site.graph, name: request.name)
                    }
                    return try NavigationClosure(
                        for: NavigationSite(navigation, in: site.graph), in: site.graph, name: request.name)
                }
                for navigation in chosen.dropLast() {
                    if let found = try? plan(navigation) { return found }
                }
                return try plan(chosen[chosen.count - 1])
            }
        ]
    }
}
