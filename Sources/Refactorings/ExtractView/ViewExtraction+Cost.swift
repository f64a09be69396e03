import Controllers
import Moves
import Naming
import Semantics
import Syntax

extension ViewExtraction {
    private static let mostValues = 4

    /// A view should own its subviews, set itself up, and leave the controller little to say to its parts.
    func weigh(_ choice: ViewChoice, in context: ViewContext, isSelection: Bool) -> (cost: Cost, worth: Int) {
        var cost = Cost()
        let inputs = choice.runs.flatMap { run in
            run.statements.flatMap(\.inputs).filter { !run.contains($0.declaration) }
        }
        let handed = inputs.filter { $0.isView(in: context) }
        cost.add("is handed \(handed.map(\.declaration).uniqued().count.counting("view"))", if: !handed.isEmpty)

        let behind = Set(facades.flatMap(\.uses))
        func uses(of member: Member) -> [Node] {
            graph.uses(of: member).map(\.reference.node).filter { !choice.contains($0) && !behind.contains($0) }
                + graph.outside.uses(of: member).certain
        }
        let properties = members.map(\.member).filter(\.isProperty)
        let reaches = properties.filter { $0 != drivenList?.member }.flatMap(uses)
        let calls = methods.filter { $0.run.call == nil && $0.run.anchor != ownSetup }.reduce(0) {
            $0 + ($1.parameters.count > 2 ? $1.parameters.count + 2 : 1)
        }
        let installation =
            switch root.installation {
            case .code(nil, _): isInitializer ? 4 : 7 + callbacks.count + givens.count
            case .code, .interface: 1 + callbacks.count
            case .subtree, .existing: callbacks.count
            }
        let saved = choice.codeLines - calls - installation
        // A root view around a list that the controller goes on driving is a shell, unless it has much else.
        let isMassive = graph.controller.codeLines >= Cost.massiveLines
        cost.expect(saved, toReach: drivenList == nil ? 12 : isMassive ? 40 : 20, in: graph.controller)
        cost.add(
            "leaves \(reaches.count) uses of its subviews",
            if: reaches.count > (drivenList == nil ? max(saved < 20 ? 2 : 4, saved / 5) : max(2, saved / 15)))
        cost.add("leaves layout in the controller", if: properties.flatMap(uses).contains { $0.isOnlyPlaced })
        cost.add("shows \(facades.count) values one by one", if: facades.count > max(Self.mostValues, saved / 15))

        let pieces = methods.count { context.loading.setupMembers.contains($0.run.member) && $0.run.call == nil }
        cost.add("is set up in \(pieces) pieces", if: pieces > (saved > 20 ? 2 : 1))
        let updates = methods.count {
            !context.loading.setupMembers.contains($0.run.member) && $0.name != $0.run.member.name
        }
        cost.add("makes up \(updates) methods", if: updates > 2)
        // Both are a sign that the code was cut where it happened to allow, and not along a seam.
        cost.add("is cut into \(pieces + updates) methods", if: pieces > 1 && updates > 0 && saved < 100)
        let most = methods.map(\.parameters.count).max() ?? 0
        cost.add("takes \(max(most, givens.count)) values at once", if: max(most, givens.count) > Self.mostValues)
        cost.add("has \(callbacks.count) links to the controller", if: callbacks.count > Cost.mostLinks)
        // A root view that leaves most subviews to the controller is neither the one nor the other.
        let own = graph.controller.type.members
        let (outlets, additions) = (
            own.filter { $0.isOutlet && context.isView($0) }, own.flatMap(\.node.subtree).count(where: \.addsSubviews)
        )
        let (taken, all) = (choice.subviews + outlets.count { choice.members[$0] != nil }, additions + outlets.count)
        cost.add(
            "takes \(taken) of \(all) subviews",
            if: !root.isSubtree && !isSelection && (taken < 2 || 3 * taken < 2 * all))
        let left = outlets.count { choice.members[$0] == nil }
        cost.add(
            "splits the outlets between two owners",
            if: !root.isSubtree && !isSelection && left > 1 && left < outlets.count)
        let isPlaced = { (member: Member) in
            member.isOutlet
                || self.graph.uses(of: member).contains { use in
                    let node = use.reference.node
                    return node.isInHierarchy || node.parent?.kind == .arrayLiteral
                        || (node.suffix == nil && choice.contains(node))
                }
        }
        let strays = properties.filter { context.isView($0) && !uses(of: $0).isEmpty && !isPlaced($0) }
        cost.add(
            "holds a view that is not its own",
            if: strays.contains { !(self.graph.speller.type(ofProperty: $0.node) ?? "").contains("Constraint") })
        cost.add(
            "is handed the controller",
            if: methods.flatMap(\.parameters).contains { if case .controller = $0.argument { true } else { false } })
        cost.addBorrowings(of: plan.move)
        cost.addOpenings(of: plan)
        cost.expectGood([names.type] + methods.filter { $0.run.call == nil }.map(\.name) + callbacks.map(\.name))
        let setsItselfUp = isInitializer || ownSetup != nil
        return (cost, saved - 3 * reaches.count + (setsItselfUp ? 10 : 0))
    }
}
