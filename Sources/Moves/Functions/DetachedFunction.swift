import Controllers
import Editing
import Naming
import Semantics
import Syntax

/// Code of the controller that becomes a function of another type, and needs nothing but what it is passed.
package struct DetachedFunction: Sendable {
    package let body: FunctionBody
    package private(set) var flow: FunctionFlow
    /// The controller's constants that the destination holds for it.
    package let services: [Member]
    /// Whether it has to say that it is on the main actor.
    package private(set) var isIsolated = false
    /// Whether it names the controller's nested types or constants, or opens up anything private.
    package private(set) var borrowsFromController = false
    /// Whether its caller is there.
    var mayBeIsolated: Bool { !graph.model.mayRunOnOtherThread(body.nodes[0]) && graph.isOnMainActor(body.nodes[0]) }
    private let handlers: [(handler: Handler, name: String)]
    private let serviceUses: [Reference]
    private let graph: MemberGraph

    package var function: ExtractedFunction { flow.function }
    package var values: [ExtractedFunction.Parameter] { function.parameters.filter { $0.handler == nil } }
    package var handlerClosures: [Node] { handlers.map(\.handler.closure) }
    package var handlerNames: [String] { handlers.map(\.name) }

    /// The parts of the code that do not move.
    private var stayingParts: [Node] {
        function.arguments + handlers.map(\.handler.closure) + serviceUses.map(\.node)
            + [body.deliveredValue?.assignedTarget].compactMap(\.self)
    }

    /// `handlers` stay with the caller, each under the first of its names that is free. Of `services`, those are used that can be.
    package init(
        of body: FunctionBody, handlers closures: [(closure: Node, names: [String])] = [], services: [Member] = [],
        in graph: MemberGraph
    ) throws(Refusal) {
        let (region, model, first) = (graph.region(body.nodes), graph.model, body.nodes[0])
        (self.body, self.graph) = (body, graph)
        try Self.checkPlace(of: body, in: region, graph: graph)
        let uses = graph.references(in: body.member).filter { use in
            region.contains(use.node) && use.members.count == 1 && services.contains(use.members[0])
        }
        // The call goes through the same `self`, so a closure around it holds what it did.
        let canServe =
            Set(uses.map(\.selfBinding)).count == 1 && uses[0].selfBinding?.declaresWeakVariable != true
            && !(model.mayRunOnOtherThread(first) && graph.targets.contains { $0.swiftVersion ?? 5 >= 6 })
            && body.member.kind == .method && graph.isOpen(body.member)
            && uses.allSatisfy { use in
                !region.isInside([.closure], use.node) && use.node.kind != .boundName
                    && !model.mayChange(valueAt: use.node)
                    && !model.hasLocal(named: use.name, at: use.node)
                    && !model.escapingClosures(around: use.node).contains(where: region.contains)
            }
        serviceUses = canServe ? uses : []
        self.services = serviceUses.flatMap(\.members).uniqued()
        let served =
            closures.map(\.closure) + serviceUses.map(\.node) + [body.deliveredValue?.assignedTarget].compactMap(\.self)
        var parameters = try CallerValues(region: region, served: served, graph: graph).parameters()
        var handlers: [(handler: Handler, name: String)] = []
        for (closure, names) in closures {
            let name = Names.firstFree(of: names + ["handler"]) { name in
                isPlainIdentifier(name) && !parameters.contains { $0.name == name }
                    && !body.nodes.contains { $0.spells(variable: name) }
            }
            let handler = try Handler(closure, in: region, graph: graph)
            handlers.append((handler, name))
            parameters.append(handler.parameter(named: name))
        }
        self.handlers = handlers
        flow = try FunctionFlow(of: body, parameters: parameters, in: graph)

        let plan = try Self.plan(for: [self], in: graph)
        let move = plan.move
        borrowsFromController =
            !plan.exposure.widened.isEmpty
            || move.references.contains { $0.members.contains(where: graph.controller.type.owns) }
            || function.types.contains { $0.words.contains(graph.controller.name) }
        if let tie = move.references.first(where: {
            $0.usesSelf || $0.name == "Self" || $0.selector != nil && $0.isMember
        })?.node
            ?? parameters.first(where: { parameter in self.services.contains { $0.name == parameter.name } })?.uses
            .first
        {
            throw Refusal("`\(tie.text)` at \(graph.snapshot.place(of: tie)) needs the controller.")
        }
        isIsolated = graph.needsMainActor(move) || serviceUses.contains { graph.mayReachMainActor(through: $0) }
        guard !isIsolated || mayBeIsolated else {
            throw Refusal(
                "The code at \(graph.snapshot.place(of: first)) may run on another thread, and need the main actor.")
        }
    }

    static func plan(for functions: [Self], in graph: MemberGraph) throws(Refusal) -> MovePlan {
        let serviceTypes = functions.flatMap(\.services).compactMap { graph.speller.type(ofProperty: $0.node) }
        return try MovePlan(
            MoveRequest(
                graph: graph, regions: functions.flatMap(\.body.nodes), arguments: functions.flatMap(\.stayingParts),
                repeatedTypes: functions.flatMap(\.function.types) + serviceTypes), moving: [])
    }

    private static func checkPlace(of body: FunctionBody, in region: Region, graph: MemberGraph) throws(Refusal) {
        let (member, first, home) = (body.member, body.nodes[0], graph.controller.type.declaration)
        func refuse(_ cause: String, if holds: Bool) throws(Refusal) {
            if holds { throw Refusal("The code at \(graph.snapshot.place(of: first)) \(cause).") }
        }
        try refuse(
            "is in no method or property of the controller itself",
            if: !(member.kind == .method || member.isProperty) || first.enclosingType != member.part
                || first.ancestors.contains { $0.kind == .parameter })
        try refuse("is not there in every build", if: first.compilationConditions != home.compilationConditions)
        try refuse("shares a line with other code", if: !body.isExpression && !first.firstToken.startsLine)
        try refuse("may be part of what a result builder builds", if: body.mayBeBuilt(in: graph.model))
        guard let target = body.deliveredValue?.assignedTarget else { return }
        try refuse(
            "sets `\(target.text)`, which could be another by then",
            if: target.isOptionalChain || !target.isOneLineWithoutComments
                || target.subtree.contains { $0.isVariableUse && region.declares($0) }
                || target.base.map(region.canEvaluateEarly) == false)
    }

    /// What the call goes through: the controller's property, or else the type.
    func receiver(holder: String, type: String) -> String {
        guard let use = serviceUses.first else { return type }
        let isExplicit = use.node.kind == .memberAccess || graph.model.hasLocal(named: holder, at: use.node)
        return (isExplicit ? (use.selfBinding?.text ?? "self") + "." : "") + holder
    }

    /// The code lines of the function, where a handler counts as a part of one.
    package var ownLines: Int { body.nodes.codeLines - handlers.reduce(0) { $0 + $1.handler.closure.codeLines - 1 } }

    /// What the function would say, which is equal for those that can be one.
    var wording: [String] {
        let region = function.region
        guard
            !body.nodes.contains(where: { $0.hasInnerComment || ($0 != body.nodes[0] && !$0.leadingComments.isEmpty) }),
            body.nodes.last?.endWithTrailingComments == body.nodes.last?.range.upperBound, serviceUses.isEmpty
        else { return [graph.snapshot.place(of: body.nodes[0]), "\(body.nodes[0].range)"] }
        let names =
            function.parameters.flatMap { parameter in parameter.uses.map { ($0, parameter.name) } }
            + handlers.map { ($0.handler.closure, $0.handler.standIn(calling: $0.name)) }
        let words = body.nodes.flatMap(\.tokenIndices).compactMap { index -> String? in
            let tree = body.nodes[0].tree
            guard let (node, name) = names.first(where: { $0.0.tokenIndices.contains(index) }) else {
                return tree.text[tree.tokens[index].range]
            }
            return node.tokenIndices.lowerBound == index ? name : nil
        }
        return words + [function.head(named: ""), graph.snapshot.file(of: body.nodes[0]).path.string]
            + region.statements[0].availability
    }

    /// The code lines that the controller loses, if the function is called that.
    package func savedLines(calling callee: String) -> Int {
        let call = flow.call(of: callee, in: graph.analysis).split(separator: "\n")
        return (flow.husk?.codeLines ?? body.nodes.codeLines)
            - call.count { line in !line.allSatisfy(\.isWhitespace) && !line.drop(while: \.isWhitespace).hasPrefix("//")
            }
    }

    /// Puts the call in the code's place, and gives the function's body at `indentation`.
    func exchange(forCallOf callee: String, at indentation: String, in builder: inout EditBuilder) throws(Refusal)
        -> String
    {
        for (handler, name) in handlers { handler.leave(as: name, in: &builder, graph: graph) }
        for use in serviceUses where use.node.kind == .memberAccess { builder.replace(use.node, with: use.name) }
        return try flow.exchange(forCallOf: callee, at: indentation, in: &builder, analysis: graph.analysis)
    }
}
