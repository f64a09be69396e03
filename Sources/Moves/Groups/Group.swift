import Controllers
import Editing
import Semantics
import Syntax

/// Members that can soundly leave together, with the statements that follow them and those that they leave behind.
package struct Group: Sendable {
    package let move: Move
    package let link: Link
    /// Statements of methods that stay, which use nothing but the group.
    package let runs: [Passage]
    /// Statements of its members that need the controller.
    package let leftovers: [Passage]

    package var graph: MemberGraph { move.graph }
    package var members: [Member] { move.members }

    package var hasState: Bool { members.contains { $0.kind == .storedProperty && !$0.isStatic } }

    /// The code lines that the controller loses.
    package var weight: Int {
        members.codeLines + runs.reduce(0) { $0 + $1.codeLines - 1 }
            - leftovers.codeLines
    }

    /// The lines of its code, without stored values and nested types.
    package var logicLines: Int {
        members.filter { $0.kind == .method || $0.kind == .computedProperty }.codeLines
            + runs.codeLines - leftovers.codeLines
    }

    /// What it takes to tie the two together, in lines that a reader has to follow.
    var bridgeSize: Double {
        let back = Set(move.ties.map(\.name)).count + Set(leftovers.map(\.wording)).count
        let staying = members.reduce(0) { $0 + move.stayingUses(of: $1).count }
        let outside = members.reduce(0) { $0 + graph.outside.uses(of: $1).certain.count }
        return 1 + Double(move.values.count + 2 * back + 2 * outside) + Double(staying + move.ties.count) / 4
    }

    /// The higher, the better a step it is.
    package var gain: Double { Double(weight) - bridgeSize }

    /// Refuses a group that is not worth a type of its own. `noun` is what it would become.
    package func checkWorth(as noun: String, minimumLines: Int) throws(Refusal) {
        let name = members.max { $0.codeLines < $1.codeLines }?.fullName ?? graph.controller.name
        guard weight >= minimumLines else {
            throw Refusal("`\(name)` and what belongs with it would make \(noun) of fewer than \(minimumLines) lines.")
        }
        guard Double(weight) >= 1.5 * bridgeSize else {
            throw Refusal(
                "`\(name)` and what belongs with it are so tied to the rest that the bridge to \(noun) would be about as large as what moves."
            )
        }
        if let obstacle = link.obstacle { throw obstacle }
    }
}

/// What one kind of object takes.
package struct GroupRules {
    package let links: MoveRequest.Links
    /// Whether a property that stays can be given to the object.
    var passes: (Member) -> Bool
    /// Whether a name that needs no controller is out of place in the object all the same.
    package var isForeign: (Reference) -> Bool = { _ in false }
    /// The methods whose statements may move, although they stay.
    package var hosts: [Member] = []
    /// Whether a name that does not move draws its statement to the object all the same.
    package var attracts: (Reference) -> Bool = { _ in false }
    /// Chooses among the runs of one of those.
    package var keeps: ([Passage]) -> [Passage] = { $0 }
    /// Statements that stay, whatever they use.
    package var fixed: [Node] = []
    /// The uses of `self` that will mean the object.
    package var handovers: Set<Node> = []
    /// Further code that moves with these members, and the types that it will be declared with.
    package var followers: (Set<Member>) -> (code: [Node], types: [String]) = { _ in ([], []) }
    /// Whether a member has to stay after all, given the rest.
    package var mustStay: (Member, Move) -> Bool = { _, _ in false }

    package init(links: MoveRequest.Links, passes: @escaping (Member) -> Bool) {
        (self.links, self.passes) = (links, passes)
    }
}
