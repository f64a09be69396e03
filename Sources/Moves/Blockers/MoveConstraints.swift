import Controllers
import Semantics
import Syntax

/// The rules that depend on what moves together. Each names members that must stay after all.
struct MoveConstraints {
    let move: Move
    let captures: Captures
    private var graph: MemberGraph { move.graph }

    init(_ move: Move) {
        self.move = move
        captures = Captures(in: move)
    }

    var membersThatMustStay: [Member] {
        let linked = membersThatReachController
        let unsound =
            move.members.filter { mustStay($0, reachesController: linked.contains($0)) }
            + dividedOverloads + strandedHandlers + untimelyProperties
            + wronglyHeld
        return unsound.filter { move.moves($0) && !move.request.seeds.contains($0) }
    }

    /// A closure that held the controller must still do so, so it reads these from the controller.
    var valuesThatMustStay: [Member] {
        captures.referencesHeldWithoutController.flatMap(\.members).filter(move.values.contains)
    }

    /// A closure that held the controller must still do so. A group leaves the closure behind, unless it is a seed's.
    private var wronglyHeld: [Member] {
        captures.referencesHeldWithoutController.flatMap { reference in
            let user = move.members.first { $0.declaration.contains(reference.node) }
            guard move.request.link != .cleanest, let user, !move.request.seeds.contains(user) else {
                return reference.members
            }
            return [user]
        }
    }

    private func mustStay(_ member: Member, reachesController: Bool) -> Bool {
        let uses = graph.uses(of: member)
        if uses.contains(where: { $0.reference.isUnappliedMethod && graph.model.mayEscape($0.reference.node) }) {
            return true
        }
        if !move.request.takesSharedMembers, !member.isStatic, move.isShared(member) { return true }
        if member.isStatic {
            // A type that a shared member's signature could name has to be as visible as that member.
            return !move.stayingUses(of: member).isEmpty
                || (member.kind == .type
                    && uses.contains {
                        !move.request.seeds.contains($0.user) && !move.stayingUses(of: $0.user).isEmpty
                    })
                || (member.kind == .type
                    && move.members.contains {
                        $0.isProperty && !move.stayingUses(of: $0).isEmpty
                            && graph.exposedNames(of: $0).contains(member.name)
                    })
        }
        if move.request.link != .cleanest, !graph.isolation.isEmpty {
            let own = graph.references(in: member).filter { $0.usesSelf && !move.request.isLeftOver($0.node) }
            if (own + uses.map(\.reference)).map(\.node).contains(where: graph.model.mayRunOnOtherThread) {
                return true
            }
        }
        guard reachesController else { return false }
        if move.request.link != .cleanest {
            // A group's link is weak, so any time will do. Only a method can guard it.
            return member.declaration.hasEffect(.async)
                || (move.request.link != .closures && member.earlyExit == nil && usesController(member))
        }
        // Through the link back, these would run at a time when nothing is sure to keep the controller alive.
        return member.kind == .storedProperty || move.isShared(member) || member.declaration.hasEffect(.async)
            || uses.contains { captures.isInEscapingClosure($0.reference) }
            || (move.request.canOutliveController && member.earlyExit == nil)
    }

    private func usesController(_ member: Member) -> Bool {
        graph.references(in: member).contains { move.sides(of: $0).contains(.controller) }
    }

    private var membersThatReachController: Set<Member> {
        var linked = Set(move.members.filter(usesController))
        var pending = Array(linked)
        while let member = pending.popLast() {
            pending += graph.uses(of: member).filter { $0.reference.selector == nil }.map(\.user).filter {
                move.moves($0) && linked.insert($0).inserted
            }
        }
        return linked
    }

    /// A call that could mean several overloads must find them all in one place.
    private var dividedOverloads: [Member] {
        move.members.filter { graph.uses(of: $0).contains { !$0.reference.members.allSatisfy(move.moves) } }
    }

    /// An action moves only with its target. Since `removeTarget` can concern any action, all move or none.
    private var strandedHandlers: [Member] {
        let handlers = move.members.filter { graph.uses(of: $0).contains { $0.reference.selector != nil } }
        guard !handlers.isEmpty else { return [] }
        let targets = move.references.filter { $0.name == "self" }.compactMap(\.node.targetActionCall)
        let areOwnActions = handlers.flatMap(graph.uses).allSatisfy { use in
            use.reference.selector.map { selector in
                move.moves(use) && targets.contains { selector.parent?.parent == $0 }
            } ?? true
        }
        let areAllMoved = targets.allSatisfy { call in
            let action = call.arguments.first { $0.label == "action" }?.firstChild
            return action?.text == "nil"
                || move.selectors.contains { $0.selector == action && $0.members.allSatisfy(move.moves) }
        }
        guard areOwnActions, areAllMoved else { return handlers }
        let sharesControls = graph.allUses.contains { use in
            guard !move.moves(use), use.reference.name == "self", let call = use.reference.node.targetActionCall else {
                return false
            }
            return call.calleeName == "removeTarget"
                || use.user.declaration.parameters.contains { $0.annotatedType?.name == "IndexPath" }
        }
        return sharesControls ? handlers : []
    }

    /// Initializers with effects must run when they did, and in the same order.
    private var untimelyProperties: [Member] {
        let analysis = graph.analysis
        let moved = move.members.filter { !analysis.model.hasTimelessInitialValue($0) }
        guard let first = moved.first else { return [] }
        let isCreatedLazily =
            !move.request.leftovers.isEmpty || move.request.link == .outlet || !move.values.isEmpty
            || !move.ties.isEmpty || move.request.needsController
        if isCreatedLazily || first.declaration.parent?.kind != .memberBlock { return moved }
        let together = graph.controller.type.members.drop { $0 != first }.filter {
            !analysis.model.hasTimelessInitialValue($0)
        }.prefix(while: move.moves)
        return moved.filter { !together.contains($0) }
    }
}
