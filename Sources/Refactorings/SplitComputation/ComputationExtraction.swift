import Controllers
import Editing
import Moves
import Semantics
import SourceText
import Syntax

/// Moves a computation to a free function.
struct ComputationExtraction: PlannedEdit {
    private let computation: Computation
    private let relocation: Relocation
    private let isIsolated: Bool
    let destination: String

    var otherSources: [Node] { relocation.sources }

    init(of computation: Computation, in method: Member, graph: MemberGraph, name: String?) throws(Refusal) {
        self.computation = computation
        let function = computation.function
        let plan = try MovePlan(
            MoveRequest(
                graph: graph, regions: function.region.statements,
                arguments: function.arguments + computation.stayingParts, repeatedTypes: function.types), moving: [])
        if let tie = plan.move.references.first(where: {
            $0.usesSelf || $0.name == "Self" || (graph.analysis.mayBeLibraryMember($0))
        }) {
            throw Refusal("`\(tie.name)` at \(graph.snapshot.place(of: tie.node)) may need the controller.")
        }
        relocation = try Relocation(plan, toFileNamed: graph.functionsFileStem)
        isIsolated = !method.declaration.hasModifier(.nonisolated) && graph.needsMainActor(plan.move)
        let locals =
            function.region.nodes.filter { $0.kind == .boundName }.compactMap(\.name) + function.parameters.map(\.name)
        let candidates = ComputationNames(of: computation, in: method, graph: graph).candidates.filter {
            !locals.contains($0)
        }
        destination = try graph.globalName(
            requested: name, candidates: candidates,
            places: [method.declaration.body?.lastChild, computation.statements.last].compactMap(\.self))
    }

    func newName(in graph: MemberGraph) -> String? { destination }

    var cost: Cost {
        var cost = relocation.cost(saving: computation.statements.codeLines - 1, atLeast: 4)
        cost.add("takes \(computation.function.parameters.count) values", if: computation.function.parameters.count > 4)
        cost.expectGood([destination])
        cost.add("makes a global function")
        return cost
    }

    func edit() throws(Refusal) -> WorkspaceEdit {
        var builder = relocation.begin()
        let (function, analysis) = (computation.function, relocation.graph.analysis)
        let closing = function.rewrite(into: &builder, analysis: analysis)
        var lines: [String] = []
        for statement in computation.boundary {
            let comments = statement.leadingComments.filter { !$0.text.utf8.contains(.lineFeed) }
            let start = comments.count == statement.leadingComments.count ? comments.first?.range.lowerBound : nil
            let range = (start ?? statement.range.lowerBound)..<statement.endWithTrailingComments
            lines +=
                (start == nil ? [] : comments.map(\.text)) + [
                    statement.tree.text[statement.range.lowerBound..<range.upperBound]
                ]
            builder.replace(Departure.lines(around: range, in: statement.tree.text), near: statement, with: "")
        }
        switch computation.ending {
        case .outputs: lines.append(function.call(of: destination, prefix: function.binding(in: analysis)))
        case .result: lines.append(function.call(of: destination, prefix: "return "))
        case .decision(let decision):
            decision.rewrite(into: &builder)
            lines.append(decision.application { function.call(of: destination, prefix: $0) })
        }
        let body = try builder.take(
            statements: computation.statements, at: relocation.style.indentation, closing: closing)
        builder.replace(statements: computation.statements, with: lines.joined(separator: "\n"))
        let declaration = relocation.function(
            head: function.head(named: destination), body: body, from: computation.statements[0], isIsolated: isIsolated
        )
        return try relocation.finish(
            builder, declarations: [declaration], departure: relocation.departure())
    }
}
