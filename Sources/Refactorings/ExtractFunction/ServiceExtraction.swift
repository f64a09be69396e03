import Controllers
import Editing
import Moves
import Naming
import Semantics
import Syntax

/// The plan for runs that work with one service, which gather in a type that a test can make without a view.
struct ServiceExtraction: PlannedEdit {
    private let home: FunctionHome
    private let isOneFunction: Bool
    let cost: Cost

    var destination: String { home.type + (isOneFunction ? "." + home.functions[0].name : "") }
    var otherSources: [Node] { home.sources }
    var summary: MoveSummary? { home.summary }

    /// For all that the controller does with a service. The user may name the type.
    init(of runs: [ServiceRun], in graph: MemberGraph, typeName: String?) throws(Refusal) {
        home = try FunctionHome(
            for: runs.map { ($0.function, $0.names) }, named: Self.typeNames(for: runs[0].subject, in: graph),
            requested: typeName, in: graph)
        var cost = home.cost
        cost.add("is a type for one function", if: home.isNew && runs.count == 1 && home.savedLines < 20)
        (self.cost, isOneFunction) = (cost, false)
    }

    /// For a selection. The user may name the function.
    init(of run: ServiceRun, in graph: MemberGraph, functionName: String?) throws(Refusal) {
        if let functionName { try MemberGraph.check(functionName: functionName) }
        home = try FunctionHome(
            for: [(run.function, functionName.map { [$0] } ?? run.names + ["perform"])],
            named: Self.typeNames(for: run.subject, in: graph), in: graph)
        if let functionName, home.functions[0].name != functionName {
            throw Refusal("The name `\(functionName)` is taken in `\(home.type)`, or in the code that moves.")
        }
        var cost = home.cost
        for drawback in run.cost.drawbacks
        where functionName == nil || !run.names.isEmpty || drawback != run.cost.drawbacks.first { cost.add(drawback) }
        (self.cost, isOneFunction) = (cost, true)
    }

    func newName(in graph: MemberGraph) -> String? {
        isOneFunction ? home.functions[0].name : home.isNew ? home.type : nil
    }

    func edit() throws(Refusal) -> WorkspaceEdit { try home.edit() }

    /// One service for the screen, and after that one for each subject.
    private static func typeNames(for subject: String, in graph: MemberGraph) -> [String] {
        guard subject != "Content" else {
            return [graph.screenName.joined(with: "Content"), graph.screenName.joined(with: "Literals")]
        }
        let words = subject.droppingSystemPrefix.capitalizingFirst.camelCaseWords
        let topic = words.dropLast(words.count > 1 && subject.capitalizingFirst.namesService ? 1 : 0).suffix(2).joined()
        return [graph.screenName.joined(with: "Service"), graph.screenName.joined(with: topic).joined(with: "Service")]
    }
}
