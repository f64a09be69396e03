import Controllers
import Editing
import Moves
import SourceText
import Syntax

/// Writes the steps' types, and the list that takes the place of their statements.
struct StepExtraction: PlannedEdit {
    private let steps: [(step: StartupStep, name: String)]
    private let support: SupportType
    private let relocation: Relocation

    var destination: String { relocation.path.name }
    var otherSources: [Node] { relocation.sources + support.sources }
    private var graph: MemberGraph { relocation.graph }

    init(of steps: [StartupStep], in graph: MemberGraph) throws(Refusal) {
        support = SupportType(named: ["StartupStep", "LaunchStep"], in: graph) { type in
            type.declaration.kind == .protocolDeclaration && type.declaration.inheritedTypes.isEmpty
                && type.declaration.members.map(\.declaration.text) == ["func run()"]
                && (graph.isIsolated(type) || graph.isolation.isEmpty)
        }
        var taken = [support.name]
        self.steps = steps.map { step in
            let topic = step.job.topic ?? ""
            let name = Names.firstFree(of: [topic + "Step", topic + "SetupStep"]) {
                !taken.contains($0) && graph.conflict(withTypeName: $0) == nil
            }
            taken.append(name)
            return (step, name)
        }
        let methods = steps.flatMap(\.methods)
        let request = MoveRequest(
            graph: graph, seeds: methods, regions: steps.filter { $0.methods.isEmpty }.flatMap(\.job.statements),
            arguments: steps.flatMap(\.constantUses), repeatedTypes: steps.flatMap(\.inputs).map(\.type))
        relocation = try Relocation(MovePlan(request, moving: Set(methods)), toFileNamed: "StartupSteps")
    }

    func newName(in graph: MemberGraph) -> String? { nil }

    var cost: Cost { Cost("adds a pattern for one step", if: support.existing == nil && steps.count < 2) }

    func edit() throws(Refusal) -> WorkspaceEdit {
        var builder = relocation.begin()
        let statements = steps.flatMap(\.step.job.statements)
        let departure = relocation.departure(with: statements)
        var declarations: [String] = []
        for (step, name) in steps {
            declarations.append(try declaration(of: step, named: name, departure: departure, builder: &builder))
        }
        support.write(
            "/// One job of the app's launch.\n\(graph.isolationLines)protocol \(support.name) {\n\tfunc run()\n}",
            into: &builder)
        let list = Names.firstFree(of: ["startupSteps", "laterSteps"]) { name in
            statements[0].parent?.spells(variable: name) != true
        }
        let entries = steps.map { step, name in
            "\t\(name)(\(step.inputs.map(\.name).map { "\($0): \($0)" }.joined(separator: ", "))),\n"
        }
        let code =
            "let \(list): [\(graph.existential(support.name))] = [\n\(entries.joined())]\nfor step in \(list) { step.run() }"
        let text = TextStyle(of: statements[0].tree.text).format(code, at: statements[0].indentation).dropFirst(
            statements[0].indentation.count)
        return try relocation.finish(
            builder, declarations: declarations, departure: departure, replacements: [statements[0]: String(text)])
    }

    private func declaration(of step: StartupStep, named name: String, departure: Departure, builder: inout EditBuilder)
        throws(Refusal) -> String
    {
        let (indentation, home) = (relocation.style.indentation, graph.controller.type.declaration)
        var heading: [String] = []
        let properties = step.inputs.map { "\(indentation)let \($0.name): \($0.type)" }
        var members = properties.isEmpty ? [] : [properties.joined(separator: "\n")]
        if let helper = step.methods.first, let call = step.job.statements.first {
            // The comments of the call describe the step.
            let range = departure.cargo(holding: call)?.range ?? call.range
            heading = (call.leadingComments + call.tree.comments(beforeToken: call.tokenIndices.upperBound)).filter {
                range.overlaps($0.range)
            }.map(\.text)
            for modifier in helper.declaration.modifiers { builder.remove(modifier: modifier) }
            builder.replace(helper.nameRange, near: helper.node, with: "run")
            for cargo in step.methods.compactMap({ departure.cargo(holding: $0.declaration) }) {
                members.append(try builder.carry(cargo, at: indentation, within: home))
            }
        } else {
            let body = try builder.carry(
                statements: step.job.statements, in: departure, at: indentation + indentation, within: home)
            members.append("\(indentation)func run() {\n\(body)\n\(indentation)}")
        }
        let lines =
            heading + home.availability + ["struct \(name): \(support.name) {", members.joined(separator: "\n\n"), "}"]
        return lines.joined(separator: "\n")
    }
}
