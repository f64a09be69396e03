import Controllers
import Editing
import Moves
import Semantics
import Syntax

/// Moves a feature, or any members that the user chooses, to a class of their own.
///
/// Before:
///
///     private var hits: [Int] = []
///     func updateSearchResults(for search: UISearchController) {
///         hits = store.search(search.searchBar.text)
///         scroll(to: hits[0])
///     }
///
/// After:
///
///     private lazy var search = NoteSearch(store: store, onScroll: { [weak self] hit in self?.scroll(to: hit) })
enum ExtractClass: Refactoring {
    static let id = "extract-class"
    static let kind = "refactor.extract.class"
    private static let title = "Extract class"

    static func actions(for request: ActionRequest, at site: Site) -> [Action] {
        let chosen = site.choice(of: request)
        let forChoice = chosen.map { choice in
            action(variant: "members", title: "Extract \(choice.noun)", at: site) { () throws(Refusal) in
                let move = try ClassPlanner(in: site.graph).move(of: choice.members.get())
                return try ClassExtraction(move, topic: site.graph.topic(of: move.chosen), name: request.name)
            }
        }
        // On an extension's name, the user may mean the extension or the controller.
        guard site.isOnName, request.members == nil, site.controller.hasFeatures else {
            return [forChoice].compactMap(\.self)
        }
        return [forChoice].compactMap(\.self)
            + actions(titled: title, at: site, limit: ClassExtraction.mostFeatures) { () throws(Refusal) in
                try ClassExtraction.ofFeatures(at: site, name: request.name).map {
                    Proposal(variant: $0.variant, title: title, plan: $0)
                }
            }
    }
}
