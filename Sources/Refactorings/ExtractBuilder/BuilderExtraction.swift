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
        let good = Self.worthwhile(found, of: products)
        let best = found.sorted { $0.savedLines > $1.savedLines }.prefix(1)
        let members = graph.controller.type.members
        let chosen = (good.isEmpty ? Array(best) : good).sorted {
            (members.firstIndex(of: $0.product.member) ?? 0, $0.product.statement.range.lowerBound)
                < (members.firstIndex(of: $1.product.member) ?? 0, $1.product.statement.range.lowerBound)
        }
        func gathering(_ builders: [Builder]) throws(Refusal) -> FunctionHome {
            try FunctionHome(
                for: builders.map { ($0.function, $0.names.isEmpty ? ["make" + $0.product.noun] : $0.names) },
                named: Self.typeNames(for: builders[0].product.kind, in: graph), requested: name, in: graph)
        }
        // One whose names are all taken stays.
        let whole = try gathering(chosen)
        let named = zip(chosen, whole.functions).filter { _, own in chosen.contains { $0.names.contains(own.name) } }
            .map(\.0)
        home = named.isEmpty || named.count == chosen.count ? whole : try gathering(named)
        var cost = chosen[0].cost
        cost.add(
            chosen[0].isLarge ? "leaves its siblings behind" : "has a call that is nearly as long",
            if: good.isEmpty && (cost.isRecommended || !chosen[0].isLarge))
        let siblings = products.filter { $0.kind == chosen[0].product.kind && !$0.isPart }
        let taken = siblings.count { sibling in
            chosen.contains { $0.function.body.nodes.contains { $0.contains(sibling.creation) } }
        }
        cost.add(
            "takes \(taken) of \(siblings.count) of its kind", if: siblings.count > 2 && 2 * taken <= siblings.count)
        cost.add(home.cost)
        let isMassive = graph.controller.codeLines >= Cost.massiveLines
        cost.add(
            "is a type for one function",
            if: home.isNew && home.functions.count == 1 && isMassive && home.savedLines < 20)
        self.cost = cost
    }

    func edit() throws(Refusal) -> WorkspaceEdit { try home.edit() }

    /// Those of the one kind that brings most, since a type of several kinds is a grab bag.
    private static func worthwhile(_ builders: [Builder], of products: [Product]) -> [Builder] {
        let sound = builders.filter(\.cost.isRecommended)
        let sized = sound.filter { builder in
            let product = builder.product
            let hasLargeSibling = sound.contains { $0.isLarge && $0.product.noun == product.noun }
            return builder.savedLines > 0
                && (builder.isLarge || (hasLargeSibling && !product.isPart && product.kind != .button))
        }
        // The dialogs of one method go together or not at all.
        let whole = sized.filter { builder in
            products.allSatisfy { other in
                other.kind != .dialog || other.noun != builder.product.noun || other.member != builder.product.member
                    || sized.contains { $0.function.body.nodes.contains { $0.contains(other.statement) } }
            }
        }
        func savedLines(_ group: [Builder]) -> Int { group.reduce(0) { $0 + $1.savedLines } }
        return whole.map(\.product.kind).uniqued().map { kind in whole.filter { $0.product.kind == kind } }
            .max { savedLines($0) < savedLines($1) } ?? []
    }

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

    private static func typeNames(for kind: Product.Kind, in graph: MemberGraph) -> [String] {
        let role =
            switch kind {
            case .layout: "Layouts"
            case .button: "BarButtons"
            case .menu: "Menus"
            case .dialog: "Dialogs"
            }
        return [role, "Builders"].flatMap { role in
            graph.screenName.withoutLeadingWords.prefix(2).map { $0.joined(with: role) }
        }
        .filter { !$0.isMechanical }
    }
}
