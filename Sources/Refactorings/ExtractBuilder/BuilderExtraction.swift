import Controllers
import Editing
import Moves
import Naming
import Semantics
import SourceText
import Syntax

/// The plan for the builders of one controller, which share a type.
struct BuilderExtraction: PlannedEdit {
    private struct Builder {
        let product: Product
        let function: DetachedFunction
        let names: [String]
        let cost: Cost
    }

    private let home: FunctionHome
    let cost: Cost

    var destination: String { home.type }
    var otherSources: [Node] { home.sources }
    var summary: MoveSummary? { home.summary }

    /// It takes those that are worth it, or else the best one.
    init(of products: [Product], in graph: MemberGraph, name: String?) throws(Refusal) {
        var (found, refusal) = ([Builder](), Refusal?.none)
        // A menu comes before the actions that it is made of.
        let ordered = products.filter { !$0.noun.hasSuffix("Action") } + products.filter { $0.noun.hasSuffix("Action") }
        for product in ordered {
            let taken = found.filter(\.cost.isRecommended).flatMap(\.function.body.nodes)
            guard !taken.contains(where: { $0.contains(product.statement) || product.statement.contains($0) }) else {
                continue
            }
            do {
                let isAlone = products.count { $0.member == product.member && $0.noun == product.noun } == 1
                let builder = try Self.builder(of: product, isAlone: isAlone, in: graph)
                if !builder.function.body.nodes.contains(where: { node in taken.contains { node.contains($0) } }) {
                    found.append(builder)
                }
            } catch {
                refusal = refusal ?? error
            }
        }
        let good = found.filter(\.cost.isRecommended)
        guard let best = found.max(by: { $0.function.savedLines(calling: "") < $1.function.savedLines(calling: "") })
        else {
            throw refusal ?? Refusal("Nothing is built here.")
        }
        let members = graph.controller.type.members
        let chosen = (good.isEmpty ? [best] : good).sorted {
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
        let named = zip(chosen, whole.functions).filter { $0.names.contains($1.name) }.map(\.0)
        let home = named.isEmpty || named.count == chosen.count ? whole : try gathering(named)
        self.home = home
        var cost = good.isEmpty ? best.cost : Cost()
        for drawback in home.cost.drawbacks { cost.add(drawback) }
        self.cost = cost
    }

    func edit() throws(Refusal) -> WorkspaceEdit { try home.edit() }

    private static func builder(of product: Product, isAlone: Bool, in graph: MemberGraph) throws(Refusal) -> Builder {
        let function = try BuilderFinder(product: product, graph: graph).function()
        let names = product.functionNames(isAlone: isAlone, handlers: function.handlerNames, in: graph)
        let saved = function.savedLines(calling: "\(graph.screenName)Dialogs.\(names.first ?? "")")
        let (values, handlers) = (function.values, function.handlerNames)
        var cost = Cost(
            "has a call that is nearly as long",
            if: saved < 2 + values.count / 2
                || function.ownLines
                    < (product.noun.hasSuffix("Action") ? 8 : 3 + (values.count + handlers.count + 1) / 2)
        )
        cost.add("has no evident name", if: names.isEmpty || handlers.contains { $0.hasPrefix("handler") })
        cost.add("takes \(values.count) values at once", if: values.count > 4)
        cost.add("takes \(handlers.count) handlers at once", if: handlers.count > 6)
        cost.add(
            "is handed what it is made of",
            if: values.count { $0.type.nonOptional.hasSuffix("Action") || $0.type.contains("UIMenu") } > 1)
        cost.add("is handed a whole view model", if: values.contains { $0.type.nonOptional.hasSuffix("ViewModel") })
        let isWholeBody =
            product.member.declaration.asFunction?.statements == function.body.nodes
            || function.body.nodes == [product.statement]
                && product.member.declaration.body?.soleStatement == product.statement
        cost.add(
            "leaves a method that only forwards",
            if: isWholeBody && handlers.isEmpty && values.allSatisfy { graph.model.local(readBy: $0.uses[0]) != nil })
        cost.expectGood(handlers + values.map(\.name))
        return Builder(product: product, function: function, names: names, cost: cost)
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
