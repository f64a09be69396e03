import Controllers
import Editing
import Moves
import Semantics
import Syntax

/// What goes to a new view.
struct ViewChoice: Sendable {
    let root: ViewRoot
    var runs: [ViewRun]
    /// The members that move whole, with what their code needs.
    var members: [Member: ViewCode]
    /// The `addSubview` calls that move.
    let subviews: Int

    var codeLines: Int {
        runs.codeLines + members.keys.reduce(0) { $0 + $1.declaration.codeLines }
    }

    func contains(_ node: Node) -> Bool {
        runs.contains { $0.contains(node) } || members.keys.contains { $0.declaration.contains(node) }
    }
}

/// Starts from every member that could live in the view, and drops those that turn out to need the controller.
struct ViewChooser {
    /// Statements of one block, to look for runs in.
    typealias Scope = (member: Member, statements: [Node])

    let root: ViewRoot
    let context: ViewContext
    let scopes: [Scope]
    let isSelection: Bool
    private let topic: ViewTopic
    private var graph: MemberGraph { context.graph }

    init(for root: ViewRoot, context: ViewContext, scopes: [Scope], isSelection: Bool) {
        self.root = root
        self.context = context
        self.scopes = scopes
        self.isSelection = isSelection
        topic = ViewTopic(of: root, in: scopes.map(\.member).uniqued(), context: context)
    }

    /// `sharesMembers` tells whether members may move that the controller goes on using.
    func choose(sharesMembers: Bool) throws(Refusal) -> ViewChoice {
        var candidates = Set(reachable.filter(isEligible))
        while true {
            let code = keepingSound(&candidates)
            let seeds =
                isSelection
                ? []
                : scopes.map(\.member).filter { isSeed($0, code: code[$0]) }
                    + graph.controller.type.members.filter { code[$0] != nil && context.onlyStylesItself($0) }
            let finder = RunFinder(
                for: root, context: context, topic: topic, moving: candidates, isSelection: isSelection)
            var runs = scopes.filter { !seeds.contains($0.member) }.flatMap {
                finder.runs(among: $0.statements, in: $0.member)
            }
            var members: [Member: ViewCode] = [:]
            var pending = seeds + runs.flatMap(\.statements).flatMap(\.code.movedMembers)
            while let member = pending.popLast() {
                guard members[member] == nil, let own = code[member] else { continue }
                members[member] = own
                pending += own.movedMembers
            }
            runs.removeAll { members[$0.member] != nil }
            let subviews = (runs.flatMap(\.nodes) + members.keys.map(\.node)).flatMap(\.subtree).filter(\.addsSubviews)
            let choice = ViewChoice(root: root, runs: runs, members: members, subviews: subviews.count)
            let unsound = members.keys.filter { member in
                let uses = graph.uses(of: member).filter { !choice.contains($0.reference.node) }
                let outside = graph.outside.uses(of: member).certain
                return (!uses.isEmpty || !outside.isEmpty)
                    && !(sharesMembers && canShare(member, with: uses, outside: outside))
            }
            let untimely =
                unsound.isEmpty ? choice.untimelyMembers(in: context) + membersWithoutDelegate(in: choice) : []
            guard unsound.isEmpty, untimely.isEmpty else {
                candidates.subtract(unsound + untimely)
                continue
            }
            // Without setup, it takes a good deal of styling and updating to be worth a class.
            let isSetup =
                (seeds + runs.map(\.member)).contains(where: context.loading.setupMembers.contains)
                || choice.codeLines >= 20
            let touchesRoot = (members.values + runs.flatMap(\.statements).map(\.code)).contains {
                !$0.rootUses.isEmpty
            }
            guard
                isSelection
                    ? !runs.isEmpty
                    : choice.codeLines >= 2 && (!runs.isEmpty || !seeds.isEmpty)
                        && (choice.subviews > 0 || ((touchesRoot || root.interface != nil) && isSetup))
            else {
                let member = scopes.first { $0.statements.contains { $0.worksOnViews(in: context.analysis) } }?.member
                throw finder.obstacles.first
                    ?? Refusal(
                        "The view code in `\(member?.fullName ?? graph.controller.name)` is in pieces too small to move, "
                            + "or works only on views that have to stay in the controller.")
            }
            return choice
        }
    }

    /// The members that the scopes use, directly or through others.
    private var reachable: [Member] {
        guard isSelection || root.local != nil else { return graph.controller.type.members }
        let used = scopes.flatMap { scope in scope.statements.flatMap { context.references(in: $0, of: scope.member) } }
        return Array(context.analysis.members(reachedFrom: used.flatMap(\.members))).filter { member in
            !scopes.contains { $0.member == member }
        }
    }

