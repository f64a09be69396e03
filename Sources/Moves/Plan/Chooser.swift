import Controllers
import Editing
import Semantics
import Syntax
import Workspace

/// Chooses what moves with the seeds. It starts from all that soundly can, and leaves a member behind
/// whenever that makes the result simpler.
struct Chooser {
    private struct Candidate {
        let move: Move
        let link: Link
        /// What was left behind by choice.
        let kept: Set<Member>
        let passesValues: Bool

        func burden(isExploring: Bool = false) -> Double { move.burden(with: link, isExploring: isExploring) }
    }

    private static let mostCompanions = 30
    private static let mostLines = 8_000

    private var request: MoveRequest
    /// The members that no seed uses, and that go where the state goes on which they work.
    private var followers: [Member] = []
    private let eventFinder: EventFinder
    private let blockers: MemberBlockers
    private var mayMove: [Member: Bool] = [:]
    private var isFree: [Member: Bool] = [:]
    /// How many more code lines the search may weigh, over all its trials. Each trial weighs all that would move, so
    /// without a limit the time would grow with the square of a very large controller. Any trial's result is sound.
    private var allowance = 0
    private let passable = Memo<Member, Bool>()
    private var graph: MemberGraph { request.graph }

    init(_ request: MoveRequest) {
        self.request = request
        blockers = MemberBlockers(in: request.graph)
        eventFinder = EventFinder(in: request.graph, allowsOnlyOne: request.canOutliveController)
    }

    mutating func choose() throws(Refusal) -> (Move, Link) {
        if let obstacle = request.seeds.compactMap({ blockers.obstacle(toSeed: $0, among: request.seeds) }).first {
            throw obstacle
        }
        // Closures come before a reference to the controller, as long as few will do.
        if request.links.contains(.events) {
            let links = request.links
            request.links.remove(.reference)
            if !request.needsController, let (move, link) = try? search(), !link.holdsController,
                link.questions.count <= Cost.mostQuestions, move.linkCount(with: link) <= Cost.mostLinks,
                !move.request.events.contains(where: { $0.names.isEmpty || $0.sharesWork(in: graph) })
            {
                return (move, link)
            }
            request.links = links.subtracting(.events)
        }
        return try search()
    }

    private mutating func search() throws(Refusal) -> (Move, Link) {
        allowance = Self.mostLines
        var best = evaluate(keeping: [], passesValues: true)
        if request.context != nil, let obstacle = blockers.obstacle(toCodeOf: "cellProvider", best.move.references) {
            throw obstacle
        }
        let shared = Set(best.move.members.filter(best.move.isShared)).subtracting(request.seeds)
        var starts: [(Set<Member>, Bool)] = [([], true), (shared, true), ([], !request.services.isEmpty)]
        // Seeds that lead to much of the controller are better served by what only they use.
        if best.move.members.count - request.seeds.count > Self.mostCompanions { starts.swapAt(0, 1) }
        for (kept, passesValues) in starts {
            let explored = descend(from: evaluate(keeping: kept, passesValues: passesValues), isExploring: true)
            let found =
                if case .controller = explored.link.kind { descend(from: explored, isExploring: false) } else {
                    explored
                }
            if found.burden() < best.burden() { best = found }
        }
        if let obstacle = best.link.obstacle { throw obstacle }
        if request.takesSharedMembers { best = addingFollowers(to: best) }
        return (best.move, best.link)
    }

    /// Takes along the members that work on nothing but what moves, as long as that costs no link.
    private mutating func addingFollowers(to chosen: Candidate) -> Candidate {
        defer { followers = [] }
        var best = chosen
        while true {
            let found = graph.controller.type.members.filter { member in
                let own = graph.references(in: member).filter(\.usesSelf)
                return [.method, .computedProperty].contains(member.kind) && !member.isStatic
                    && !best.move.moves(member) && !followers.contains(member) && !best.kept.contains(member)
                    && own.contains { $0.members.contains { $0.isProperty && best.move.moves($0) } }
                    && own.allSatisfy { !$0.members.isEmpty && best.move.sides(of: $0) == .object }
                    && !member.declaration.hasAttribute("objc") && blockers.mayMove(member)
                    && best.move.isShared(member)
            }
            guard !found.isEmpty else { return best }
            followers += found
            let next = evaluate(keeping: best.kept, passesValues: best.passesValues)
            guard next.link.obstacle == nil, next.link.holdsController == best.link.holdsController,
                next.move.linkCount(with: next.link) <= best.move.linkCount(with: best.link),
                best.move.members.allSatisfy(next.move.moves)
            else { return best }
            best = next
        }
    }

