import Controllers
import Editing
import Moves
import Naming
import Semantics
import Syntax

extension TypeMove {
    /// Refuses with all that keeps these members from the type, whatever their code does.
    static func check(_ members: [Member], canGoTo holder: Holder) throws(Refusal) {
        let (graph, name) = (holder.graph, holder.type.symbol.name)
        let home = graph.controller.type.declaration
        let blockers = members.flatMap { member -> [Blocker] in
            func blocker(_ code: Blocker.Code, _ cause: String, if holds: Bool) -> [Blocker] {
                holds ? [Blocker(member: member, code: code, cause: cause)] : []
            }
            let isState = member.kind == .storedProperty && !member.isStatic
            let isEncoded = holder.type.conformances.contains {
                $0.name.hasSuffix("odable") || $0.name.hasSuffix("Coding") || $0.name == "Sendable"
            }
            let uses = graph.uses(of: member).map(\.reference)
            return MemberBlockers(in: graph).all(of: member)
                + blocker(.nameIsTaken, "has a name that `\(name)` uses already", if: !holder.isFree(member.name))
                + blocker(.notPlain, "is the object itself", if: member == holder.property)
                + blocker(
                    .calledBySelector, "is the action of a target that stays",
                    if: member.declaration.hasAttribute("objc") || uses.contains { $0.selector != nil })
                + blocker(.takenAsValue, "is taken as a value", if: uses.contains(where: \.isUnappliedMethod))
                + blocker(
                    .dividedOverloads, "has an overload, and a call could mean either",
                    if: uses.contains { $0.members.count > 1 })
                + blocker(
                    .constrained, "is not there in every build",
                    if: member.declaration.compilationConditions != home.compilationConditions
                        || member.part.availability != home.availability)
                + blocker(
                    .shared, "is state, and `\(name)` is not an object that the controller alone makes and keeps",
                    if: isState && (!holder.isClass || !holder.isOwn || isEncoded))
                + blocker(
                    .untimelyValue, "would get its first value at another time",
                    if: !graph.model.hasTimelessInitialValue(member))
                + blocker(
                    .notPlain, "is set, and `\(name)` is a struct",
                    if: member.isSettable && !isState && !member.isStatic && !holder.isClass)
        }
        guard blockers.isEmpty else { throw Refusal(blockers.map(\.obstacle).uniqued()) }
    }

    /// Refuses unless the code does in the type what it did in the controller.
    func checkMeaning() throws(Refusal) {
        let (property, name) = (holder.property, destination)
        func obstacle(at node: Node, _ code: Blocker.Code, _ cause: String) -> Refusal.Obstacle {
            let user = run?.member ?? move.members.first { $0.declaration.contains(node) } ?? property
            return Blocker(member: user, code: code, cause: cause).obstacle
        }
        var found = move.ties.map {
            obstacle(
                at: $0.node, .usesController,
                $0.name == "self" ? "hands the controller on" : "uses the controller's `\($0.name)`")
        }
        for use in (run?.references ?? move.members.flatMap(graph.references(in:))) {
            let node = use.node
            if case .global = use.target,
                !graph.analysis.members(named: use.name, of: holder.type).isEmpty || holder.mayInherit(use.name)
            {
                found.append(
                    obstacle(at: node, .nameIsTaken, "uses `\(use.name)`, which means something else in `\(name)`"))
            }
            guard use.usesSelf, use.selfBinding != nil || graph.model.isInEscapingClosure(node) else { continue }
            let isOwnClosure =
                use.selfBinding.map(move.contains) ?? move.nodes.contains { graph.model.isKept(node, beyond: $0) }
            if move.nodes.contains(where: { use.isHeld(inside: $0, model: graph.model) }) {
                found.append(obstacle(at: node, .holdsController, "has a closure that keeps the controller alive"))
            } else if use.selfBinding != nil, !isOwnClosure || !holder.diesWithController || !holder.isClass {
                found.append(
                    obstacle(
                        at: node, .outlivesController,
                        "has a closure that ends with the controller, which `\(name)` need not"))
            }
        }
        for use in selves {
            let node = use.node
            if node.kind == .boundName || node.suffix.map({ $0.kind != .memberAccess }) == true
                || node.base?.kind == .optionalChain && node.suffix == nil
                || (node.suffix == nil && !property.isConstant && node.receivingCall == nil)
                || graph.model.mayChange(valueAt: node)
            {
                found.append(
                    obstacle(at: node, .usesController, "changes, tests or captures `\(property.name)` itself"))
            }
        }
        if !isHolderReadAsBefore {
            found.append(
                obstacle(
                    at: move.nodes[0], .untimelyValue,
                    "would read `\(property.name)` sooner, when it could be another or none"))
        }
        for (method, state) in passed
        where graph.uses(of: method).contains(where: move.moves) || !graph.outside.uses(of: method).certain.isEmpty {
            found.append(
                obstacle(
                    at: method.node, .usesController,
                    "uses the controller's `\(state[0].name)`, which a caller could not pass"))
        }
        for member in move.members where !member.isStatic {
            for place in move.stayingUses(of: member).map(\.reference.node) + graph.outside.uses(of: member).certain {
                if !graph.canName(property, at: place) {
                    found.append(
                        obstacle(
                            at: member.node, .fixedUse,
                            "is used at \(graph.snapshot.place(of: place)), where `\(property.name)` is out of reach"))
                } else if needsIsolation || graph.isIsolated(holder.type) || property.isLazy,
                    graph.model.mayRunOnOtherThread(place) || !graph.isOnMainActor(place)
                {
                    found.append(
                        obstacle(at: member.node, .otherThread, "is used in code that may run on another thread"))
                }
            }
        }
        guard found.isEmpty else { throw Refusal(found.uniqued()) }
        if let run,
            !graph.canName(property, at: run.statements[0]) || graph.model.isInEscapingClosure(run.statements[0])
        {
            throw Refusal("The statements are in a closure, or where a local hides `\(property.name)`.")
        }
        for (method, state) in passed {
            try PassedState.check(state, isInReachOf: try MethodCalls(of: method, in: graph), in: graph)
        }
        try plan.checkThatPrivateNamesFit(in: holder.type.declaration.tree)
        guard plan.keepsUnnamedCalls(in: holder.type.declaration.tree) else {
            throw Refusal(
                "Strings or patterns would mean something else beside `\(name)`, because of a private `appendInterpolation` or `~=`."
            )
        }
    }

    /// The caller now reads the holder, before any of the code has run.
    private var isHolderReadAsBefore: Bool {
        let property = holder.property
        let isQuiet = !property.isLazy || !graph.model.effects(of: property.node.children(.initializerClause)).acts
        if MemberBlockers(in: graph).isPassable(property)
            && !graph.model.outline(declaredBy: property.node).isImplicitlyUnwrapped && !property.isLazy
            || (holder.isOwn && isQuiet)
        {
            return true
        }
        let bodies =
            run.map { [$0.statements] }
            ?? move.members.filter { !$0.isStatic }.map { member in
                member.declaration.asFunction?.statements ?? member.node.child(.accessorBlock)?.body.map {
                    Array($0.children)
                } ?? []
            }
        let traps = property.isLazy || graph.model.outline(declaredBy: property.node).isImplicitlyUnwrapped
        return bodies.allSatisfy { statements in
            let region = graph.region(statements)
            let uses = selves.map(\.node).filter(region.contains)
            return !statements.isEmpty && uses.allSatisfy(region.canEvaluateEarly)
                && (!traps || uses.contains(where: region.isAlwaysEvaluated))
        }
    }
}
