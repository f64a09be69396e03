import Controllers
import Editing
import Moves
import Naming
import Semantics
import Syntax

/// Divides a member's statements into runs for the view and the rest, given the members that move.
final class RunFinder {
    private let root: ViewRoot
    private let context: ViewContext
    private let topic: ViewTopic
    private let moving: Set<Member>
    private let isSelection: Bool
    private lazy var loading = Footprint(of: context.loading.loadingMethods, context: context)
    private var candidates: [Node: ViewStatement?] = [:]
    private var footprints: [Node: Footprint] = [:]
    /// Why view code stays, the first cause first.
    private(set) var obstacles: [Refusal] = []

    init(for root: ViewRoot, context: ViewContext, topic: ViewTopic, moving: Set<Member>, isSelection: Bool) {
        self.root = root
        self.context = context
        self.topic = topic
        self.moving = moving
        self.isSelection = isSelection
    }

    /// The runs among statements of one block, and inside those that stay.
    func runs(among statements: [Node], in member: Member) -> [ViewRun] {
        var pinned: Set<Node> = []
        while true {
            let runs = group(statements, in: member, pinned: pinned)
            let shared = runs.flatMap { run in
                run.nodes.filter { $0.declaredLocals.flatMap(context.uses(ofLocal:)).contains { !run.contains($0) } }
            }
            guard shared.isEmpty else {
                pinned.formUnion(shared)
                continue
            }
            let chosen = runs.filter(isWorthMoving)
            let taken = Set(chosen.flatMap(\.nodes))
            let inner = statements.filter { !$0.isWithin(taken) }.flatMap(\.branches)
                .flatMap { self.runs(among: Array($0.children), in: member) }
            return (chosen + inner).sorted { $0.anchor.range.lowerBound < $1.anchor.range.lowerBound }
        }
    }

    /// `pinned` are the declarations that stay, since code outside their run uses them.
    private func group(_ statements: [Node], in member: Member, pinned: Set<Node>) -> [ViewRun] {
        var runs: [ViewRun?] = []
        var builder = RunBuilder()
        func close() {
            runs.append(builder.run(in: member, trimming: isLoose))
            builder = RunBuilder()
        }
        for node in statements {
            // A control that moves takes its action along, and so can be private.
            let isOwnWiring = node.wiredView.flatMap(topic.declaration(starting:)).map { view in
                builder.declares(view) || (node.kind == .call && !isSelection && moving.contains { $0.node == view })
            }
            if !pinned.contains(node), node.wiredView == nil || isOwnWiring == true,
                topic.includes(node, isOwn: builder.declares), let statement = candidate(node, in: member),
                !root.keepsToItself
                    || !statement.inputs.contains(where: { !builder.declares($0.declaration) && $0.isView(in: context) }
                    )
            {
                let own = footprint(of: node, in: member)
                let mayLoad =
                    own.read.contains(context.graph.controller.type.declaration)
                    && !context.loading.isLoaded(at: node, in: member)
                func fits(_ builder: RunBuilder) -> Bool {
                    builder.accepts(statement, with: own, loading: mayLoad ? loading : nil, context: context)
                        && staleInput(of: statement, after: builder) == nil
                }
                if !fits(builder) {
                    var next = RunBuilder()
                    let declarations = builder.lastDeclarations
                    for declaration in declarations { add(declaration, in: member, to: &next) }
                    let areCarried =
                        !isSelection && declarations.last?.node == node.previousSibling && fits(next)
                        && declarations.flatMap(\.inputs).allSatisfy { next.declares($0.declaration) || $0.isPassable }
                    close()
                    let wereDropped = runs.last??.nodes.contains { next.declares($0) } != true
                    if areCarried, wereDropped { builder = next }
                }
                let refusals = statement.inputs.filter { !builder.declares($0.declaration) }.compactMap { input in
                    if case .failure(let refusal) = input.type { refusal } else { nil }
                }
                if let input = staleInput(of: statement, after: builder) {
                    obstacles.append(
                        Refusal(
                            "`\(input.name)` at \(context.graph.snapshot.place(of: node)) would be read before code that can change it."
                        ))
                } else if refusals.isEmpty {
                    add(statement, in: member, to: &builder)
                    continue
                }
                obstacles += refusals
            }
            guard !builder.isEmpty else { continue }
            if let late = LateStatement(node, in: member, root: root, topic: topic, context: context) {
                builder.leave(late)
            } else if !(canPrecede(builder, declaration: node) && isFreeOfController(node, in: member)
                && builder.hoist(node, with: footprint(of: node, in: member)))
            {
                close()
            }
        }
        close()
        return runs.compactMap { $0 }
    }