    private mutating func descend(from start: Candidate, isExploring: Bool) -> Candidate {
        var (best, lowest) = (start, start.burden(isExploring: isExploring))
        var improved = true
        while improved {
            improved = false
            for member in best.move.members where best.move.moves(member) && !request.seeds.contains(member) {
                guard allowance > 0 else { return best }
                allowance -= best.move.members.codeLines
                let other = evaluate(keeping: best.kept.union([member]), passesValues: best.passesValues)
                let burden = other.burden(isExploring: isExploring)
                if burden < lowest { (best, lowest, improved) = (other, burden, true) }
            }
        }
        return best
    }

    private mutating func evaluate(keeping chosen: Set<Member>, passesValues: Bool) -> Candidate {
        var kept = chosen
        var unpassable: Set<Member> = []
        while true {
            let reached = reach(avoiding: kept) { _ in false }
            var move = Move(request, moving: reached) { passesValues && !unpassable.contains($0) && isPassable($0) }
            if request.links.contains(.events) {
                var request = request
                request.events = eventFinder.events(of: move)
                // A helper that mostly works for the controller is the controller's, and so is a value that it observes.
                let errands = move.members.filter { helper in
                    let left = request.events.map(\.passage).filter { $0.member == helper }.codeLines
                    return !request.seeds.contains(helper) && left > 0
                        && (helper.kind == .method ? 2 * left > helper.codeLines - 2 : !move.isCollection(helper))
                        && !graph.uses(of: helper).contains { $0.reference.selector != nil }
                }
                guard errands.isEmpty else {
                    kept.formUnion(errands)
                    continue
                }
                let needed = request.events.isEmpty ? reached : reach(avoiding: kept, but: request.isLeftOver)
                request.events.removeAll { !needed.contains($0.passage.member) }
                move = Move(request, moving: needed) { passesValues && !unpassable.contains($0) && isPassable($0) }
            }
            let constraints = MoveBlockers(move)
            var unsound = constraints.all.map(\.member)
            if unsound.isEmpty {
                unsound = move.members.filter { !request.seeds.contains($0) && !isFreeOfOutsideTies($0) }
            }
            let heldValues = constraints.valuesThatMustStay
            if unsound.isEmpty, heldValues.isEmpty {
                let link = Link(for: move, captures: constraints.captures)
                return Candidate(move: move, link: link, kept: chosen, passesValues: passesValues)
            }
            kept.formUnion(unsound)
            unpassable.formUnion(heldValues)
        }
    }

    /// The seeds and the movable members that they use, directly or through other such members.
    private mutating func reach(avoiding kept: Set<Member>, but isLeftOver: (Node) -> Bool) -> Set<Member> {
        var pending = request.seeds + followers.filter { !kept.contains($0) }
        var moved = Set(pending)
        while let user = pending.popLast() {
            for member in graph.references(in: user).filter({
                !isLeftOver($0.node) && !request.arguments.contains($0.node)
            }).flatMap(\.members)
            where !moved.contains(member) && !kept.contains(member) {
                let canMove = mayMove[member] ?? blockers.mayMove(member)
                mayMove[member] = canMove
                guard canMove else { continue }
                moved.insert(member)
                pending.append(member)
            }
        }
        return moved
    }

    private mutating func isFreeOfOutsideTies(_ member: Member) -> Bool {
        let answer = isFree[member] ?? graph.isFreeOfOutsideTies(member)
        isFree[member] = answer
        return answer
    }

    private func isPassable(_ member: Member) -> Bool { passable.value(for: member) { canPass(member) } }

    private func canPass(_ member: Member) -> Bool {
        guard let closure = request.fragments.first, !request.services.contains(member) else {
            return blockers.isPassable(member)
        }
        guard blockers.hasRepeatableType(member), closure.kind == .closure,
            !DataSourceKind.all.contains(where: { $0.interfaceTag == member.name })
        else {
            return false
        }
        // A capture list reads a property once, where the closure is made, as an argument does.
        return graph.uses(of: member).allSatisfy { use in
            !closure.contains(use.reference.node)
                || (closure.asClosure?.captures.contains { $0.node.child(.boundName) == use.reference.node } == true)
        }
    }
}
