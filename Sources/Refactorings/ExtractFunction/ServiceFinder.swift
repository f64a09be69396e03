import Controllers
import Editing
import Moves
import Naming
import Semantics
import SourceText
import Syntax
import Workspace

/// Statements that touch no view, as a function of a service.
struct ServiceRun: Sendable {
    let function: DetachedFunction
    /// The name of the constant or the type that it mostly works with.
    let subject: String
    /// The best first. There are none if the code does not say what it does.
    let names: [String]
    let cost: Cost
}

/// Finds the runs of statements that work with a service and touch no view, in closures and `async` code too.
struct ServiceFinder {
    private static let leastLines = 6
    private static let mostStatements = 24

    let graph: MemberGraph
    /// The controller's constants that are neither views nor plain values.
    private let services: [Member]
    private let knownProducts = Memo<Member, [Node]>()
    private var model: Model { graph.model }

    init(in graph: MemberGraph) {
        self.graph = graph
        let home = graph.controller.type.declaration
        services = graph.controller.type.members.filter { member in
            guard member.isConstant, !member.isStatic, member.declaration.parent?.parent == home,
                member.declaration.attributes.isEmpty,
                !member.declaration.hasModifier(.unowned),
                let type = graph.speller.type(ofProperty: member.node, for: home)
            else { return false }
            return !graph.namesUserInterface(type) && !type.contains("->") && !type.hasSuffix("!")
                && !type.hasSuffix("ViewModel")
                && !PureCode(graph: graph).isPlain(type, at: member.node, allowsObjects: false)
                && !Vocabulary.coordinatorSuffixes.contains(where: type.hasSuffix)
        }
    }

    /// The runs that are worth a function, by what they work with. Those that take the most come first.
    var groups: [[ServiceRun]] {
        let all = graph.controller.type.members.filter {
            $0.codeLines > Self.leastLines && ($0.kind == .method || $0.isProperty)
        }
        .filter { subject(of: [$0.node]) != nil || $0.node.subtree.contains(where: \.isLongLiteral) }
        .flatMap { runs(in: $0.node, of: $0) }
        return all.map(\.subject).uniqued().map { subject in all.filter { $0.subject == subject } }
            .sorted { $0.flatMap(\.function.body.nodes).codeLines > $1.flatMap(\.function.body.nodes).codeLines }
    }

    /// Whether code touches no view, and works with a service or is a long literal.
    func isServiceWork(_ nodes: [Node]) -> Bool { subject(of: nodes) != nil && nodes.allSatisfy(isViewless) }

    func run(of body: FunctionBody) throws(Refusal) -> ServiceRun {
        let function = try DetachedFunction(of: body, services: services, in: graph)
        let names = names(for: function)
        let (values, saved) = (
            function.values, function.savedLines(calling: "\(graph.screenName)Service.\(names.first ?? "")")
        )
        var cost = Cost("has no evident name", if: names.isEmpty)
        cost.add("takes only \(saved.counting("line"))", if: saved < Self.leastLines - 2 + values.count)
        cost.add("takes \(values.count) values at once", if: values.count > 3)
        cost.add("gives \(function.function.outputs.count) results", if: function.function.outputs.count > 1)
        cost.add(
            "only unwraps its result",
            if: function.function.outputs.contains { $0.local.parent?.kind == .optionalBinding })
        cost.add(
            "still needs views",
            if: function.function.types.contains { graph.namesUserInterface($0) || $0.nonOptional.hasSuffix("Action") })
        cost.add("is handed a whole view model", if: values.contains { $0.type.nonOptional.hasSuffix("ViewModel") })
        cost.add(
            "leaves a method that only forwards",
            if: body.member.declaration.asFunction?.statements == body.nodes && !body.member.isHandler
                && !body.member.isOverride
                && !graph.uses(of: body.member).isEmpty && function.services.isEmpty)
        if case .exit = function.flow.ending {
            cost.add("tells its caller when to leave", if: function.function.outputs.isEmpty)
        }
        cost.expectGood(values.map(\.name))
        return ServiceRun(function: function, subject: subject(of: body.nodes) ?? "", names: names, cost: cost)
    }

