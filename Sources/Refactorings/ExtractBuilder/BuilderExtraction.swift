import Controllers
import Editing
import Moves
import Naming
import Semantics
import SourceText
import Syntax

/// The plan for the builders of one controller, which share a type.
struct BuilderExtraction: PlannedEdit {
    private let home: FunctionHome
    let cost: Cost

    var destination: String { home.type }
    var otherSources: [Node] { home.sources }
    var summary: MoveSummary? { home.summary }

    /// It takes those that are worth it, with their smaller siblings, or else the best one.
    init(of products: [Product], in graph: MemberGraph, name: String?) throws(Refusal) {
        let found = try Self.builders(of: products, in: graph)
        let large = found.filter { $0.cost.isRecommended && $0.isLarge }
        let good = found.filter { builder in
            builder.cost.isRecommended && builder.savedLines > 0
                && (builder.isLarge
                    || (!builder.product.isPart && large.contains { $0.product.noun == builder.product.noun }))
        }
        let best = found.sorted { $0.savedLines > $1.savedLines }.prefix(1)
        let members = graph.controller.type.members
        let chosen = (good.isEmpty ? Array(best) : good).sorted {
            (members.firstIndex(of: $0.product.member) ?? 0, $0.product.statement.range.lowerBound)
                < (members.firstIndex(of: $1.product.member) ?? 0, $1.product.statement.range.lowerBound)
        }
        func gathering(_ builders: [Builder]) throws(Refusal) -> FunctionHome {
            try FunctionHome(
                for: builders.map { ($0.function, $0.names.isEmpty ? ["make" + $0.product.noun] : $0.names) },
                named: Self.typeNames(for: builders.map(\.product), in: graph), requested: name, in: graph)
        }
        // One whose names are all taken stays.
        let whole = try gathering(chosen)
        let named = zip(chosen, whole.functions).filter { _, own in chosen.contains { $0.names.contains(own.name) } }
            .map(\.0)
        home = named.isEmpty || named.count == chosen.count ? whole : try gathering(named)
        var cost = chosen[0].cost
        cost.add("has a call that is nearly as long", if: good.isEmpty && !chosen[0].isLarge)
        cost.add(home.cost)
        let isMassive = graph.controller.codeLines >= Cost.massiveLines
        cost.add(
            "is a type for one function",
            if: home.isNew && home.functions.count == 1 && isMassive && home.savedLines < 20)
        let kinds = Set(chosen.map(\.product.kind))
        cost.add("joins a layout with other things", if: kinds.contains(.layout) && kinds.count > 1 && chosen.count < 3)
        self.cost = cost
    }

    func edit() throws(Refusal) -> WorkspaceEdit { try home.edit() }

    /// No good one overlaps another. There is at least one.
    private static func builders(of products: [Product], in graph: MemberGraph) throws(Refusal) -> [Builder] {
        var (found, refusal) = ([Builder](), Refusal("Nothing is built here."))
        // A menu comes before the actions that it is made of.
        for product in products.filter({ !$0.isPart }) + products.filter(\.isPart) {
            let taken = found.filter(\.cost.isRecommended).flatMap(\.function.body.nodes)
            func isFree(_ node: Node) -> Bool { !taken.contains { $0.contains(node) || node.contains($0) } }
            guard isFree(product.statement) else { continue }
            do {
                let isAlone = products.count { $0.member == product.member && $0.noun == product.noun } == 1
                let builder = try Builder(of: product, isAlone: isAlone, in: graph)
                if builder.function.body.nodes.allSatisfy(isFree) { found.append(builder) }
            } catch {
                refusal = error
            }
        }
        guard !found.isEmpty else { throw refusal }
        return found
    }

    private static func typeNames(for products: [Product], in graph: MemberGraph) -> [String] {
        let roles: [String] =
            switch Set(products.map(\.kind)) {
            case [.layout]: ["Layouts"]
            case [.button]: ["BarButtons"]
            case [.menu], [.menu, .button]: ["Menus", "Dialogs"]
            case [.dialog], [.dialog, .menu]: ["Dialogs"]
            default: []
            }
        return (roles + ["Builders"]).flatMap { role in
            graph.screenName.withoutLeadingWords.prefix(2).map { $0.joined(with: role) }
        }
        .filter { !$0.isMechanical }
    }
}
