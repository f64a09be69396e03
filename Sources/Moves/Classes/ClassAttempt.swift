import Controllers
import Editing
import Naming
import Semantics
import Syntax

/// Tries a choice of members with one kind of link. It gives up what was not chosen until the rest is sound.
final class ClassAttempt {
    typealias Failure = ClassPlanner.Failure

    /// The rungs of the ladder.
    enum Tie: CaseIterable {
        /// Closures for events and for questions, which need the controller to be there.
        case questions
        /// Closures for events alone, which do nothing once it is gone.
        case events
        /// Events, and a plain controller to present from, held weakly.
        case presenter
        /// Questions too, and so a presenter that is sure to be there.
        case unownedPresenter
        /// The controller, by its class or through a protocol.
        case unowned, weak

        var raisesEvents: Bool { ![.unowned, .weak].contains(self) }
        var needsLivingController: Bool { [.questions, .unownedPresenter, .unowned].contains(self) }
        var presents: Bool { [.presenter, .unownedPresenter].contains(self) }
    }

    private let choice: ClassPlanner.Choice
    private let tie: Tie
    private let planner: ClassPlanner
    private var forwardings: [Forwarding]
    /// The members that were not chosen and turn out to stay, and the constants that cannot be given.
    private var kept: Set<Member> = []
    private var unpassable: Set<Member> = []
    private var unrelayed: Set<Member> = []
    private var takesObservers = true

    private var graph: MemberGraph { planner.graph }
    private var witnesses: [Member] { choice.duty?.witnesses ?? [] }

    init(_ choice: ClassPlanner.Choice, tie: Tie, planner: ClassPlanner) {
        (self.choice, self.tie, self.planner, forwardings) = (choice, tie, planner, choice.forwardings)
    }

    func settle() throws(Failure) -> ClassMove {
        while true {
            let moved = membersWithCompanions
            let (actions, observing) = planner.registrations.targets(following: moved)
            let observers = takesObservers ? observing : []
            let (move, runs) = try self.move(of: moved, targets: actions + observers)
            // The object and the controller cannot share an observation that either may end.
            guard observers.allSatisfy(move.contains) else {
                takesObservers = false
                continue
            }
            guard !tie.needsLivingController || observers.isEmpty else { throw Failure() }
            let constraints = MoveBlockers(move)
            let link = Link(for: move, captures: constraints.captures)
            let blockers =
                constraints.all.filter { $0.code != .shared || $0.member.kind == .type || !canShare($0.member) }
                + strandedHandlers(of: move) + heldWitnesses(of: move, captures: constraints.captures)
            if giveUp(move, link: link, blockers: blockers, values: constraints.valuesThatMustStay) { continue }
            let all = blockers + racingMembers(of: move, link: link, runs: runs)
            let tied = fits(link, for: move) ? [] : membersWithOtherTies(in: move)
            guard all.isEmpty, fits(link, for: move) else {
                throw Failure(blockers: all, liabilities: all.map(\.member) + tied)
            }
            if let obstacle = link.obstacle { throw Failure(refusal: obstacle) }
            guard choice.duty?.wiring.handovers.contains(where: { move.request.isLeftOver($0.node) }) != true
            else { throw Failure() }
            do {
                return ClassMove(
                    plan: try MovePlan(move, link: link), chosen: choice.members, runs: runs, duty: choice.duty,
                    forwardings: forwardings)
            } catch {
                throw Failure(refusal: error)
            }
        }
    }

    // MARK: What moves

    /// The chosen members, and what only they and the statements of the life cycle use.
    private var membersWithCompanions: Set<Member> {
        var found = graph.members(usedBy: choice.members) { member in
            !kept.contains(member) && graph.controller.type.owns(member)
                && planner.blockers(of: member).isEmpty && graph.outside.uses(of: member).certain.isEmpty
        }
        while true {
            let strays = found.filter { member in
                guard !choice.members.contains(member) else { return false }
                let users = graph.uses(of: member).map(\.user).filter { $0 != member }
                // A handler that works on the controller is better told by the object.
                let isControllers =
                    member.isHandler
                    && graph.references(in: member).contains {
                        $0.usesSelf && $0.isMember
                            && !$0.members.contains { found.contains($0) || planner.isPassable($0) }
                    }
                return isControllers || !users.contains(where: found.contains)
                    || !users.allSatisfy { found.contains($0) || isHost($0) }
            }
            guard !strays.isEmpty else { return found }
            found.subtract(strays)
        }
    }