    private func add(_ statement: ViewStatement, in member: Member, to builder: inout RunBuilder) {
        builder.add(
            statement, with: footprint(of: statement.node, in: member),
            body: Footprint(of: statement.node, in: member, context: context, following: moving.contains))
    }

    /// A variable that the statement reads, and that could change between the call and that read.
    private func staleInput(of statement: ViewStatement, after builder: RunBuilder) -> ViewStatement.Input? {
        statement.inputs.first { input in
            guard !input.runsCode, !builder.declares(input.declaration),
                input.declaration.child(.boundName)?.isConstant != true
            else { return false }
            let nodes = builder.statements.map(\.node) + [statement.node]
            // The run's builder minds what loading the view does.
            let region = Region(nodes, in: context.graph.model) { true }
            return !input.uses.allSatisfy { use in
                context.graph.knownEarlyReads.value(for: nodes + [use]) { region.canEvaluateEarly(use) }
            }
        }
    }

    private func candidate(_ node: Node, in member: Member) -> ViewStatement? {
        if let known = candidates[node] { return known }
        var found: ViewStatement?
        // The only statement of a function is its result.
        let isResult =
            node.parent?.firstChild == node.parent?.lastChild
            && (member.kind != .method && member.kind != .initializer || member.declaration.annotatedType != nil)
        let hasOwnLines = node.firstToken.startsLine && node.nextSibling?.firstToken.startsLine != false
        let isAvailable = node.availability == member.declaration.availability
        if !(hasOwnLines && isAvailable), node.worksOnViews(in: context.analysis) {
            let cause = isAvailable ? "shares its line with other code" : "depends on an availability check before it"
            obstacles.append(Refusal("The statement at \(context.graph.snapshot.place(of: node)) \(cause)."))
        }
        if !isResult, hasOwnLines, isAvailable, node.declaredLocals.allSatisfy({ $0 != root.local }),
            member.kind != .initializer || !member.precedesDelegation(node)
        {
            do {
                found = try ViewStatement(node, in: member, root: root, context: context, moves: moving.contains)
            } catch {
                if node.worksOnViews(in: context.analysis) { obstacles.append(error) }
            }
        }
        candidates[node] = .some(found)
        return found
    }

    private func footprint(of node: Node, in member: Member) -> Footprint {
        if let known = footprints[node] { return known }
        let footprint = Footprint(of: node, in: member, context: context)
        footprints[node] = footprint
        return footprint
    }

    /// Whether a local can be declared before the run's statements, which does nothing and reads nothing that they change.
    private func canPrecede(_ builder: RunBuilder, declaration: Node) -> Bool {
        guard declaration.kind == .variableDeclaration else { return false }
        let model = context.graph.model
        let own = Region([declaration], in: model) { true }.effects
        return !own.acts
            && (own.isTimeless
                || model.commute(
                    Region(builder.statements.map(\.node), in: model) { true }.effects, own, at: declaration))
    }

    private func isFreeOfController(_ node: Node, in member: Member) -> Bool {
        context.references(in: node, of: member).allSatisfy { !$0.usesSelf || $0.members.first?.isConstant == true }
    }

