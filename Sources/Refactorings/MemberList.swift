import Controllers
import Editing
import Moves
import Semantics

/// A controller's members as a picker or a script needs them, to choose those that are to move.
package struct MemberList: Sendable {
    package struct Entry: Sendable {
        package let member: Member
        /// The controller's members that it uses.
        package let uses: [Member]
        /// What keeps it in the controller, whatever else is chosen.
        package let obstacles: [Refusal.Obstacle]
    }

    package let entries: [Entry]
    package let features: [Feature]
}

extension ActionFinder {
    package func features(of controller: Controller) -> [Feature] { graph(of: controller).features }

    package func members(of controller: Controller) -> MemberList {
        let graph = graph(of: controller)
        let planner = ClassPlanner(in: graph)
        let entries = controller.type.members.filter { !$0.name.isEmpty }.map { member in
            MemberList.Entry(
                member: member,
                uses: graph.references(in: member).flatMap(\.members).uniqued().filter {
                    $0 != member && controller.type.owns($0)
                },
                obstacles: planner.standingBlockers(of: member).map(\.obstacle))
        }
        return MemberList(entries: entries, features: graph.features)
    }

    /// The controller in which a request is made.
    package func controller(at request: ActionRequest) -> Controller? {
        Site(of: request, finder: self) { true }?.controller
    }
}