    private func isHost(_ member: Member) -> Bool {
        [.method, .initializer].contains(member.kind) && !member.hasResult && graph.controller.type.owns(member)
            && (member.phase != nil || planner.context.loading.setupMembers.contains(member)) && graph.isOpen(member)
    }

    private func move(of moved: Set<Member>, targets: [Node]) throws(Failure) -> (Move, runs: [Passage]) {
        let isGiven = { [self] (member: Member) in !unpassable.contains(member) && planner.isPassable(member) }
        var request = MoveRequest(graph: graph, seeds: witnesses, repeatedTypes: choice.duty?.duty.protocols ?? [])
        request.handovers = Set(targets + (choice.duty?.wiring.handovers.map(\.node) ?? []))
        (request.takesSharedMembers, request.listsTargets) = (true, true)
        request.forwarded = forwardings.map(\.member)
        request.keptNames = request.forwarded
        request.canOutliveController = !tie.needsLivingController
        request.links =
            tie.presents
            ? [.closures, .events, .reference, .presenter] : tie.raisesEvents ? [.closures, .events] : .reference

        let runs = runs(following: moved, handovers: request.handovers, isGiven: isGiven)
        request.runs = runs.flatMap(\.statements)
        request.repeatedTypes += runs.flatMap(\.function.types)
        let relays = tie.raisesEvents ? relays(in: moved) : []
        request.arguments = relays.flatMap { [$0.target, $0.action] }
        request.relays = relays

        // What UIKit calls on the object, it used to call on a controller that it held meanwhile.
        let entered =
            witnesses + planner.registrations.all.filter { targets.contains($0.target) }.flatMap(\.selector.members)
        let mayRelease = graph.mayReleaseController(in: entered)
        guard !mayRelease || !tie.needsLivingController else { throw Failure() }
        var move = Move(request, moving: moved, canPass: isGiven)
        guard tie.raisesEvents else { return (move, runs) }
        request.events = planner.eventFinder(allowsOnlyOne: mayRelease, presents: tie.presents).events(of: move)
        request.relays.removeAll { [request] in request.isLeftOver($0.target) }
        move = Move(request, moving: moved, canPass: isGiven)
        guard tie == .presenter else { return (move, runs) }
        let presenting = move.ties.filter { graph.needsOnlyPresenter($0) && $0.selfBinding == nil }
        let byMember = move.members.map { member in presenting.filter { member.node.contains($0.node) } }
        request.chainedUses = Set(byMember.filter { $0.allSatisfy(isChainable) }.joined().map(\.node))
        return (Move(request, moving: moved, canPass: isGiven), runs)
    }

    /// The statements of the life cycle that serve only the moved members.
    private func runs(following moved: Set<Member>, handovers: Set<Node>, isGiven: (Member) -> Bool) -> [Passage] {
        var rules = GroupRules(links: .closures) { _ in false }
        rules.handovers = handovers
        rules.isForeign = { reference in
            if case .selfValue = reference.target { return !handovers.contains(reference.node) }
            return reference.selector?.receivingCall?.arguments.contains {
                $0.firstChild.map(handovers.contains) == true
            } == false
        }
        rules.attracts = { handovers.contains($0.node) }
        let grouper = Grouper(in: graph, rules: rules)
        let registered = handovers.subtracting(choice.duty?.wiring.handovers.map(\.node) ?? [])
        return graph.controller.type.members.filter { isHost($0) && !moved.contains($0) }.flatMap { host in
            grouper.runs(in: host, following: moved, isGiven: isGiven).filter { run in
                let setsUp = run.references.count { $0.members.contains { $0.isProperty && moved.contains($0) } }
                return run.function.parameters.count < 2 && run.function.region.exits.isEmpty
                    && (setsUp > 1 || registered.contains(where: run.function.region.contains))
                    && !run.references.contains {
                        $0.usesSelf && $0.selfBinding != nil && $0.members.isEmpty && handovers.contains($0.node)
                    }
            }
        }
    }

    private func relays(in moved: Set<Member>) -> [Relay] {
        planner.registrations.all.filter { registration in
            moved.contains(registration.user) && registration.notification == nil
                && registration.selector.members.allSatisfy { !moved.contains($0) && !unrelayed.contains($0) }
                && !graph.model.isInEscapingClosure(registration.target)
        }.compactMap {
            Relay(target: $0.target, in: $0.user, context: planner.context, isTaken: FrameworkClass.object.hasMember)
        }
    }

    /// A call that is a statement does nothing without its presenter, so a `?` does for a `guard`.
    private func isChainable(_ tie: Reference) -> Bool {
        let end = tie.node.chainEnd
        return tie.isMember && tie.selfBinding == nil && end.kind == .call && end.parent?.kind == .codeBlock
            && !end.ancestors.contains { $0.kind == .closure } && !end.mayBeResult(in: graph.model)
    }

