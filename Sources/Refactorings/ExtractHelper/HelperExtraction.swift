import Controllers
import Editing
import Moves
import Naming
import Syntax

/// The plan for one helper.
struct HelperExtraction: PlannedEdit {
    private let plan: MovePlan
    private let names: Names
    let cost: Cost

    var destination: String { names.type }
    var otherSources: [Node] { plan.outsideUses }

    init(of group: Group, about topic: String, name: String?) throws(Refusal) {
        guard TopicFinder.isLoose(ties: group.move.ties.filter(\.isMember).map(\.name), lines: group.weight) else {
            throw Refusal("The methods about \(topic) need so much of the controller that they belong there.")
        }
        try group.checkWorth(as: "a helper", minimumLines: TopicFinder.minimumLines)
        plan = try MovePlan(group.move, link: group.link)
        let (stem, role) = (group.graph.controllerStem, topic + Self.role(of: group))
        names = try Names(
            for: plan, requested: name, suggestions: [stem + role, stem + topic + "Helper"],
            holders: [role.lowercasingFirst, topic.lowercasingFirst + "Helper"], hostSuffix: "Delegate")
        cost = Cost(of: group, planned: plan, as: names)
    }

    func edit() throws(Refusal) -> WorkspaceEdit {
        var rewriter = Rewriter(plan: plan, names: names)
        return try rewriter.moveMembers(
            to: Rewriter.NewClass())
    }

    /// What the methods that the controller calls mostly do.
    private static func role(of group: Group) -> String {
        let roles = group.members.filter { $0.kind == .method && group.move.isShared($0) }.map { method in
            let verb = method.name.camelCaseWords.first ?? ""
            return method.hasResult
                ? "Builder" : Vocabulary.presentingVerbs.contains(verb) ? "Presenter" : "Handler"
        }
        return ["Builder", "Presenter"].first { role in 2 * roles.count { $0 == role } > roles.count } ?? "Handler"
    }
}
