import Semantics
import Syntax

/// Finds members by where they stand, without a pass over them all.
struct MemberPlaces: Sendable {
    private let members: [Member]
    /// Indices of the members that a node declares, and of those whose declarations lie below it.
    private var declared: [Node: [Int]] = [:]
    private var held: [Node: [Int]] = [:]

    init(of members: [Member]) {
        self.members = members
        for (index, member) in members.enumerated() {
            declared[member.declaration, default: []].append(index)
            for container in member.declaration.ancestors { held[container, default: []].append(index) }
        }
    }

    /// Those that hold one of `nodes` or lie in one, in their order.
    func members(near nodes: [Node]) -> [Member] {
        let around = Set(nodes + nodes.flatMap(\.ancestors)).flatMap { declared[$0] ?? [] }
        return Set(around + nodes.flatMap { held[$0] ?? [] }).sorted().map { members[$0] }
    }
}
