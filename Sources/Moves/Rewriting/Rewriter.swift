import Controllers
import Editing
import Semantics
import SourceText
import Syntax
import Workspace

/// Turns a plan into edits. A refactoring calls the steps that it needs, in the order in which they stand here.
package struct Rewriter {
    package let plan: MovePlan
    package let names: Names
    package let style: TextStyle
    package let moved: MovedReferences
    package let staying: StayingReferences
    package var builder: EditBuilder
    /// What else the new object is given, such as the closures that stand for the statements which stay.
    package var givens: [Dependency] = []
    /// The names of the members that were generated for the new class.
    var claimedNames: [String] = []
    /// The methods that go, since their statements have moved and nothing calls them any more.
    var emptiedMethods: [Member] = []

    package var move: Move { plan.move }
    package var graph: MemberGraph { plan.request.graph }

    /// Rewrites every reference and widens what the new file must see.
    package init(plan: MovePlan, names: Names) {
        self.plan = plan
        self.names = names
        style = TextStyle(of: plan.request.graph.home.text)
        moved = MovedReferences(plan: plan, names: names)
        staying = StayingReferences(plan: plan, names: names)
        builder = EditBuilder(for: plan.request.graph.snapshot)
        plan.exposure.widen(into: &builder, leaving: plan.move.nodes)
        moved.rewrite(into: &builder)
        staying.rewrite(into: &builder)
    }

    package mutating func carry(_ cargo: Departure.Cargo, at indentation: String) throws(Refusal) -> String {
        try builder.carry(cargo, at: indentation, within: graph.controller.type.declaration)
    }

    /// The file that receives the code.
    var newFile: NewFile {
        var origins =
            move.nodes + (move.values + plan.link.callbacks + plan.link.questions.compactMap(\.member)).map(\.node)
        origins += graph.conformances.filter { own in plan.link.delegations.contains { $0.protocolName == own.name } }
            .map(\.node)
        if case .protocol(let host) = plan.link.kind {
            // The generated protocol repeats types, which need the imports of the files that spelled them.
            origins += move.ties.flatMap(\.members).filter { member in
                host.requirements.contains { $0.name == member.name }
            }.map(\.node)
            origins += graph.analysis.allConformances(of: graph.controller.type).filter {
                host.inherited.contains($0.name)
            }.map(\.node)
        }
        return NewFile(
            graph: graph, origins: origins.map(\.tree.root).uniqued().map(graph.snapshot.file))
    }

    /// Writes the new file around `declaration`.
    package mutating func finish(declaration: String, companions: [(node: Node, text: String)]) throws(Refusal)
        -> WorkspaceEdit
    {
        // What stood above the moved code stays above it.
        let above = companions.filter { companion in
            move.nodes.allSatisfy {
                $0.tree !== companion.node.tree || $0.range.lowerBound > companion.node.range.lowerBound
            }
        }
        let below = companions.filter { companion in !above.contains { $0.node == companion.node } }
        let declarations =
            plan.exposure.copiedDeclarations(in: style) + above.map(\.text)
            + [hostProtocol, declaration].compactMap { $0 }
            + below.map(\.text)
        let text = newFile.text(
            named: names.path.name, declarations: declarations,
            conditions: (plan.request.context ?? graph.controller.type.declaration).compilationConditions)
        builder.create(names.path, text: text, beside: graph.home.path)
        return try builder.finish()
    }
}
