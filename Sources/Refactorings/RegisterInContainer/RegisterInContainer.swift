import Controllers
import Editing

/// Moves a controller's construction to an installer of a container, and gives those that made it a factory closure.
///
/// Before:
///
///     let detail = DetailViewController(item: item, store: Store.shared)
///
/// After:
///
///     let detail = makeDetail(item)
enum RegisterInContainer: Refactoring {
    static let id = "register-in-container"
    static let kind = "refactor.extract.registration"

    static func actions(for request: ActionRequest, at site: Site) -> [Action] {
        guard site.isOnName, Construction.mayExist(of: site.controller, in: site.analysis) else { return [] }
        return [
            action(variant: "installer", title: "Move the construction", at: site) { () throws(Refusal) in
                try Registration(of: Construction(in: site.graph), in: site.graph, name: request.name)
            }
        ]
    }
}
