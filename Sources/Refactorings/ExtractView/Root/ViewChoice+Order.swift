import Controllers
import Moves
import Semantics
import Syntax

extension ViewChoice {
    /// The moved properties whose initializers could tell that they run out of turn.
    ///
    /// The view makes its properties together, so none that stays may have stood between them:
    ///
    ///     let header = HeaderView()
    ///     let session = Session()      // stays
    ///     let footer = FooterView()    // would be made before `session`
    func untimelyMembers(in context: ViewContext) -> [Member] {
        let (analysis, model) = (context.analysis, context.graph.model)
        let own = context.graph.controller.type.members
        let moving = own.filter { members[$0] != nil && !model.hasTimelessInitialValue($0) }
        let effects = moving.map(model.effects(ofMaking:))
        let ordered = own.filter { member in
            let other = model.effects(ofMaking: member)
            return moving.contains(member) || member == root.holder
                || !effects.allSatisfy { model.commute($0, other, at: member.node) }
        }
        if root.isMadeOnFirstUse {
            let last = ordered.reversed().prefix(while: moving.contains)
            let delay = effectsBeforeFirstUse(in: context)
            return zip(moving, effects).filter { member, own in
                !last.contains(member) || delay.map { model.commute($0, own, at: member.node) } != true
            }.map(\.0)
        }
        guard root.lifetime == .withController else { return moving }
        func isInPlace(_ member: Member) -> Bool {
            moving.contains(member) && member.declaration.parent?.kind == .memberBlock
        }
        guard let holder = root.holder else {
            let longest = ordered.split { !isInPlace($0) }.max { $0.count < $1.count } ?? []
            return moving.filter { !longest.contains($0) }
        }
        let before = ordered.prefix { $0 != holder }.reversed().prefix(while: isInPlace)
        let after = ordered.drop { $0 != holder }.dropFirst().prefix(while: isInPlace)
        // A subclass makes its properties before its base does anything; a class that exists gets them after its own.
        let timely: [Member]
        if case .existing(_, let type) = root.installation {
            let own = analysis.lineage(of: type).flatMap(\.members)
            let hasInitializer = own.contains { $0.kind == .initializer }
            let isQuiet = own.allSatisfy(model.hasTimelessInitialValue)
            timely =
                (isQuiet ? Array(before) : [])
                + (hasInitializer || !(isQuiet || type.baseClasses.isEmpty) ? [] : Array(after))
        } else {
            timely = Array(before) + (model.hasTimelessInitialValue(holder) ? Array(after) : [])
        }
        return moving.filter { !timely.contains($0) }
    }

    /// The first statement of the controller's initializer that needs the view, and so makes one that is lazy.
    func firstUse(in context: ViewContext) -> Node? {
        context.initializer?.statements.first { statement in
            let start = statement.kind == .sequence ? statement.firstChild : statement
            return runs.contains { $0.anchor == statement }
                || start.flatMap(context.reference(starting:)).map { reference in
                    reference.isControllerView || reference.members.contains { members[$0] != nil }
                } == true
        }
    }

    /// What the initializer does before it needs the view. Nil if it may not need it at all.
    private func effectsBeforeFirstUse(in context: ViewContext) -> Effects? {
        guard let initializer = context.initializer, let use = firstUse(in: context),
            Region(initializer.statements, in: context.graph.model).isAlwaysEvaluated(use)
        else { return nil }
        let earlier = initializer.statements.prefix { $0 != use }.filter {
            !contains($0) && !$0.isControllerSetting(of: initializer.member, in: context)
        }
        return context.graph.model.effects(
            of: earlier.flatMap { $0 == initializer.superCall ? $0.arguments : [$0] },
            scope: [initializer.member.node])
    }

    /// The moved members that name a delegate and can run before `loadView` has given the view one.
    func earlyDelegators(in context: ViewContext) -> [Member] {
        let graph = context.graph
        return members.filter { member, code in
            guard !root.isMadeOnFirstUse, !code.delegations.isEmpty else { return false }
            let users = members.keys.filter { graph.analysis.members(reachedFrom: [$0]).contains(member) }
            return users.contains { !graph.outside.uses(of: $0).certain.isEmpty }
                || users.flatMap(graph.uses(of:)).contains { use in
                    members[use.user] == nil && !context.loading.isLoaded(at: use.reference.node, in: use.user)
                        && !runs.contains { $0.loadsView && $0.contains(use.reference.node) }
                }
                || (graph.controller.type.members(named: "loadView").first.map {
                    !graph.members(runBy: [$0]).isDisjoint(with: users)
                } ?? false)
        }.map(\.key)
    }
}
