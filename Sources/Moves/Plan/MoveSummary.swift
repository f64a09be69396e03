import Controllers
import Semantics

/// What a move does, for a program or a picker to show.
package struct MoveSummary: Sendable {
    /// The full names of the members that move.
    package var moved: [String]
    /// Those of them that were chosen, where the user can choose others. The rest come along.
    package var chosen: [String]?
    /// Those of them that leave a forwarder.
    package var forwarded: [String] = []
    /// The controller's values that the destination is given.
    package var values: [String] = []
    /// The controller's members that the moved code still leads to.
    package var links: [String] = []
    /// The private declarations that become internal.
    package var opened: [String]

    package init(of plan: MovePlan) {
        let (move, request) = (plan.move, plan.request)
        moved = move.members.map(\.fullName)
        forwarded = request.forwarded.map(\.fullName)
        values = move.values.map(\.name)
        let answered = request.events.flatMap(\.passage.references).filter {
            $0.usesSelf && $0.isMember && !$0.members.contains(where: move.moves)
        }
        links = ((move.ties + answered).map(\.name) + request.relays.map(\.method.name)).uniqued()
        opened = plan.exposure.widened.flatMap(\.declaredNames)
    }
}
