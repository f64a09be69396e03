import Controllers
import Syntax

/// Divides a member's statements into runs for the view and the rest, given the members that move.
final class RunFinder {
    /// What sets up the controller's bars and presentation, which no view code sees.
    static let controllerSettings: Set = [
        "definesPresentationContext", "hidesBottomBarWhenPushed", "modalPresentationStyle", "modalTransitionStyle",
        "navigationItem", "title",
    ]

    private let root: ViewRoot
    private let context: ViewContext
    private let topic: ViewTopic
    private let moving: Set<Member>
    private let isSelection: Bool
    private lazy var loading = Footprint(of: context.loading.loadingMembers, in: context.graph)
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
            let inner = statements.filter { statement in !chosen.contains { $0.contains(statement) } }.flatMap(
                \.branches
            )
            .filter { $0.availability == member.declaration.availability }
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
            let isOnOwnLocal = node.wiredView.flatMap(topic.declaration(starting:)).map(builder.declares) == true
            if !pinned.contains(node), node.wiredView == nil || isOnOwnLocal,
                topic.includes(node, isOwn: builder.declares), let statement = candidate(node, in: member)
            {
                let own = footprint(of: node, in: member)
                let mayLoad =
                    own.read.contains(context.graph.controller.type.declaration)
                    && !context.loading.isLoaded(at: node, in: member)
                if !builder.accepts(statement, with: own, loading: mayLoad ? loading : nil, in: context.graph) {
                    close()
                }
                let refusals = statement.inputs.filter { !builder.declares($0.declaration) }.compactMap { input in
                    if case .failure(let refusal) = input.type { refusal } else { nil }
                }
                if refusals.isEmpty {
                    builder.add(statement, with: own)
                    continue
                }
                obstacles += refusals
            }
            guard !builder.isEmpty else { continue }
            if let late = late(node, in: member) {
                builder.leave(late)
            } else if !(node.onlyCreatesValue && isFreeOfController(node, in: member)
                && builder.hoist(node, with: footprint(of: node, in: member)))
            {
                close()
            }
        }
        close()
        return runs.compactMap { $0 }
    }

    private func candidate(_ node: Node, in member: Member) -> ViewStatement? {
        if let known = candidates[node] { return known }
        var found: ViewStatement?
        // The only statement of a function is its result.
        let isResult =
            node.parent?.firstChild == node.parent?.lastChild
            && (member.kind != .method && member.kind != .initializer || member.declaration.annotatedType != nil)
        if !isResult, node.declaredLocals.allSatisfy({ $0 != root.local }),
            member.kind != .initializer || !member.precedesDelegation(node)
        {
            do {
                found = try ViewStatement(node, in: member, root: root, context: context, moves: moving.contains)
            } catch {
                if !topic.work(in: node).isEmpty { obstacles.append(error) }
            }
        }
        candidates[node] = .some(found)
        return found
    }

    private func footprint(of node: Node, in member: Member) -> Footprint {
        if let known = footprints[node] { return known }
        let footprint = Footprint(of: node, in: member, root: root, context: context)
        footprints[node] = footprint
        return footprint
    }

    private func isFreeOfController(_ node: Node, in member: Member) -> Bool {
        context.references(in: node, of: member).allSatisfy { !$0.usesSelf || $0.members.first?.isConstant == true }
    }

    /// The statement as one that can wait for the end of the run: wiring, a bar's setup, or a subtree's placement.
    private func late(_ node: Node, in member: Member) -> RunBuilder.Late? {
        let references = context.references(in: node, of: member).filter { reference in
            reference.usesSelf
                && !reference.node.ancestors.contains { $0.kind == .closure && node.contains($0) && !$0.runsAtOnce }
        }
        guard references.allSatisfy({ $0.members.allSatisfy(\.isProperty) }),
            !references.contains(where: \.isControllerView) || context.loading.isLoaded(at: node, in: member)
        else { return nil }
        var own: Footprint { Footprint(of: node, in: member, root: root, context: context, skippingHandlers: true) }
        if let view = node.wiredView, topic.isView(view) {
            return RunBuilder.Late(
                footprint: own, subject: topic.declaration(starting: view) ?? context.graph.controller.type.declaration)
        }
        if case .subtree(let binding, _) = root.installation,
            node.addsSubviews || node.laysOut || node.firstChild?.name == "isActive",
            case let views = node.subtree.filter(topic.isView).compactMap(topic.declaration(starting:)),
            views.contains(binding),
            !views.contains(where: { $0 != binding && topic.holds($0) })
        {
            return RunBuilder.Late(footprint: Footprint(), subject: binding)
        }
        let isSetting =
            node.kind == .sequence && node.firstChild?.isAssignmentTarget == true
            && references.first.map {
                $0.members.isEmpty && Self.controllerSettings.contains($0.name)
                    && node.firstChild?.contains($0.node) == true
            } == true
        let isObservation = node.kind == .call && node.base?.text == "NotificationCenter.default.addObserver"
        return isSetting || isObservation ? RunBuilder.Late(footprint: own, subject: nil) : nil
    }

    /// Whether a statement at a run's end is no part of the setup.
    private func isLoose(_ statement: ViewStatement, rest: [ViewStatement]) -> Bool {
        let node = statement.node
        if node.kind == .variableDeclaration {
            return !rest.contains { $0.inputs.contains { node.contains($0.declaration) } }
        }
        let usesOwnLocal = statement.inputs.contains { input in rest.contains { $0.node.contains(input.declaration) } }
        let needsMore = statement.inputs.contains { input in
            !rest.contains { $0.inputs.contains { $0.declaration == input.declaration } }
        }
        return !isSelection && !usesOwnLocal && topic.work(in: node).isEmpty && (node.kind != .sequence || needsMore)
    }

    private func isWorthMoving(_ run: ViewRun) -> Bool {
        let work = run.nodes.map(topic.work(in:)).reduce(ViewTopic.Work(), +)
        let code = run.statements.map(\.code)
        let isCallOfMovedMethod =
            run.statements.count == 1 && run.anchor.kind == .call && code.first?.movedMembers.first?.kind == .method
        guard !work.isEmpty, !isCallOfMovedMethod,
            code.contains(where: {
                !$0.rootUses.isEmpty || !$0.movedMembers.isEmpty
                    || (isSelection && !root.isSubtree && !$0.properties.isEmpty)
            })
        else { return false }
        if isSelection { return true }
        let isSetup = root.isSubtree || context.loading.setupMembers.contains(run.member)
        return run.codeLines >= max(2, run.parameters(in: context.analysis).count) + (run.loadsView ? 1 : 0)
            - (work.subviews > 1 && run.loadsView ? 1 : 0)
            && (work.subviews > 0 || (isSetup && (work.isStructure || (work.styling >= 2 && run.codeLines >= 3))))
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

    /// Whether this declaration calls nothing but initializers.
    fileprivate var onlyCreatesValue: Bool {
        kind == .variableDeclaration
            && subtree.allSatisfy {
                $0.kind != .call || $0.calleeName?.first?.isUppercase == true || $0.calleeName == "init"
            }
    }
}
