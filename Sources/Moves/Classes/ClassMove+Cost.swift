import Controllers
import Naming
import Semantics
import Syntax

extension ClassMove {
    private static let mostForwarders = 2

    /// The code lines that the controller loses.
    package var savedLines: Int {
        let links = move.values.count + move.linkCount(with: plan.link) + (plan.link.holdsController ? 1 : 0)
        let answers = plan.request.events.count { !$0.isInline(in: graph) }
        let left = plan.request.events.filter { !$0.isInline(in: graph) }.map(\.passage).codeLines
        return move.members.codeLines + runs.codeLines - runs.count - left - 2 * answers - 3 * forwardings.count
            - (duty?.wiring.addedLines ?? 0) - (links > 1 ? links + 2 : 1)
    }

    /// Whether no further rung of the ladder could do better.
    var isSettled: Bool { !plan.link.holdsController && move.linkCount(with: plan.link) == 0 }

    /// Tells which of several plans that are not recommended is the least bad.
    var burden: Double {
        (plan.link.holdsController && !plan.request.links.contains(.presenter) ? 4 : 0)
            + move.burden(with: plan.link, isExploring: false) + 10 * Double(plan.request.leftovers.codeLines)
            / Double(max(1, move.members.codeLines))
    }

    /// The class should be about one thing, own its state, and leave the controller little to say to its parts.
    func weigh() -> Cost {
        var cost = Cost(of: plan)
        let (link, own) = (plan.link, move.members.filter { !$0.isStatic })
        let links = move.linkCount(with: link)
        let hasState = !move.state.isEmpty
        let looks = move.ties.count {
            !link.serves($0) && $0.isMember && !Vocabulary.presentingMembers.contains($0.name) && $0.members.isEmpty
        }
        cost.add(
            "holds the controller", if: link.holdsController && (!plan.request.links.contains(.presenter) || looks > 3))
        cost.add("owns none of the state that it works on", if: link.questions.count > (hasState ? 2 : 0))
        cost.add("leaves \(forwardings.count) members that only forward", if: forwardings.count > Self.mostForwarders)
        cost.add(
            "leaves much of its code in the controller",
            if: 5 * plan.request.leftovers.codeLines > move.members.codeLines)
        cost.add("has a method that only calls back", if: own.contains(where: onlyCallsBack))
        cost.expect(savedLines, toReach: 16 + 5 * links + 10 * link.questions.count, in: graph.controller)
        cost.add("is a class for one method", if: duty == nil && own.count { !$0.holdsSubscriptions } < 2)
        let handovers = duty?.wiring.handovers.map(\.node) ?? []
        let askers = own.filter { handovers.contains(where: $0.node.contains) }
        let bonds = runs.map { $0.references.flatMap(\.members) } + [(duty?.witnesses ?? []) + askers]
        let parts = graph.clusters(of: own, bonds: bonds).count
        cost.add("joins \(parts) things that share nothing", if: parts > 1)
        cost.add("answers several protocols that share no state", if: !hasState && duty?.duty.protocols.count ?? 0 > 1)
        cost.add("makes other types reach through the controller", if: !plan.outsideUses.isEmpty)
        cost.add("leaves its delegate in the controller", if: !link.delegations.isEmpty)
        cost.add(
            "only hears what it passes on",
            if: !hasState && duty != nil && askers.isEmpty && !plan.request.events.isEmpty)
        cost.addBonds(of: plan)
        cost.addReaches(of: move, allowing: max(4, savedLines / 8))
        cost.addWriters(of: move)
        let layout = own.filter(\.isProperty).flatMap(move.stayingUses(of:)).count { $0.reference.node.isOnlyPlaced }
        cost.add("leaves layout in the controller", if: layout > 6)
        let views = move.values.count { graph.speller.type(ofProperty: $0.node).map(graph.namesUserInterface) == true }
        cost.add("is handed \(views.counting("view"))", if: views > (hasState ? 1 : 0))
        cost.add("has no state, and \(links) links to the controller", if: !hasState && links > 2)
        cost.add("sends the controller back and forth", if: plan.request.events.contains(where: callsBack))
        let answers = plan.request.events.count { !$0.isInline(in: graph) }
        cost.add("makes up \(answers) methods for the controller", if: answers > 2)
        cost.add("takes \(move.values.count) values at once", if: move.values.count > 5)
        cost.add(
            "is never used",
            if: duty == nil && runs.isEmpty && forwardings.isEmpty && !own.contains(where: move.isShared))
        cost.add("takes a helper that all of the controller uses", if: own.contains(where: servesAll))
        cost.add(
            "takes one part of a list",
            if: !hasState && move.references.contains { $0.members.contains { $0.kind == .type && !move.moves($0) } })
        cost.add(
            "rearranges the controller's views",
            if: move.ties.contains { $0.isControllerView && $0.node.suffix?.name == "subviews" })
        cost.addSharedSetting(of: move)
        cost.add(
            "has an event without a name",
            if: plan.request.events.contains { $0.names.isEmpty || $0.sharesWork(in: graph) })
        return cost
    }

    /// The members without which the class would be a better one.
    var liabilities: [Member] {
        let asking =
            plan.link.questions.count > 1 || !move.members.contains { $0.kind == .storedProperty && !$0.isStatic }
        let worst = move.members.filter { member in
            guard !servesAll(member) else { return true }
            let events = plan.request.events.filter { $0.passage.member == member }
            return 3 * events.map(\.passage).codeLines > member.codeLines || onlyCallsBack(member)
                || events.contains { $0.names.isEmpty || $0.sharesWork(in: graph) || callsBack($0) }
                || (forwardings.count > Self.mostForwarders && move.request.forwarded.contains(member)
                    && !member.isAction)
                || (asking && plan.link.questions.flatMap(\.uses).contains { member.node.contains($0.node) })
        }
        guard worst.isEmpty else { return worst }
        let reached = move.members.filter(\.isProperty).map { ($0, move.stayingUses(of: $0).count) }.max { $0.1 < $1.1 }
        return reached.flatMap { $1 > 3 ? [$0] : nil } ?? []
    }

    /// Whether a method that needs none of the state is more the controller's than the feature's.
    private func servesAll(_ member: Member) -> Bool {
        guard member.kind == .method, !member.isStatic, duty?.witnesses.contains(member) != true else { return false }
        let staying = move.stayingUses(of: member).count
        return staying > 3
            && !graph.analysis.members(reachedFrom: [member]).contains { $0.kind == .storedProperty && move.moves($0) }
    }

    /// Whether the controller's answer to an event calls the object again.
    private func callsBack(_ event: Event) -> Bool {
        let used = event.passage.references.flatMap(\.members)
        // So it does through a method that is there only for this.
        let own = used.filter { $0.kind == .method && graph.uses(of: $0).allSatisfy { move.moves($0.user) } }
        return (used + own.flatMap(graph.references(in:)).flatMap(\.members)).contains {
            $0.kind == .method && !$0.isStatic && move.moves($0)
        }
    }

    private func onlyCallsBack(_ member: Member) -> Bool {
        guard member.kind == .method, !member.isHandler, duty?.witnesses.contains(member) != true,
            let statements = member.declaration.asFunction?.statements, !statements.isEmpty
        else { return false }
        return statements.allSatisfy(plan.request.leftovers.contains)
    }
}
