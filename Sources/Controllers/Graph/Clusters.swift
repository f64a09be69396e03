import Semantics
import Syntax

/// Finds which members belong together, by which use which.
extension MemberGraph {
    /// Divides members into sets that use nothing of one another, in the order of the text. Members that name the same
    /// thing in `shared` are joined too, as are those of each of `bonds`.
    package func clusters(of members: [Member], bonds: [[Member]] = [], shared: (Reference) -> String? = { _ in nil })
        -> [Set<Member>]
    {
        var leaders = Dictionary(uniqueKeysWithValues: members.map { ($0, $0) })
        func leader(of member: Member) -> Member {
            var current = member
            while let next = leaders[current], next != current { current = next }
            leaders[member] = current
            return current
        }
        var firstUsers: [String: Member] = [:]
        var pairs = bonds.flatMap { zip($0, $0.dropFirst()) }
        for member in members {
            for reference in references(in: member) {
                pairs += reference.members.map { (member, $0) }
                guard let name = shared(reference) else { continue }
                if let first = firstUsers[name] { pairs.append((first, member)) } else { firstUsers[name] = member }
            }
        }
        for (left, right) in pairs where leaders[left] != nil && leaders[right] != nil {
            let (kept, joined) = (leader(of: left), leader(of: right))
            leaders[joined] = kept
        }
        let sets = Dictionary(grouping: members, by: leader)
        return members.map(leader).uniqued().map { Set(sets[$0] ?? []) }
    }

    /// The seeds and what they use, directly or through others, as far as `admits` goes.
    package func members(usedBy seeds: some Sequence<Member>, where admits: (Member) -> Bool) -> Set<Member> {
        var (found, pending) = (Set(seeds), Array(seeds))
        while let user = pending.popLast() {
            pending += references(in: user).flatMap(\.members).filter {
                !found.contains($0) && admits($0) && found.insert($0).inserted
            }
        }
        return found
    }

    /// The seeds, what they use of `pool`, and whatever else of it works on their state and on no other.
    package func members(growingFrom seeds: [Member], in pool: Set<Member>) -> Set<Member> {
        func state(of members: Set<Member>) -> Set<Member> {
            members.filter { $0.kind == .storedProperty && !$0.isStatic }
        }
        let core = members(usedBy: seeds, where: pool.contains)
        let own = state(of: core)
        return pool.subtracting(core).reduce(core) { found, candidate in
            let reached = members(usedBy: [candidate], where: pool.contains)
            return !state(of: reached).isEmpty && state(of: reached).isSubset(of: own) ? found.union(reached) : found
        }
    }

    /// How often the members of a set, and the others, use a member.
    package func useCounts(of member: Member, from set: Set<Member>) -> (inside: Int, outside: Int) {
        let users = uses(of: member).map(\.user).filter { $0 != member }
        let inside = users.count(where: set.contains)
        return (inside, users.count - inside)
    }
}
