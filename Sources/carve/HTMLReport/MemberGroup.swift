import Controllers
import Semantics

/// Members of a controller that mostly use each other.
struct MemberGroup {
    /// More than these would not be read, so the smallest share a row.
    private static let limit = 14

    /// A feature's name, the most used member's, or what the members have in common if they are only left over.
    let name: String
    let isLeftover: Bool
    /// Indices into the controller's members.
    let members: [Int]

    /// Every member in one group: the features, the largest groups of the others, and what is left over.
    static func groups(of members: [Member], features: [Feature], uses all: [(Int, Int)]) -> [MemberGroup] {
        let own = features.map { feature in
            MemberGroup(
                name: feature.name, isLeftover: false,
                members: members.indices.filter { feature.members.contains(members[$0]) })
        }
        let taken = Set(own.flatMap(\.members))
        let uses = all.filter { !taken.contains($0) && !taken.contains($1) }
        let found = Communities.find(among: members.count, linkedBy: uses).filter(taken.isDisjoint)
        let limit = max(0, limit - own.count)
        let linked = found.filter { $0.count > 1 }
            .map { (indices: $0, lines: $0.reduce(0) { $0 + members[$1].codeLines }) }
            .sorted { $0.lines > $1.lines }.map(\.indices)
        let named = linked.prefix(limit).map { indices in
            let inside = Set(indices)
            var weights: [Int: Int] = [:]
            for (user, used) in uses where inside.contains(user) && inside.contains(used) {
                weights[user, default: 0] += 1
                weights[used, default: 0] += 3
            }
            let centre = indices.max { weights[$0, default: 0] < weights[$1, default: 0] }
            return MemberGroup(name: centre.map { members[$0].name } ?? "", isLeftover: false, members: indices)
        }
        let leftovers = [
            MemberGroup(name: "Smaller groups", isLeftover: true, members: linked.dropFirst(limit).flatMap(\.self)),
            MemberGroup(
                name: "On their own", isLeftover: true, members: found.filter { $0.count == 1 }.flatMap(\.self)),
        ]
        return own + named + leftovers.filter { !$0.members.isEmpty }
    }
}