    /// From the outside in: what is part of a run is not searched again.
    private func runs(in node: Node, of member: Member) -> [ServiceRun] {
        guard node.kind == .codeBlock else {
            if node.isLongLiteral, isViewless(node), let run = try? run(of: FunctionBody(expression: node, in: member)),
                run.cost.isRecommended
            {
                return [run]
            }
            return node.children.filter { $0.range.count > 100 }.flatMap { runs(in: $0, of: member) }
        }
        let products = knownProducts.value(for: member) {
            Product.all(in: member, analysis: graph.analysis).map(\.statement)
        }
        let stretches = Array(node.children).split { statement in
            products.contains(where: statement.contains) || !isViewless(statement)
        }
        let found = stretches.compactMap { stretch -> ServiceRun? in
            let statements = Array(stretch.prefix(Self.mostStatements))
            // The ends may belong to what surrounds them.
            let trimmed = [(0, 0), (0, 1), (1, 0), (1, 1), (0, 2), (2, 0)].map {
                Array(statements.dropFirst($0).dropLast($1))
            }
            return trimmed.lazy.filter { $0.codeLines >= Self.leastLines && subject(of: $0) != nil }
                .compactMap { try? run(of: FunctionBody(statements: $0, in: member)) }.first(
                    where: \.cost.isRecommended)
        }
        let taken = found.flatMap(\.function.body.nodes)
        return (found + node.children.filter { !taken.contains($0) }.flatMap { runs(in: $0, of: member) })
            .sorted { $0.function.body.nodes[0].range.lowerBound < $1.function.body.nodes[0].range.lowerBound }
    }

    /// Whether code only reads the controller's values, and names nothing of the user interface.
    private func isViewless(_ code: Node) -> Bool {
        let references = graph.references(near: [code]).filter { code.contains($0.node) }
        return references.allSatisfy { use in
            guard use.usesSelf else {
                return use.selector == nil
                    && !(use.name.isSpelledAsType && (graph.namesUserInterface(use.name) || use.name.hasPrefix("UI")))
            }
            guard use.members.count == 1, use.members[0].isProperty, !model.mayChange(valueAt: use.node),
                !model.escapingClosures(around: use.node).contains(where: code.contains)
            else { return false }
            return services.contains(use.members[0])
                || (use.node.chainEnd.parent?.kind != .codeBlock && !use.node.isReceiverOfAssignment
                    && graph.speller.type(ofProperty: use.members[0].node).map(graph.namesUserInterface) == false)
        }
            && graph.region([code]).inputs.allSatisfy { use in
                use.name == "self"
                    || graph.speller.parameterType(of: use).map { !graph.namesUserInterface($0) && !$0.contains("->") }
                        == true
            }
    }

    private func subject(of nodes: [Node]) -> String? {
        guard nodes.count > 1 || !nodes[0].isLongLiteral else { return "Content" }
        let own = graph.references(near: nodes).filter { use in nodes.contains { $0.contains(use.node) } }.flatMap(
            \.members
        ).filter(services.contains).map(\.name)
        let shared = nodes.flatMap(\.subtree).filter { Service(usedAt: $0, in: graph.analysis) != nil }.compactMap(
            \.chainRoot.name)
        let all = own + shared
        return all.uniqued().reversed().max { left, right in all.count { $0 == left } < all.count { $0 == right } }
    }

    /// By the comment above it, by its result, or by the method of which it is the most.
    private func names(for function: DetachedFunction) -> [String] {
        let (body, outputs) = (function.body, function.function.outputs)
        let member = body.member
        let result =
            body.isExpression
            ? body.nodes[0].initializedBinding?.node.name ?? body.nodes[0].slotName
            : outputs.count == 1 ? outputs[0].local.name : nil
        let acts = !body.isExpression && graph.region(body.nodes).effects.acts
        let isMost =
            member.kind == .method && member.phase == nil && !member.isOverride
            && 5 * body.nodes.codeLines >= 2 * (member.codeLines - 2) && outputs.isEmpty
        let deed = member.isHandler ? member.deed : member.name
        return [
            function.function.resultType == nil ? body.nodes[0].commentedName : nil,
            result.flatMap { name in
                name.count > 3 && !Vocabulary.fillers.contains(name) && name != "result"
                    ? (acts && outputs.first?.type != "Bool" ? "load" + name.capitalizingFirst : name) : nil
            },
            isMost && !Vocabulary.builderOpenings.contains(deed.camelCaseWords.first ?? "") && !deed.contains("Did")
                ? deed : nil,
        ].compactMap(\.self).filter { !$0.isMechanical }
    }
}

extension Node {
    fileprivate var isLongLiteral: Bool {
        [.literal, .interpolatedString, .arrayLiteral, .dictionaryLiteral].contains(kind) && codeLines >= 12
    }
}