    // MARK: What stands in the way

    /// Leaves out what is in the way and was not chosen, or gives it a forwarder. It tells whether anything changed.
    private func giveUp(_ move: Move, link: Link, blockers: [Blocker], values: [Member]) -> Bool {
        let before = kept.count + unpassable.count + unrelayed.count + forwardings.count
        let companions = move.members.filter { !choice.members.contains($0) }
        kept.formUnion(
            companions.filter { member in
                // A helper that mostly works for the controller is the controller's.
                let left = move.request.events.map(\.passage).filter { $0.member == member }.codeLines
                return move.isShared(member) || blockers.contains { $0.member == member }
                    || (left > 0 && 2 * left > member.codeLines - 2)
            })
        unpassable.formUnion(values)
        unrelayed.formUnion(move.request.relays.map(\.method).filter(link.callbacks.contains))
        guard before == kept.count + unpassable.count + unrelayed.count + forwardings.count else { return true }
        forwardings += choice.members.filter { member in
            !move.request.forwarded.contains(member) && !witnesses.contains(member)
                && blockers.contains { $0.member == member && [.strandedHandler, .takenAsValue].contains($0.code) }
        }.compactMap { Forwarding(of: $0, in: graph) }
        return before != kept.count + unpassable.count + unrelayed.count + forwardings.count
    }

    private func canShare(_ member: Member) -> Bool {
        choice.members.contains(member) && graph.genericArguments.isEmpty
    }

    /// The methods whose selectors would be sent to an object that lacks them.
    private func strandedHandlers(of move: Move) -> [Blocker] {
        move.members.filter { member in
            graph.uses(of: member).contains { use in
                guard let call = use.reference.selector.map({ $0.receivingCall ?? $0 }) else { return false }
                let isObjects = call.arguments.contains { $0.firstChild.map(move.request.handovers.contains) == true }
                return move.moves(use) ? !isObjects : !move.request.forwarded.contains(member)
            }
        }.map { Blocker(member: $0, code: .strandedHandler, cause: "is the action of a target that stays") }
    }

    /// `MoveBlockers` takes witnesses for granted.
    private func heldWitnesses(of move: Move, captures: Captures) -> [Blocker] {
        witnesses.filter { witness in
            captures.referencesHeldWithoutController.contains { witness.node.contains($0.node) }
        }
        .map { Blocker(member: $0, code: .holdsController, cause: "has a closure that keeps the controller alive") }
    }

    /// Two threads must not both be the first to read a lazy holder.
    private func racingMembers(of move: Move, link: Link, runs: [Passage]) -> [Blocker] {
        guard move.linkCount(with: link) > 0 || link.holdsController || !move.values.isEmpty else { return [] }
        let uses = move.members.filter { !$0.isStatic }.flatMap { member in
            move.stayingUses(of: member).filter { !move.request.isLeftOver($0.reference.node) }.map { (member, $0) }
        }
        let firsts = uses.map { ($1.user, $1.reference.node) } + runs.map { ($0.member, $0.statements[0]) }
        let isMadeOnLoad = firsts.contains { user, node in
            user.phase == .settingUp
                && Region(user.declaration.asFunction?.statements ?? [], in: graph.model).isAlwaysEvaluated(node)
                && !graph.model.isInEscapingClosure(node)
        }
        return uses.filter { _, use in
            graph.model.mayRunOnOtherThread(use.reference.node)
                && !(isMadeOnLoad && planner.context.loading.isLoaded(at: use.reference.node, in: use.user))
        }.map(\.0).uniqued().map { member in
            Blocker(
                member: member, code: .otherThread,
                cause: "is used in a closure that stays and may run on another thread")
        }
    }

    /// The members that need more of the controller than this rung gives.
    private func membersWithOtherTies(in move: Move) -> [Member] {
        let others = move.ties.filter { tie in
            !(self.tie.presents && graph.needsOnlyPresenter(tie))
                && Delegation.protocolName(askedOf: tie, in: graph) == nil
                && !(self.tie.needsLivingController && Question(for: [tie], in: graph) != nil)
        }
        return move.members.filter { member in others.contains { member.node.contains($0.node) } }
    }

    private func fits(_ link: Link, for move: Move) -> Bool {
        switch tie {
        case .questions, .events: !link.holdsController
        case .presenter, .unownedPresenter:
            link.isPresenter && move.ties.allSatisfy { link.serves($0) || graph.needsOnlyPresenter($0) }
        case .unowned, .weak: true
        }
    }
}