    /// Whether a statement at a run's end is no part of the setup.
    private func isLoose(_ statement: ViewStatement, rest: [ViewStatement]) -> Bool {
        let node = statement.node
        if node.kind == .variableDeclaration {
            return !rest.contains { $0.inputs.contains { node.contains($0.declaration) } }
        }
        let (own, outer) = (
            statement.inputs.filter { input in rest.contains { $0.node.contains(input.declaration) } },
            statement.inputs.filter { input in !rest.contains { $0.node.contains(input.declaration) } }
        )
        guard !isSelection, !topic.work(in: node).isStructure, !own.flatMap(\.uses).contains(where: topic.isView) else {
            return false
        }
        let needsMore = outer.contains { input in
            !rest.contains { $0.inputs.contains { $0.declaration == input.declaration } }
        }
        // The style of a view that the run has nothing else to do with, such as a bar's button.
        guard topic.work(in: node).isEmpty else {
            return needsMore && statement.code.rootUses.isEmpty && statement.code.movedMembers.isEmpty
        }
        let startsWork = node.subtree.contains { call in
            Vocabulary.startingVerbs.contains { call.calleeName?.hasPrefix($0) == true }
        }
        return needsMore || startsWork || (!own.isEmpty && node.kind == .call)
    }

    private func isWorthMoving(_ run: ViewRun) -> Bool {
        let work = run.nodes.map(topic.work(in:)).reduce(ViewTopic.Work(), +)
        let code = run.statements.map(\.code)
        let isCallOfMovedMethod =
            run.statements.count == 1 && run.anchor.kind == .call && code.first?.movedMembers.first?.kind == .method
        let (lines, parameters) = (run.codeLines, run.parameters(in: context.analysis).count)
        if root.keepsToItself, !isCallOfMovedMethod, !context.loading.setupMembers.contains(run.member),
            lines >= max(3, 2 * parameters),
            code.flatMap(\.movedMembers).count(where: context.isView) >= 3
        {
            return true
        }
        // The views that it updates have to be the new view's own.
        if !root.isSubtree, topic.isLongUpdate(run.nodes), lines >= 2 * parameters + 4,
            !code.flatMap(\.properties).contains(where: { context.isView($0.property) })
        {
            return true
        }
        guard !work.isEmpty, !isCallOfMovedMethod,
            code.contains(where: {
                !$0.rootUses.isEmpty || !$0.movedMembers.isEmpty
                    || (isSelection && !root.isSubtree && $0.properties.contains { context.isView($0.property) })
            })
        else { return false }
        if isSelection { return true }
        guard root.isSubtree || context.loading.setupMembers.contains(run.member) else {
            return work.isStructure && lines >= max(work.subviews > 0 ? 3 : 5, 2 * parameters)
                && topic.isMostlyWork(run.nodes)
        }
        // A call is clearer than reaching into the view to add its own subview.
        if lines == 1 { return work.subviews > 0 && parameters == 0 && code.allSatisfy { !$0.movedMembers.isEmpty } }
        return lines >= parameters && (work.isStructure || (work.styling >= 2 && lines >= 3))
    }
}

extension Node {
    /// The names that this statement declares for those after it.
    var declaredLocals: [Node] {
        kind == .variableDeclaration
            ? children(.patternBinding).compactMap(\.firstChild).flatMap(\.subtree).filter { $0.kind == .boundName }
            : []
    }

    /// The view to which this statement gives a delegate, a target or a handler.
    var wiredView: Node? {
        if kind == .call {
            return calleeName == "addTarget" && arguments.first?.firstChild?.kind == .selfExpression ? base?.base : nil
        }
        guard kind == .sequence, let target = firstChild, target.kind == .memberAccess, let value = lastChild,
            value.previousSibling == target.nextSibling, target.nextSibling?.text == "="
        else { return nil }
        return target.name?.isDelegateSlot == true || value.kind == .closure ? target.base : nil
    }

    /// The blocks of an `if`, a loop or a `switch`.
    fileprivate var branches: [Node] {
        guard [.ifExpression, .forStatement, .switchExpression, .switchCase].contains(kind) else { return [] }
        return children.flatMap { $0.kind == .codeBlock ? [$0] : $0.branches }
    }
}
