import Controllers
import Semantics
import Syntax

/// What keeps members from moving in this company.
struct MoveBlockers {
    let move: Move
    let captures: Captures
    private var graph: MemberGraph { move.graph }

    init(_ move: Move) {
        self.move = move
        captures = Captures(in: move)
    }

    var all: [Blocker] {
        func blockers(_ members: [Member], _ code: Blocker.Code, _ cause: String) -> [Blocker] {
            members.map { Blocker(member: $0, code: code, cause: cause) }
        }
        let linked = membersThatReachController
        let found =
            blockers(
                move.members.filter(isTakenAsValue), .takenAsValue, "is taken as a value, which holds the controller")
            + blockers(move.members.filter(isTooShared), .shared, "is also used by code that stays")
            + blockers(
                move.members.filter(mayRunOnOtherThread), .otherThread,
                "is used in a closure that may run on another thread")
            + blockers(
                move.members.filter { linked.contains($0) && mayOutliveController($0) }, .outlivesController,
                "needs the controller, and can run when that is gone")
            + blockers(
                move.members.filter(readsStaticByDefault), .nonisolated,
                "has a default argument that reads a static member, which Swift 5 does off the main actor")
            + blockers(dividedOverloads, .dividedOverloads, "has an overload that stays, and a call could mean either")
            + blockers(strandedHandlers, .strandedHandler, "is the action of a target that stays")
            + blockers(untimelyProperties, .untimelyValue, "would get its first value at another time")
            + blockers(wronglyHeld, .holdsController, "is in a closure, or has one, that keeps the controller alive")
        return found.filter { move.moves($0.member) && !move.request.seeds.contains($0.member) }
    }

    /// A closure that held the controller must still do so, so it reads these from the controller.
    var valuesThatMustStay: [Member] {
        captures.referencesHeldWithoutController.flatMap(\.members).filter(move.values.contains)
    }

    /// A closure that held the controller must still do so. It stays behind or, if it is a seed's, what it uses does.
    private var wronglyHeld: [Member] {
        captures.referencesHeldWithoutController.flatMap { reference in
            let user = move.members.first { $0.declaration.contains(reference.node) }
            guard let user, !move.request.seeds.contains(user) else {
                return reference.members
            }
            return [user]
        }
    }

    /// The compiler lets that pass in a controller, and warns in a type that states its actor.
    private func readsStaticByDefault(_ member: Member) -> Bool {
        guard let parameters = member.declaration.child(.parameterClause), !move.request.keepsScope,
            graph.isStatedIsolationStricter
        else { return false }
        return graph.references(in: member).contains { reference in
            parameters.contains(reference.node) && reference.members.contains { $0.isStatic && $0.kind != .type }
        }
    }

    private func isTakenAsValue(_ member: Member) -> Bool {
        graph.uses(of: member).contains { use in
            use.reference.isUnappliedMethod && graph.model.mayEscape(use.reference.node)
                && (move.moves(use) || !move.request.forwarded.contains(member))
        }
    }

    private func isTooShared(_ member: Member) -> Bool {
        guard member.isStatic else { return !move.request.takesSharedMembers && move.isShared(member) }
        guard move.stayingUses(of: member).isEmpty else {
            // A type, or a literal such as a cell's identifier, is the same wherever and whenever it is named.
            let isFixed = isOpenEnumeration(member) || (member.isConstant && member.node.initialValue?.kind == .literal)
            return
                !(move.request.links.contains(.events) && isFixed && graph.genericArguments.isEmpty
                && graph.uses(of: member).allSatisfy {
                    $0.user.declaration.accessModifier.map { ["private", "fileprivate"].contains($0.text) } ?? true
                }
                && move.stayingUses(of: member).allSatisfy {
                    $0.reference.node.kind != .boundName && $0.reference.node.base?.kind != .call
                })
        }
        // A type that a shared member's signature could name has to be as visible as that member.
        return member.kind == .type && !isOpenEnumeration(member)
            && (graph.uses(of: member).contains {
                !move.request.seeds.contains($0.user) && !move.stayingUses(of: $0.user).isEmpty
            }
                || move.members.contains {
                    $0.isProperty && !move.stayingUses(of: $0).isEmpty
                        && graph.exposedNames(of: $0).contains(member.name)
                })
    }

    /// Whether it lists a protocol's rows or sections, say, and the controller can as well name it in the new type.
    private func isOpenEnumeration(_ member: Member) -> Bool {
        move.request.links.contains(.events) && member.declaration.kind == .enumDeclaration
            && member.name.isSpelledAsType
            && graph.genericArguments.isEmpty
    }

    private func mayRunOnOtherThread(_ member: Member) -> Bool {
        guard move.request.statesIsolation, !member.isStatic, !graph.isolation.isEmpty else { return false }
        let own = graph.references(in: member).filter { $0.usesSelf && !move.request.isLeftOver($0.node) }
        return (own + graph.uses(of: member).map(\.reference)).map(\.node).contains(
            where: graph.model.mayRunOnOtherThread)
    }

    private func mayOutliveController(_ member: Member) -> Bool {
        guard !member.isStatic, !member.declaration.hasEffect(.async) else { return !member.isStatic }
        // A weak link serves at any time, but only a method can guard it.
        guard !move.request.canOutliveController else {
            return !move.request.links.subtracting(.events).isSubset(of: .closures) && member.earlyExit == nil
                && usesController(member)
        }
        // The controller is there while its own method calls, but not while a closure does.
        let isCalledByOthers =
            move.request.links.contains(.events)
            ? !graph.outside.uses(of: member).certain.isEmpty
                || move.stayingUses(of: member).contains {
                    $0.reference.selfBinding != nil || graph.model.isInEscapingClosure($0.reference.node)
                }
            : move.isShared(member)
        return (member.kind == .storedProperty && !move.request.listsTargets) || isCalledByOthers
            || graph.uses(of: member).contains { captures.isInEscapingClosure($0.reference) }
    }

    private func usesController(_ member: Member) -> Bool {
        graph.references(in: member).contains {
            move.sides(of: $0).contains(.controller) && !move.request.isLeftOver($0.node)
                && !move.request.arguments.contains($0.node)
        }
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
        guard !handlers.isEmpty, !move.request.listsTargets else { return [] }
        let targets = move.references.filter { $0.name == "self" }.map(\.node).compactMap(graph.model.call(targeting:))
        let areOwnActions = handlers.flatMap(graph.uses).allSatisfy { use in
            use.reference.selector.map { selector in
                move.moves(use) && targets.contains { selector.parent?.parent == $0 }
            } ?? true
        }
        let areAllMoved = targets.allSatisfy { call in
            let action = call.asCall?.value(labeled: "action")
            return action?.text == "nil"
                || move.selectors.contains { $0.selector == action && $0.members.allSatisfy(move.moves) }
        }
        guard areOwnActions, areAllMoved else { return handlers }
        let sharesControls = graph.allUses.contains { use in
            guard !move.moves(use), use.reference.name == "self",
                let call = graph.model.call(targeting: use.reference.node)
            else {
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
            !move.request.leftovers.isEmpty || move.request.links == .outlet || !move.values.isEmpty
            || !move.ties.isEmpty || move.request.needsController || !move.request.relays.isEmpty
        if isCreatedLazily || first.declaration.parent?.kind != .memberBlock { return moved }
        let together = graph.controller.type.members.drop { $0 != first }.filter {
            !analysis.model.hasTimelessInitialValue($0)
        }.prefix(while: move.moves)
        return moved.filter { !together.contains($0) }
    }
}
