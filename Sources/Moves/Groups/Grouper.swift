import Controllers
import Semantics
import Syntax
import Workspace

/// Makes sound groups out of a controller's members, for one kind of object.
package struct Grouper {
    package let graph: MemberGraph
    package var rules: GroupRules
    private let passages = Memo<[Node], Passage?>()
    private let passable = Memo<Member, Bool>()

    package init(in graph: MemberGraph, rules: GroupRules) {
        self.graph = graph
        self.rules = rules
    }

    /// The most of `members` that can move together. `seeds` are known to be able to.
    package func settle(_ members: Set<Member>, seeds: [Member] = []) -> Group {
        var (moved, unpassable) = (members.union(seeds), Set<Member>())
        while true {
            let isGiven = { (member: Member) in !unpassable.contains(member) && isPassable(member) }
            let ordered = graph.controller.type.members.filter(moved.contains)
            let found = ordered.map {
                rules.links == .closures ? self.leftovers(of: $0, among: moved, isGiven: isGiven) : []
            }
            let entangled = zip(ordered, found).filter { $1 == nil }.map(\.0)
            guard entangled.isEmpty else {
                moved.subtract(entangled)
                continue
            }
            let leftovers = found.flatMap { $0 ?? [] }
            let runs = rules.hosts.filter { !moved.contains($0) }.flatMap {
                rules.keeps(self.runs(in: $0, following: moved, isGiven: isGiven))
            }
            let followers = rules.followers(moved)
            var request = MoveRequest(
                graph: graph, seeds: seeds,
                repeatedTypes: (runs + leftovers).flatMap(\.function.types) + followers.types)
            (request.handovers, request.takesSharedMembers) = (rules.handovers, true)
            (request.links, request.leftovers) = (rules.links, leftovers.flatMap(\.statements))
            request.runs = runs.flatMap(\.statements) + followers.code
            (request.canOutliveController, request.statesIsolation) = (true, true)
            let move = Move(request, moving: moved, canPass: isGiven)
            let constraints = MoveBlockers(move)
            let unsound =
                constraints.all.map(\.member)
                + ordered.filter { !seeds.contains($0) && (rules.mustStay($0, move) || isUsedOffMainActor($0)) }
            guard unsound.isEmpty else {
                moved.subtract(unsound)
                continue
            }
            guard constraints.valuesThatMustStay.isEmpty else {
                unpassable.formUnion(constraints.valuesThatMustStay)
                continue
            }
            return Group(
                move: move, link: Link(for: move, captures: constraints.captures), runs: runs,
                leftovers: leftovers)
        }
    }

    func passage(_ statements: [Node], in member: Member) -> Passage? {
        passages.value(for: statements) { Passage(statements, in: member, graph: graph) }
    }

    /// Swift 5 mode lets any code touch a controller, but not a class that says `@MainActor` itself.
    private func isUsedOffMainActor(_ member: Member) -> Bool {
        !graph.isolation.isEmpty && !graph.outside.uses(of: member).certain.allSatisfy(graph.isOnMainActor)
    }

    private func isPassable(_ member: Member) -> Bool { passable.value(for: member) { rules.passes(member) } }
}