    private func isEligible(_ member: Member) -> Bool {
        guard !member.isStatic, member != root.holder, !root.base.mayHaveInstanceMember(named: member.name) else {
            return false
        }
        if member.isOutlet {
            return root.interface?.movableConnections(ofOutlet: member.name) != nil && context.mayMove(member)
        }
        if member.kind == .storedProperty {
            // Whoever makes the controller may set such a variable.
            guard context.isView(member) || member.isConstant || member.declaration.isFilePrivate else { return false }
            let model = context.analysis.model
            // A view should not know a controller.
            guard
                model.inherits(
                    model.outline(declaredBy: member.node).nonOptional, from: "UIViewController", at: member.node)
                    != true
            else { return false }
            // The order of those that are not timeless is checked once it is known which move.
            let making = model.effects(ofMaking: member)
            let isOwnAffair = context.isView(member) || !(making.acts || making.traits.contains(.allocates))
            let mayBeTimely =
                switch root.lifetime {
                case .withController: making.isTimeless || isOwnAffair
                case .onFirstUse:
                    making.isTimeless || (isOwnAffair && root.isMadeOnFirstUse && context.initializer != nil)
                case .onceLoaded: making.isTimeless
                case .local: false
                }
            guard mayBeTimely else { return false }
        }
        return context.mayMove(member)
    }

    /// Drops the members that need one which stays, until none does.
    private func keepingSound(_ candidates: inout Set<Member>) -> [Member: ViewCode] {
        var code: [Member: ViewCode] = [:]
        for member in candidates {
            guard
                let own = try? ViewCode(
                    member.declaration, in: member, root: root, context: context, moves: candidates.contains),
                !own.needsArguments || canBeGiven(own),
                own.loadingUses.isEmpty || context.loading.isLoaded(onEntering: member),
                own.relays.allSatisfy({ relay in
                    // The controller can wire a view that it reaches by itself.
                    root.isInstalledInCode
                        && relay.target.enclosingStatement?.wiredView.flatMap(context.reference(starting:)) == nil
                })
            else { continue }
            code[member] = own
        }
        while let member = code.first(where: { $0.value.movedMembers.contains { code[$0] == nil } })?.key {
            code[member] = nil
        }
        candidates = Set(code.keys)
        return code
    }

    /// A view that is made with the controller gets its delegates afterwards, in the initializer or in `loadView`.
    private func membersWithoutDelegate(in choice: ViewChoice) -> [Member] {
        let demanding = choice.members.filter { _, code in
            !root.isMadeOnFirstUse && code.delegations.contains { graph.model.type(expectedOf: $0.use)?.wrapped == nil }
        }
        return demanding.keys + (context.initializer == nil ? choice.earlyDelegators(in: context) : [])
    }

    /// Whether the view's initializer can take all that a member needs of the controller.
    private func canBeGiven(_ code: ViewCode) -> Bool {
        root.isInstalledInCode
            && code.properties.allSatisfy { root.isMadeOnFirstUse && context.canGive($0.property, to: root.base) }
    }

    private func isSeed(_ method: Member, code: ViewCode?) -> Bool {
        // A method that the controller does not call is for others to call on it.
        guard let code, root.local == nil, !graph.uses(of: method).isEmpty, topic.isViewMethod(method),
            case let work = topic.work(in: method.node)
        else { return false }
        let statements = method.declaration.asFunction?.statements ?? []
        let isWork =
            (work.isStructure || work.styling >= 3)
            && (context.loading.setupMembers.contains(method) || topic.isMostlyWork(statements))
        return (isWork || topic.isLongUpdate(statements))
            && (!code.rootUses.isEmpty || code.movedMembers.contains { context.isView($0) || topic.isViewMethod($0) })
    }

    /// Whether the code that stays can reach the member through the view, at any time at which it did.
    private func canShare(_ member: Member, with uses: [MemberGraph.Use], outside: [Node]) -> Bool {
        guard
            context.isView(member) || topic.isViewMethod(member)
                || (member.isConstant && member.node.initialValue?.kind == .literal), root.lifetime != .local,
            outside.isEmpty || (root.holder == nil && root.lifetime == .withController),
            uses.allSatisfy({ Self.canReach(root, from: $0.reference.node, in: context) })
        else { return false }
        guard root.lifetime == .onceLoaded else { return true }
        // Outlets are connected in no particular order.
        let observers = graph.members(
            runBy: graph.controller.type.members.filter { $0.hasObservers && $0.isOutlet })
        return uses.allSatisfy { use in
            !observers.contains(use.user)
                && (context.loading.isLoaded(at: use.reference.node, in: use.user)
                    || context.loading.stopsIfUnloaded(after: use.reference.node, in: use.user)
                    || (member.isOutlet && context.analysis.forcesValue(use.reference.node)))
        }
    }

    /// Whether code at a place can name the property that holds the view.
    static func canReach(_ root: ViewRoot, from place: Node, in context: ViewContext) -> Bool {
        root.holder.map { context.graph.canName($0, at: place) } ?? true
    }
}
