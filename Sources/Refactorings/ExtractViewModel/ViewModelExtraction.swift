import Controllers
import Editing
import Moves
import Naming
import Semantics
import Syntax

/// The plan for one view model.
struct ViewModelExtraction: PlannedEdit {
    private let group: Group
    private let plan: MovePlan
    private let names: Names
    private let sinks: [SinkMapping]

    var destination: String { names.type }
    var otherSources: [Node] { plan.outsideUses }

    /// Members that the user chose need not be many.
    init(of group: Group, isWhole: Bool, isChosen: Bool, name: String?) throws(Refusal) {
        let graph = group.graph
        sinks = SinkMapping.all(in: graph).filter { $0.follows(Set(group.members)) }
        guard group.logicLines >= 5 || !sinks.isEmpty || (isChosen && group.logicLines > 0),
            !group.link.holdsController
        else {
            throw Refusal("`\(graph.controller.name)` has hardly any logic that can do without its views.")
        }
        // A second one has to earn its place.
        let hasOne = Self.hasViewModel(graph)
        if sinks.isEmpty { try group.checkWorth(as: "a view model", minimumLines: isChosen ? 4 : hasOne ? 20 : 8) }
        plan = try MovePlan(group.move, link: group.link)
        let suggested = group.names(endingIn: "ViewModel", isWhole: isWhole)
        names = try Names(for: plan, requested: name, suggestions: suggested.types, holders: suggested.holders)
        self.group = group
    }

    private static func hasViewModel(_ graph: MemberGraph) -> Bool {
        graph.controller.type.members.contains { $0.isProperty && $0.name.lowercased().hasSuffix("viewmodel") }
    }

    var cost: Cost {
        var cost = Cost(of: group, planned: plan, as: names)
        cost.add("is a second view model", if: Self.hasViewModel(group.graph))
        cost.addWriters(of: plan.move, allowing: 1)
        let callbacks = Set(group.leftovers.map(\.wording)).count
        cost.add(
            "chops its methods into \(callbacks) callbacks",
            if: callbacks > 2 || Set(group.leftovers.map(\.member)).count < callbacks)
        cost.add(
            "is a class for one method",
            if: sinks.isEmpty && group.runs.count + group.members.count { $0.kind != .storedProperty } < 2)
        return cost
    }

    func edit() throws(Refusal) -> WorkspaceEdit {
        var rewriter = Rewriter(plan: plan, names: names)
        var newClass = Rewriter.NewClass()
        newClass.closingMembers = try rewriter.leave(group.leftovers)
        newClass.methods = try rewriter.makeMethods(of: group.runs, naming: \.methodNames)
        for sink in sinks { newClass.opening.append(try sink.publisher(with: &rewriter)) }
        newClass.usesOfHolder = group.runs.map(\.member.node) + sinks.map(\.sink)
        return try rewriter.moveMembers(to: newClass)
    }
}
