import Controllers
import Editing
import Naming
import Semantics
import Syntax

/// Plans the move of any members to a new class: what comes along, and the first link of the ladder that serves.
package final class ClassPlanner {
    /// The members that are to move, and what that means whichever way the class is linked.
    struct Choice {
        let members: [Member]
        let duty: AdoptedDuty?
        let forwardings: [Forwarding]
    }

    /// Why an attempt fails. It has blockers, or else a refusal that is about no one member.
    struct Failure: Error {
        var blockers: [Blocker] = []
        var refusal: Refusal?
        /// The members without which it might succeed.
        var liabilities: [Member] = []
    }

    private static let mostRounds = 5
    private static let leastLines = 18

    let context: ViewContext
    let registrations: Registrations
    private var knownBlockers: [Member: [Blocker]] = [:]
    private var knownDuties: [[String]: AdoptedDuty?] = [:]
    private var knownPassable: [Member: Bool] = [:]
    private var eventFinders: [[Bool]: EventFinder] = [:]

    var graph: MemberGraph { context.graph }

    private lazy var duties: [Duty] =
        DataSourceKind.all(answeredBy: graph.controller, in: graph.analysis).map { Duty($0, in: graph.analysis) }
        + DelegateGroup.all(of: graph.controller, in: graph.analysis, named: \.namesListener).compactMap {
            try? $0.duty(in: graph)
        }

    package init(in graph: MemberGraph) {
        context = ViewContext(of: graph)
        registrations = Registrations(in: context)
    }

    /// Moves them all, or tells of every blocker.
    package func move(of members: [Member]) throws(Refusal) -> ClassMove {
        let (found, failures) = attempts(members, ties: ClassAttempt.Tie.allCases)
        if let best = found.first(where: \.cost.isRecommended) ?? found.min(by: { $0.burden < $1.burden }) {
            return best
        }
        // The last rung allows the most, so what blocks it is what the user has to mend.
        guard let blockers = failures.last(where: { !$0.blockers.isEmpty })?.blockers else {
            throw failures.compactMap(\.refusal).last ?? Refusal("No member is chosen.")
        }
        throw Refusal(blockers.map(\.obstacle).uniqued())
    }

    /// Moves a part of them that is worth recommending if there is one, and else all that can move.
    package func move(ofBestPartOf members: [Member]) throws(Refusal) -> ClassMove {
        var (left, first) = (members, ClassMove?.none)
        for _ in 0..<Self.mostRounds where left.codeLines >= Self.leastLines {
            let (found, failures) = attempts(left, ties: ClassAttempt.Tie.allCases.filter(\.raisesEvents))
            if let good = found.lazy.compactMap(withDelegates).first ?? found.first(where: \.cost.isRecommended) {
                return good
            }
            first = first ?? found.min { $0.burden < $1.burden }
            let options = found.map(\.liabilities) + failures.map(\.liabilities)
            let parts = options.map { largestCluster(of: left, without: $0) }.filter { $0.count < left.count }
            guard let part = parts.max(by: { $0.codeLines < $1.codeLines }) else { break }
            left = part
        }
        if let first { return first }
        return try move(of: members.filter { standingBlockers(of: $0).isEmpty })
    }

    /// The same move with the methods that hear from what it shows, if that is recommended. Otherwise it would be handed the
    /// controller as their protocol.
    private func withDelegates(_ move: ClassMove) -> ClassMove? {
        let asked = move.plan.link.delegations.map(\.protocolName)
        let witnesses = graph.controller.type.members.filter { member in
            !move.chosen.contains(member)
                && duties.contains { $0.protocols.contains(where: asked.contains) && $0.declares(member) }
        }
        guard !witnesses.isEmpty else { return nil }
        let members = graph.controller.type.members.filter { move.chosen.contains($0) || witnesses.contains($0) }
        return attempts(members, ties: ClassAttempt.Tie.allCases.filter(\.raisesEvents)).found.first(
            where: \.cost.isRecommended)
    }

    /// A protocol's members go together.
    private func largestCluster(of members: [Member], without liabilities: [Member]) -> [Member] {
        let bonds = duties.map { members.filter($0.declares) }
        let gone = Set(liabilities + bonds.filter { $0.contains(where: liabilities.contains) }.joined())
        let rest = members.filter { !gone.contains($0) }
        let cluster = graph.clusters(of: rest.filter { !$0.isStatic }, bonds: bonds).max { $0.codeLines < $1.codeLines }
        return rest.filter { cluster?.contains($0) == true }
    }

    /// What keeps a member in the controller whatever else is chosen.
    package func standingBlockers(of member: Member) -> [Blocker] {
        duties.contains { $0.declares(member) } ? [] : remainingBlockers(of: member).blockers
    }

    /// Climbs the ladder until a rung is good enough. The failures have the members' own blockers too.
    private func attempts(_ members: [Member], ties: [ClassAttempt.Tie]) -> (found: [ClassMove], failures: [Failure]) {
        let duty = duty(answeredBy: members)
        let others = members.filter { duty?.witnesses.contains($0) != true }.map(remainingBlockers(of:))
        let standing = others.flatMap(\.blockers)
        let free = members.filter { member in !standing.contains { $0.member == member } }
        let choice = Choice(members: free, duty: duty, forwardings: others.compactMap(\.forwarding))
        var (found, failures) = ([ClassMove](), [Failure]())
        let presents = graph.members(usedBy: free) { _ in true }.flatMap(graph.references(in:)).contains(
            where: graph.needsOnlyPresenter)
        for tie in ties where !free.isEmpty && (presents || !tie.presents) {
            do throws(Failure) {
                let move = try ClassAttempt(choice, tie: tie, planner: self).settle()
                found.append(move)
                if move.cost.isRecommended || move.isSettled { break }
            } catch {
                failures.append(error)
            }
        }
        guard !standing.isEmpty else { return (found, failures) }
        let further = found.isEmpty ? failures.last { !$0.blockers.isEmpty }?.blockers ?? [] : []
        return ([], [Failure(blockers: standing + further, liabilities: standing.map(\.member))])
    }

    /// The protocols of which the members are all the witnesses, and which can be handed over.
    private func duty(answeredBy members: [Member]) -> AdoptedDuty? {
        func adopted(_ duty: Duty) -> AdoptedDuty? {
            if let known = knownDuties[duty.protocols] { return known }
            let found = (try? AdoptedDuty(duty, in: graph)).flatMap { adopted in
                let (adoption, witnesses) = (adopted.adoption, adopted.witnesses)
                return adoption.inheritedMethods.isEmpty && !adoption.forwardsToLibrary
                    && witnesses.allSatisfy { context.blockers.obstacle(toSeed: $0, among: witnesses) == nil }
                    ? adopted : nil
            }
            knownDuties[duty.protocols] = .some(found)
            return found
        }
        let whole = duties.filter { duty in
            let witnesses = graph.controller.type.members.filter(duty.declares)
            return !witnesses.isEmpty && witnesses.allSatisfy(members.contains) && adopted(duty) != nil
        }
        return whole.first.flatMap { adopted(whole.dropFirst().reduce($0) { $0.joined(with: $1) }) }
    }

    func blockers(of member: Member) -> [Blocker] {
        if let known = knownBlockers[member] { return known }
        var found = context.blockers.all(of: member, allowing: ["IBAction"]).filter { $0.code != .controllerWork }
        let home = graph.controller.type.declaration
        if member.declaration.availability != home.availability && member.part.availability != home.availability
            || member.part.compilationConditions != home.compilationConditions
        {
            found.append(
                Blocker(member: member, code: .constrained, cause: "is in an extension that is not always there"))
        }
        if member.isAction, !found.contains(where: { $0.code == .calledBySelector }) {
            found.append(Blocker(member: member, code: .calledBySelector, cause: "is an action of Interface Builder"))
        }
        knownBlockers[member] = found
        return found
    }

    /// A member's blockers, without those that a forwarder lifts.
    private func remainingBlockers(of member: Member) -> (blockers: [Blocker], forwarding: Forwarding?) {
        let all = blockers(of: member)
        let others = all.filter { !Forwarding.codes.contains($0.code) }
        guard others.isEmpty else { return (Array(others.prefix(member.isOverride ? 1 : .max)), nil) }
        guard !all.isEmpty, let forwarding = Forwarding(of: member, in: graph) else { return (all, nil) }
        return ([], forwarding)
    }

    func isPassable(_ member: Member) -> Bool {
        let answer = knownPassable[member] ?? context.blockers.isPassable(member)
        knownPassable[member] = answer
        return answer
    }

    func eventFinder(allowsOnlyOne: Bool, presents: Bool) -> EventFinder {
        let key = [allowsOnlyOne, presents]
        let finder = eventFinders[key] ?? EventFinder(in: graph, allowsOnlyOne: allowsOnlyOne, presents: presents)
        eventFinders[key] = finder
        return finder
    }
}
