import Controllers
import Editing
import Naming
import Semantics
import Syntax

/// What a maintainer would hold against an edit that is sound. One that has nothing against it is recommended.
package struct Cost: Sendable {
    static let mostQuestions = 3
    package static let mostLinks = 7
    private static let mostOpenedMembers = 2
    package static let massiveLines = 300

    /// Each completes "it …", and the gravest comes first.
    package private(set) var drawbacks: [String] = []

    /// About how many code lines the controller loses, where that was weighed.
    package private(set) var savedLines: Int?

    package var isRecommended: Bool { drawbacks.isEmpty }

    package init() {}

    package init(_ drawback: String, if holds: Bool) { add(drawback, if: holds) }

    /// What the links of a move cost, and what it opens up.
    package init(of plan: MovePlan) {
        let (move, link) = (plan.move, plan.link)
        let reached = Set(move.ties.map(\.name)).count
        let reach = "reaches back for \(reached.counting("member"))"
        switch link.kind {
        case .none: break
        case .controller: add(reached == 0 ? "holds the controller" : reach)
        case .callbacks: add(reach, if: link.questions.count > Self.mostQuestions)
        case .protocol(let host):
            add("sets the controller's state", if: host.requirements.contains { $0.text.hasSuffix("set }") })
            add(reach, if: host.existingName == nil && !host.reportsEvents)
        }
        let links = move.linkCount(with: link)
        add("has \(links) links to the controller", if: links > Self.mostLinks)
        add(
            "hands an event more than two values",
            if: plan.request.events.contains { $0.passage.function.parameters.count > 2 })
        addOpenings(of: plan)
    }

    /// What a group's object costs. It has to be about one thing.
    package init(of group: Group, planned plan: MovePlan, as names: Names) {
        self.init(of: plan)
        expect(group.weight - 2 * group.leftovers.count - plan.move.values.count - 3, in: group.graph.controller)
        let parts = group.graph.clusters(
            of: group.members,
            bonds: group.runs.map { $0.references.flatMap(\.members) }
                + group.graph.features.map { $0.members.filter(group.move.moves) }
        )
        .count
        add("joins \(parts) things that share nothing", if: parts > 1)
        add("owns no state", if: !group.hasState)
        addBonds(of: plan)
        addReaches(of: plan.move, allowing: max(6, group.weight / 5))
        expectGood([names.type, names.holder] + (plan.link.generatesProtocol ? [names.hostProtocol] : []))
    }

    /// A new type should be small, need few of the controller's names, and leave no husk of a file.
    mutating func addBonds(of plan: MovePlan) {
        let (move, graph) = (plan.move, plan.request.graph)
        add("is massive itself", if: move.members.codeLines - plan.request.leftovers.codeLines >= Self.massiveLines)
        addBorrowings(of: move)
        let answering = plan.request.events.filter { !$0.isInline(in: graph) }.map(\.passage.member.node.tree.root)
        let isEmptied = move.members.map(\.node.tree.root).uniqued().contains { root in
            !answering.contains(root)
                && root.items.allSatisfy { item in
                    item.kind == .importDeclaration
                        || (item.kind == .extensionDeclaration && !item.members.isEmpty
                            && item.members.allSatisfy(move.moves))
                }
        }
        add("leaves an empty file", if: isEmptied)
    }

    package mutating func addBorrowings(of move: Move) {
        let borrowed = move.references.flatMap(\.members).uniqued().count {
            $0.isStatic && !move.moves($0) && move.graph.controller.type.owns($0)
        }
        add("needs \(borrowed) of the controller's types and constants", if: borrowed > 2)
        let mentions = move.references.count { use in
            if case .metatype = use.receiver {
                !use.members.contains(where: move.moves) && use.selector == nil
            } else {
                false
            }
        }
        add("names the controller \(mentions) times", if: mentions > 6)
    }

    /// State that moves without the code that works on it is half a move.
    mutating func addReaches(of move: Move, allowing most: Int) {
        let reaches = move.members.filter { $0.isProperty && !$0.isStatic }.flatMap(move.stayingUses(of:)).count
        add("leaves \(reaches) uses of what it takes", if: reaches > most)
    }

    /// State should go with its writers.
    package mutating func addWriters(of move: Move, allowing most: Int = 2) {
        let state = move.state
        let uses =
            state.flatMap(move.stayingUses(of:)).map(\.reference.node)
            + state.flatMap { move.graph.outside.uses(of: $0).certain }
        let writes = uses.count { use in
            let end = use.chainEnd
            let sets = end.parent?.kind == .codeBlock && end.calleeName?.camelCaseWords.first == "set"
            return (end.isAssignmentTarget || sets || move.graph.model.mayChange(valueAt: use)) && !use.isOnlyPlaced
        }
        // To change a value in place is to know how it works, which weighs more than to hand one over.
        let inPlace = uses.count { !$0.isAssignmentTarget && move.graph.model.mayChange(valueAt: $0) }
        add("leaves \(writes.counting("change")) of its state in the controller", if: writes + inPlace > most)
    }

    /// A property that both sides set has no owner.
    mutating func addSharedSetting(of move: Move) {
        let shared = move.state.first { property in
            let setters = move.graph.uses(of: property).filter(\.reference.node.isAssignmentTarget)
            return setters.contains(where: move.moves) && !setters.allSatisfy(move.moves)
        }
        if let shared { add("sets `\(shared.name)`, and so does the controller") }
    }

    package mutating func addOpenings(of plan: MovePlan) {
        let opened = plan.exposure.widened.filter { declaration in
            !declaration.kind.isNominalType
                && plan.request.controller.type.members.contains { $0.declaration == declaration }
        }
        add("opens \(opened.count) private members", if: opened.count > Self.mostOpenedMembers)
        add(
            "opens up the controller, which is private",
            if: plan.exposure.widened.contains(plan.request.controller.type.declaration))
        add("opens a private setter", if: plan.exposure.opensSetter)
    }

    package mutating func add(_ other: Cost) {
        for drawback in other.drawbacks { add(drawback) }
        savedLines = other.savedLines ?? savedLines
    }

    package mutating func add(_ drawback: String, if holds: Bool = true) {
        if holds, !drawbacks.contains(drawback) { drawbacks.append(drawback) }
    }

    /// A small controller has only a fifth of its lines to give.
    package mutating func expect(_ lines: Int, toReach minimum: Int = 10, in controller: Controller) {
        savedLines = lines
        add(
            lines > 0 ? "removes only \(lines.counting("line"))" : "removes no lines",
            if: lines < minimum && 5 * lines < controller.codeLines)
    }

    /// `names` are those that the edit makes up.
    package mutating func expectGood(_ names: [String]) {
        if let name = names.first(where: { $0.isMechanical || $0.last?.isNumber == true }) {
            add("has no better name than `\(name)`")
        }
    }
}

extension Move {
    var state: [Member] { members.filter { $0.kind == .storedProperty && !$0.isStatic } }

    /// The closures and the members of a protocol through which the new object reaches the controller.
    func linkCount(with link: Link) -> Int {
        let requirements = if case .protocol(let host) = link.kind { host.requirements.count } else { 0 }
        return requirements + link.callbacks.count + link.questions.count + link.delegations.count
            + Set(request.relays.map(\.method)).count
            + (request.events.isEmpty
                ? request.leftovers.count { $0.previousSibling.map(request.leftovers.contains) != true }
                : Set(request.events.map(\.passage.wording)).count)
    }
}
