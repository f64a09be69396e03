import Controllers
import Editing
import Moves
import Syntax
import Workspace

/// Moves a controller's data-source methods, with the state and helpers that belong to them, to a class of their own.
///
/// Before:
///
///     final class ListViewController: UITableViewController {
///         var items: [Item] = []
///         override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { items.count }
///     }
///
/// After:
///
///     final class ListViewController: UITableViewController {
///         private let dataSource = ListDataSource()
///         override func viewDidLoad() {
///             super.viewDidLoad()
///             tableView.dataSource = dataSource
///         }
///     }
enum ExtractDataSource: Refactoring {
    static let id = "extract-data-source"
    static let kind = "refactor.extract.dataSource"

    static func actions(for request: ActionRequest, at site: Site) -> [Action] {
        let (controller, part) = (site.controller, site.part)
        let kinds = DataSourceKind.all(answeredBy: controller, in: site.analysis)
        let asked = kinds.filter { kind in
            site.isOnName || part.inheritedTypes.contains { $0.name == kind.protocolName && request.isOn($0.range) }
                || controller.type.members.contains {
                    $0.part == part && request.isOn($0.nameRange) && kind.declares($0, in: site.analysis)
                }
        }
        let constructions = (site.isOnName ? controller.type.parts : [part]).flatMap(\.subtree)
            .compactMap { DiffableSource(builtBy: $0, in: site.analysis) }
            .filter { site.isOnName || request.isOn($0.typeName.range) }
        let hasSeveral = kinds.count + constructions.count > 1
        func title(_ noun: String) -> String { "Extract \(hasSeveral ? noun + " " : "")data source" }

        let conventional = asked.map { kind in
            action(variant: kind.noun, title: title(kind.noun), at: site) { () throws(Refusal) in
                try Handoff(Duty(kind, in: site.analysis), in: site.graph) { plan throws(Refusal) in
                    try Names(forDataSource: plan, noun: kind.noun, requested: request.name, isOneOfSeveral: hasSeveral)
                }
            }
        }
        let diffable = constructions.enumerated().map { index, source in
            let place = constructions.count > 1 ? " at line \(source.call.lineNumber)" : ""
            return action(
                variant: index == 0 ? "diffable" : "diffable-\(index + 1)", title: title(source.kind.noun) + place,
                at: site
            ) { () throws(Refusal) in
                try DiffableExtraction(source, in: site.graph, name: request.name, isOneOfSeveral: hasSeveral)
            }
        }
        return conventional + diffable
    }
}
