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
        var candidates = seeds.map { grown(from: $0, without: []) }.uniqued().flatMap {
            groups(around: $0, without: [])
        }.uniqued().map { ($0, coupling.gain(of: $0)) }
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
        let free = members.indices.filter { coupling.canLeave[$0] }
        let indices = Dictionary(free.map { (members[$0], $0) }) { first, _ in first }
        let sections = graph.controller.type.sections.map { Set($0.members.compactMap { indices[$0] }) }
        let words = free.flatMap { member in
            graph.topicWords(in: members[member].name).map { ($0.singular ?? $0, [member]) }
        }
        let topics = Dictionary(words, uniquingKeysWith: +).sorted { $0.key < $1.key }.map { Set($0.value) }
        let sharers = free.filter { !members[$0].isStatic }.map {
            Set(coupling.users[$0].filter { coupling.canLeave[$0] } + [$0])
        }
        let large = free.filter { coupling.roles[$0] == .code && coupling.lines[$0] >= 10 }.map { Set([$0]) }
        return (sections + coupling.conformances.map(Set.init) + topics.filter { $0.count > 1 } + sharers + large)
            .filter { !$0.isEmpty }.uniqued()
    }

    /// The connected parts of what grows from a seed, once the members that cost more than they bring are left out.
    private func groups(around seed: Set<Int>, without taken: Set<Int>) -> [Set<Int>] {
        var left = taken
        var best = grown(from: seed, without: left)
        guard best.reduce(0, { $0 + coupling.lines[$1] }) >= Self.leastLines else { return [] }
        var gain = coupling.gain(of: best)
        for member in best.sorted() where best.contains(member) {
            let fewer = left.union(coupling.partners[member])
            let other = grown(from: seed, without: fewer)
            if case let better = coupling.gain(of: other), better > gain { (left, best, gain) = (fewer, other, better) }
        }
        return coupling.parts(of: best).map { grown(from: $0, without: left) }.filter { part in
            let own = part.filter { !coupling.members[$0].isStatic }
            return own.count > 1 && own.reduce(0) { $0 + coupling.lines[$1] } >= Self.leastLines
        }
    }

    /// A seed with its helpers, the state that it uses most, and what works on nothing but that state.
    private func grown(from seed: Set<Int>, without left: Set<Int>) -> Set<Int> {
        // This runs thousands of times, so it counts in arrays.
        var isOpen = coupling.canLeave
        for member in left { isOpen[member] = false }
        var (usesFromInside, usesOfInside) = (coupling.lines.map { _ in 0 }, coupling.lines.map { _ in 0 })
        var (found, next) = ([Int](), 0)
        func admit(_ member: Int) {
            guard coupling.partners[member].allSatisfy({ isOpen[$0] }) else { return }
            for partner in coupling.partners[member] {
                isOpen[partner] = false
                found.append(partner)
                for target in coupling.used[partner] { usesFromInside[target] += 1 }
                for user in coupling.users[partner] where coupling.isNeed[partner] { usesOfInside[user] += 1 }
            }
        }
        for member in seed.sorted() { admit(member) }
        while next < found.count {
            let member = found[next]
            next += 1
            for other in coupling.used[member] where isOpen[other] && usesFromInside[other] >= coupling.claims[other] {
                admit(other)
            }
            guard coupling.roles[member] == .state else { continue }
            for other in coupling.users[member] where isOpen[other] && usesOfInside[other] == coupling.needs[other] {
                admit(other)
            }
        }
        return Set(found)
    }
}
