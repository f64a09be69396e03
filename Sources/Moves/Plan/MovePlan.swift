import Editing
import Semantics
import Syntax

/// A move that is known to be sound. Making it costs little; `edit` does the rest.
package struct MovePlan: Sendable {
    package let request: MoveRequest
    package let move: Move
    package let link: Link
    package let exposure: Exposure

    /// The places outside the controller's own code that use what moves.
    package var outsideUses: [Node] { move.members.flatMap { request.graph.outside.uses(of: $0).certain } }

    /// Whether code may use what moves off the main actor, which Swift 5 mode allows for a controller.
    var isUsedOffMainActor: Bool {
        let graph = request.graph
        let uses = move.members.flatMap(graph.uses(of:)).map(\.reference) + move.references.filter(\.usesSelf)
        return uses.map(\.node).contains(where: graph.model.mayRunOnOtherThread)
            || !outsideUses.allSatisfy(graph.isOnMainActor)
    }

    package init(_ request: MoveRequest) throws(Refusal) {
        var chooser = Chooser(request)
        let (move, link) = try chooser.choose()
        try self.init(move, link: link)
    }

    /// The plan for members that the refactoring has chosen itself.
    package init(_ request: MoveRequest, moving members: Set<Member>) throws(Refusal) {
        let move = Move(request, moving: members) { _ in false }
        try self.init(move, link: Link(for: move, captures: Captures(in: move)))
    }

    package init(_ move: Move, link: Link) throws(Refusal) {
        (request, self.move, self.link) = (move.request, move, link)
        exposure = try Exposure(for: move, link: link)
        try checkThatTargetsAgree()
    }
}
