import Controllers
import Editing
import Moves
import Semantics
import Syntax

/// The plan for a method that takes the state which it reads as parameters, so that a test can call it.
struct StaticMethod: PlannedEdit {
    private let calls: MethodCalls
    private let state: [PassedState]
    private let graph: MemberGraph

    var destination: String { "" }
    var otherSources: [Node] { [] }
    func newName(in graph: MemberGraph) -> String? { nil }

    init(_ method: Member, in graph: MemberGraph) throws(Refusal) {
        self.graph = graph
        calls = try MethodCalls(of: method, in: graph)
        state = PassedState.all(readBy: method, besides: [], in: graph)
        let passed = Set(state.flatMap(\.uses))
        if let other = graph.references(in: method).first(where: { $0.usesSelf && !passed.contains($0.node) }) {
            throw Refusal(
                "`\(method.fullName)` uses `\(other.name)`, which is not a stored value that its callers could read first."
            )
        }
        guard !state.isEmpty else {
            throw Refusal("`\(method.fullName)` reads no state. `extract-pure-function` can move it.")
        }
        try PassedState.check(state, isInReachOf: calls, in: graph)
        try Refusal.check(
            "`\(method.fullName)`",
            [
                "is called outside the controller": !graph.outside.uses(of: method).certain.isEmpty,
                "can be called by its selector": method.declaration.hasAttribute("objc"),
                "has an overload": graph.controller.type.members(named: method.name).count > 1,
                "is given an argument that could change what it reads": !calls.uses.allSatisfy {
                    $0.enclosingCall?.arguments.allSatisfy(graph.model.onlyReads) == true
                },
            ])
    }

    var cost: Cost {
        let method = calls.method
        var cost = Cost("is too short to test", if: method.codeLines < 6)
        let types = state.map(\.type) + method.declaration.exposedNames
        cost.add("still needs views", if: types.contains(where: graph.namesUserInterface))
        cost.add("makes \(calls.uses.count) calls longer", if: calls.uses.count * state.count > 4)
        cost.add("takes nothing out of the controller", if: graph.controller.codeLines >= Cost.massiveLines)
        cost.add("is handed a whole view model", if: state.contains { $0.type.hasSuffix("ViewModel") })
        return cost
    }

    func edit() throws(Refusal) -> WorkspaceEdit {
        var builder = EditBuilder(for: graph.snapshot)
        let method = calls.method
        builder.insert("static ", at: method.declaration.introducer.range.lowerBound, near: method.declaration)
        PassedState.pass(state, to: method, in: graph, into: &builder)
        for use in calls.uses { builder.replace(use, with: "Self." + method.name) }
        return try builder.finish()
    }
}
