import Controllers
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

    static func actions(for request: ActionRequest, in analysis: Analysis) -> [Action] {
        let found = analysis.controllers(in: request.file).last { $0.part.range.contains(request.range.lowerBound) }
        guard let (controller, part) = found else { return [] }
        let isOnName = request.isOn(part.headerName.range)
        let kinds = DataSourceKind.all.filter { controller.type.members.contains(where: $0.declares) }
        let asked = kinds.filter { kind in
            isOnName || part.inheritedTypes.contains { $0.name == kind.protocolName && request.isOn($0.range) }
                || controller.type.members.contains {
                    $0.part == part && request.isOn($0.nameRange) && kind.declares($0)
                }
        }
        let constructions = (isOnName ? controller.type.parts : [part]).flatMap(\.subtree).compactMap {
            DiffableSource(builtBy: $0, in: analysis)
        }
        .filter { isOnName || request.isOn($0.typeName.range) }
        guard !asked.isEmpty || !constructions.isEmpty else { return [] }

        let graph = MemberGraph(of: controller, in: analysis)
        let hasSeveral = kinds.count + constructions.count > 1
        let conventional = asked.map { kind in
            action(variant: kind.noun, noun: hasSeveral ? kind.noun : nil, in: graph) { () throws(Refusal) in
                try ConventionalSource(kind, in: graph, name: request.name, isOneOfSeveral: hasSeveral)
            }
        }
        let diffable = constructions.enumerated().map { index, source in
            action(
                variant: index == 0 ? "diffable" : "diffable-\(index + 1)",
                noun: hasSeveral
                    ? source.kind.noun + (constructions.count > 1 ? " (line \(source.call.lineNumber))" : "") : nil,
                in: graph
            ) { () throws(Refusal) in
                try DiffableExtraction(source, in: graph, name: request.name, isOneOfSeveral: hasSeveral)
            }
        }
        return conventional + diffable
    }

    private static func action(
        variant: String, noun: String?, in graph: MemberGraph, plan: () throws(Refusal) -> any PlannedEdit
    ) -> Action {
        let title = "Extract \(noun.map { $0 + " " } ?? "")data source"
        do {
            try graph.checkThatSourcesAreSound()
            let planned = try plan()
            let outside = planned.plan.split.members.flatMap { graph.outside.uses(of: $0).certain }.map {
                graph.snapshot.file(of: $0).path
            }
            return Action(
                refactoring: id, kind: kind, variant: variant, title: "\(title) to `\(planned.names.type)`",
                sources: Set(graph.sources + outside).sorted(), outcome: .success(planned))
        } catch {
            return Action(
                refactoring: id, kind: kind, variant: variant, title: title, sources: graph.sources,
                outcome: .failure(error))
        }
    }
}
