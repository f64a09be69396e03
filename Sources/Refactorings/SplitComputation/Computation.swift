import Controllers
import Editing
import Moves
import Naming
import Semantics
import Syntax

/// Statements of one block that compute from plain values, and how their result reaches the caller.
struct Computation: Sendable {
    enum Ending: Sendable {
        /// Later statements use the locals.
        case outputs
        /// The statements return the method's result.
        case result
        case decision(Decision)
    }

    /// Those that move, and among them those that only read an outside value and stay.
    let statements: [Node]
    let boundary: [Node]
    let function: ExtractedFunction
    let ending: Ending

    var stayingParts: [Node] { if case .decision(let decision) = ending { decision.stayingParts } else { [] } }

    /// The lines that the method loses, less a cost for each value that crosses.
    var worth: Double {
        Double(function.region.statements.codeLines) - 0.3 * Double(function.parameters.count)
            - 1.5 * Double(max(0, function.outputs.count - 1))
    }

    /// It fails for statements that are no computation, and is refused where only a type is missing.
    init?(_ statements: [Node], actions: [Node], in method: Member, graph: MemberGraph) throws(Refusal) {
        let (analysis, code) = (graph.analysis, PureCode(graph: graph))
        var boundary: [Node] = []
        for statement in statements where statement.kind == .variableDeclaration {
            let rest = graph.region(statements.filter { !boundary.contains($0) })
            if ComputationInputs(region: rest, graph: graph).isBoundary(statement) { boundary.append(statement) }
        }
        let region = graph.region(statements.filter { !boundary.contains($0) })
        guard region.statements.first == statements.first, region.statements.last == statements.last,
            Self.hasLogic(region)
        else { return nil }
        var result: String?
        if !actions.isEmpty {
            guard region.outputs.isEmpty, let decision = Decision(actions: actions, in: region),
                !decision.isOnlyACondition(in: region, analysis: analysis)
            else { return nil }
            ending = .decision(decision)
            guard let type = try Self.type(of: decision, in: graph) else { return nil }
            result = type
        } else if region.exits.isEmpty {
            guard (1...3).contains(region.outputs.count) else { return nil }
            ending = .outputs
        } else {
            guard let last = statements.last, last == method.declaration.body?.lastChild, method.hasResult,
                let written = method.declaration.annotatedType,
                let type = graph.speller.type(written: written, for: last),
                // A method that needs nothing of the controller moves whole, as a pure function.
                statements.first != method.declaration.body?.firstChild
                    || !analysis.isStateless(method, in: graph.controller.type)
                    || MethodCalls.pin(of: method, in: graph) != nil
            else { return nil }
            ending = .result
            result = type
        }
        self.statements = statements
        self.boundary = boundary
        let staying = if case .decision(let decision) = ending { decision.stayingParts } else { [Node]() }
        guard let parameters = try ComputationInputs(region: region, graph: graph).parameters(leaving: staying),
            (1...6).contains(parameters.count)
        else { return nil }
        var function = try ExtractedFunction(of: region, parameters: parameters, in: graph)
        function.resultType = result ?? function.resultType
        guard function.resultType.map({ code.isPlain($0, at: statements[0], allowsObjects: true) }) == true else {
            return nil
        }
        self.function = function
    }

    /// Fewer than three lines, or no more than names for values, are not worth a function.
    private static func hasLogic(_ region: Region) -> Bool {
        let steps = region.nodes.count { node in
            [.ifExpression, .guardStatement, .switchCase, .ternary, .closure].contains(node.kind)
                || (node.kind == .binaryOperator && node.text != "=")
        }
        let results = region.exits.compactMap(\.firstChild?.text)
        let isOneTest = !results.isEmpty && results.allSatisfy(["true", "false"].contains)
        return steps >= (isOneTest ? 3 : 2) && region.statements.codeLines >= 3
    }

    private static func type(of decision: Decision, in graph: MemberGraph) throws(Refusal) -> String? {
        guard case .value(let target) = decision.kind else { return "Bool" }
        let (speller, code) = (graph.speller, PureCode(graph: graph))
        let values = decision.actions.map { Array($0.children).dropFirst(2) }
        guard values.joined().allSatisfy(code.isPure), !target.subtree.contains(where: { $0.kind == .call }) else {
            return nil
        }
        let operations = decision.actions.compactMap { Operation($0).operands.last }
        let given = speller.commonType(of: operations, at: target)
        guard
            let wanted = target.kind == .memberAccess
                ? speller.type(ofTarget: target) : speller.parameterType(of: target)
        else {
            guard let given, !operations.contains(where: \.takesTypeFromPlace) else {
                throw Refusal(typeOf: target, isNotEvidentIn: graph)
            }
            return given
        }
        return given == wanted.nonOptional ? given : wanted.plainlyOptional
    }
}
