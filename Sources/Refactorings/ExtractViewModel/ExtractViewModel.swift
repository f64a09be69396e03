import Controllers
import Editing
import Naming
import Semantics
import Syntax

/// Moves state and logic that touch no view to a view model, which tells of changes through closures or publishers.
///
/// Before:
///
///     private var items: [Item] = []
///     func load() {
///         items = store.items.sorted()
///         tableView.reloadData()
///     }
///
/// After:
///
///     private lazy var viewModel = ListViewModel(store: store, reloadData: { [weak self] in self?.tableView.reloadData() })
enum ExtractViewModel: Refactoring {
    static let id = "extract-view-model"
    static let kind = "refactor.extract.viewModel"
    private static let title = "Extract view model"

    static func actions(for request: ActionRequest, at site: Site) -> [Action] {
        let chosen = site.members(chosenBy: request)
        let members = site.isOnName ? site.controller.type.members : chosen
        guard members.contains(where: mayBeLogic) else { return [] }
        return actions(titled: title, at: site) { () throws(Refusal) in
            let finder = ViewModelFinder(in: site.graph)
            let groups = site.isOnName ? finder.groups : [(try finder.group(around: chosen), false)]
            let none = Refusal("`\(site.controller.name)` has no state and logic that can do without its views.")
            return try groups.firstResults(orThrow: none) { group, isWhole throws(Refusal) in
                Proposal(
                    variant: isWhole ? "all" : group.topic?.lowercasingFirst ?? "members", title: title,
                    plan: try ViewModelExtraction(
                        of: group, isWhole: isWhole, isChosen: !site.isOnName, name: request.name))
            }
        }
    }

    /// A cheap look, since most cursor positions are on something else.
    private static func mayBeLogic(_ member: Member) -> Bool {
        (member.kind == .method || member.isProperty) && !member.isStatic && !member.isOverride
            && !member.isOutlet
    }
}
