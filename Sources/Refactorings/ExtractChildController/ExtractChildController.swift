import Controllers
import Editing
import Syntax

/// Gives a region of the screen, with its state, data source and handlers, a controller of its own.
///
/// Before:
///
///     view.addSubview(tableView)
///
/// After:
///
///     addChild(listController)
///     view.addSubview(listController.view)
///     listController.didMove(toParent: self)
enum ExtractChildController: Refactoring {
    static let id = "extract-child-controller"
    static let kind = "refactor.extract.childController"
    private static let title = "Extract child controller"

    static func actions(for request: ActionRequest, at site: Site) -> [Action] {
        let chosen = site.members(chosenBy: request)
        let members = site.controller.type.members
        guard
            site.isOnName
                || chosen.contains(where: {
                    $0.kind == .storedProperty && site.analysis.isViewPart(site.analysis.inferType(of: $0))
                }),
            members.contains(where: { $0.kind != .type && $0.node.subtree.contains(where: \.addsSubviews) })
        else { return [] }
        return actions(titled: title, at: site) { () throws(Refusal) in
            let finder = try RegionFinder(in: site.graph)
            let regions = finder.regions.filter { region in
                site.isOnName || chosen.contains(where: region.views.contains)
            }
            let none = Refusal(
                "No \(site.isOnName ? "" : "such ")view of `\(site.controller.name)` is a property that is made in code, is added once while the screen is set up, and holds a list or other views but no child controller."
            )
            let plans = try regions.firstResults(5, orThrow: none) { region throws(Refusal) in
                try ChildExtraction(of: region, by: finder, name: request.name)
            }
            return plans.sorted { $0.group.gain > $1.group.gain }.map {
                Proposal(variant: $0.region.root.name, title: title, plan: $0)
            }
        }
    }
}
