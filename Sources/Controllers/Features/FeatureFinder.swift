import Naming
import Semantics

/// Grows groups from what the code says belongs together, and keeps those that gain the most.
///
/// Marks, extensions, protocols, shared words and shared state only give the seeds. What a group holds in the end is
/// connected by calls and state.
struct FeatureFinder {
    private static let leastGain = -10
    private static let leastLines = 18

    private let graph: MemberGraph
    private let coupling: Coupling

    init(in graph: MemberGraph) {
        self.graph = graph
        coupling = Coupling(in: graph)
    }

    /// No two share a member.
    var groups: [[Member]] {
        var candidates = seeds.flatMap { groups(around: $0, without: []) }.uniqued().map { ($0, coupling.gain(of: $0)) }
        var (found, taken) = ([Set<Int>](), Set<Int>())
        while let best = candidates.indices.max(by: { candidates[$0].1 < candidates[$1].1 }),
            candidates[best].1 >= Self.leastGain
        {
            let group = candidates.remove(at: best).0
            guard group.isDisjoint(with: taken) else {
                candidates += groups(around: group.subtracting(taken), without: taken).map {
                    ($0, coupling.gain(of: $0))
                }
                continue
            }
            found.append(group)
            taken.formUnion(group)
        }
        return found.map { $0.sorted().map { coupling.members[$0] } }
    }

    private var seeds: [Set<Int>] {
        let members = coupling.members
        let free = members.indices.filter(coupling.canLeave)
        let sections = graph.controller.type.sections.map { section in
            Set(free.filter { section.members.contains(members[$0]) })
        }
        let words = free.flatMap { member in
            graph.topicWords(in: members[member].name).map { ($0.singular ?? $0, [member]) }
        }
        let topics = Dictionary(words, uniquingKeysWith: +).sorted { $0.key < $1.key }.map { Set($0.value) }
        let sharers = free.filter { !members[$0].isStatic }.map {
            Set(coupling.users[$0].filter(coupling.canLeave) + [$0])
        }
        let large = free.filter { coupling.roles[$0] == .code && coupling.lines[$0] >= 10 }.map { Set([$0]) }
        return (sections + coupling.conformances.map(Set.init) + topics.filter { $0.count > 1 } + sharers + large)
            .filter { !$0.isEmpty }.uniqued()
    }

    /// The connected parts of what grows from a seed, once the members that cost more than they bring are left out.
    private func groups(around seed: Set<Int>, without taken: Set<Int>) -> [Set<Int>] {
        var left = taken
        var best = grown(from: seed, without: left)
        var gain = coupling.gain(of: best)
        for member in best.sorted() + best.sorted().reversed() where best.contains(member) {
            let fewer = left.union(partners(of: member))
            let other = grown(from: seed, without: fewer)
            if case let better = coupling.gain(of: other), better > gain { (left, best, gain) = (fewer, other, better) }
        }
        let members = best.sorted().map { coupling.members[$0] }
        let bonds = coupling.conformances.map { $0.map { coupling.members[$0] } }
        return graph.clusters(of: members.filter { !$0.isStatic }, bonds: bonds).compactMap { cluster in
            let part = grown(from: best.filter { cluster.contains(coupling.members[$0]) }, without: left)
            let own = part.map { coupling.members[$0] }.filter { !$0.isStatic }
            return own.count > 1 && own.codeLines >= Self.leastLines ? part : nil
        }
    }

    private func partners(of member: Int) -> [Int] {
        [member] + coupling.conformances.filter { $0.contains(member) }.joined()
    }

    /// A seed with its helpers, the state that it uses most, and what works on nothing but that state.
    private func grown(from seed: Set<Int>, without left: Set<Int>) -> Set<Int> {
        var set = Set<Int>()
        var pending = seed.sorted(by: >)
        func admit(_ member: Int) -> [Int] {
            let all = partners(of: member)
            guard all.allSatisfy({ coupling.canLeave($0) && !left.contains($0) }) else { return [] }
            return all.filter { set.insert($0).inserted }
        }
        pending = pending.flatMap(admit)
        while let member = pending.popLast() {
            let neighbors = coupling.used[member] + (coupling.roles[member] == .state ? coupling.users[member] : [])
            for other in neighbors where !set.contains(other) && belongs(other, to: set) { pending += admit(other) }
        }
        return set
    }

    private func belongs(_ member: Int, to set: Set<Int>) -> Bool {
        let users = coupling.users[member]
        let inside = users.count(where: set.contains)
        if inside > 0, inside == users.count { return true }
        guard coupling.roles[member] == .code else {
            return !coupling.members[member].isStatic
                && inside >= max(1, 2 * users.count { !set.contains($0) && coupling.roles[$0] != .host })
        }
        let used = coupling.used[member].filter { coupling.roles[$0] != .given && !coupling.members[$0].isStatic }
        return !used.isEmpty && used.allSatisfy(set.contains) && coupling.inherited[member].isEmpty
    }
}
