import Controllers
import Naming
import Semantics
import Syntax

extension Handoff {
    /// The new object should own what it works on, and do more than pass calls on.
    package var cost: Cost {
        let (move, graph) = (plan.move, plan.request.graph)
        var cost = Cost(of: plan)
        cost.add("holds the controller", if: plan.link.isPresenter)
        cost.add("only passes calls on", if: !adoption.inheritedMethods.isEmpty || mostlyForwards)
        cost.add(
            "owns none of the state that it works on",
            if: plan.link.questions.count > (hasState || (duty.isDataSource && savedLines >= 60) ? 2 : 0))
        cost.expect(savedLines, toReach: 10 + 2 * move.linkCount(with: plan.link), in: graph.controller)
        if !duty.isDataSource {
            cost.add("is a class for one method", if: !hasState && plan.request.seeds.count == 1)
            let logic = methods.reduce(0) { $0 + ownLines(of: $1) }
            cost.add(
                "has \(logic.counting("line")) of logic",
                if: !hasState && logic < max(10, plan.request.leftovers.codeLines))
            let hasRows = DataSourceKind.all(answeredBy: graph.controller, in: graph.analysis).contains {
                duty.allNames.contains($0.viewClass + "Delegate")
            }
            cost.add(
                "parts the list's delegate from its rows",
                if: hasRows && (move.linkCount(with: plan.link) > 0 || move.members.contains(where: move.isShared)))
        }
        cost.addBonds(of: plan)
        // A data source's rows are the controller's to fill, but a delegate's state is its own business.
        cost.addReaches(
            of: move, allowing: duty.isDataSource ? min(max(8, savedLines / 2), 20) : max(2, savedLines / 10))
        let qualified = move.members.filter { $0.kind == .type }.flatMap(move.stayingUses(of:)).count
        cost.add("leaves \(qualified) uses of its types", if: qualified > max(6, savedLines / 20))
        // What works on the object's own state is its interface.
        let services = move.members.filter { helper in
            !helper.isStatic && helper.kind != .storedProperty
                && !graph.analysis.members(reachedFrom: [helper]).contains { $0.isSettable && move.moves($0) }
        }
        let borrowed = services.flatMap(move.stayingUses(of:)).count
        cost.add("is asked for its helpers \(borrowed) times", if: borrowed > 6)
        cost.expectGood([names.type, names.holder] + (plan.link.generatesProtocol ? [names.hostProtocol] : []))
        return cost
    }

    private var methods: [Member] { plan.move.members.filter { $0.kind == .method } }

    private var hasState: Bool {
        plan.move.members.contains {
            $0.kind == .storedProperty && !$0.isStatic && (!$0.isConstant || plan.move.isCollection($0))
        }
    }

    private var savedLines: Int {
        let links = plan.move.values.count + plan.move.linkCount(with: plan.link)
        let answers = plan.request.events.count { !$0.isInline(in: plan.request.graph) }
        return plan.move.members.codeLines + max(0, (registration?.statements.codeLines ?? 0) - 1)
            - plan.request.leftovers.codeLines
            - 2 * answers - wiring.addedLines - (links > 1 ? links + 2 : 1)
    }

    /// Those of a method's body that do not stay behind.
    private func ownLines(of method: Member) -> Int {
        (method.declaration.asFunction?.statements.codeLines ?? 0)
            - plan.request.events.map(\.passage).filter { $0.member == method }.codeLines
    }

    /// A delegate that joins a data source has to bring something too.
    private var mostlyForwards: Bool {
        func forwards(_ method: Member) -> Bool {
            let left = plan.request.events.map(\.passage).filter { $0.member == method }.codeLines
            return left > 0 && (ownLines(of: method) == 0 || left > 8 * ownLines(of: method))
        }
        let added = plan.request.seeds.filter { seed in
            !DataSourceKind.all.contains { $0.declares(seed, in: plan.request.analysis) }
        }
        let forwarders = added.count(where: forwards)
        return 2 * methods.count(where: forwards) >= max(methods.count, 1) + (hasState ? 1 : 0)
            || (duty.isDataSource && forwarders > 0 && (forwarders > 1 || forwarders == added.count))
    }
}
