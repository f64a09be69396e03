import Controllers
import Syntax

/// A call in a controller that pushes, presents or shows another, or performs a segue.
struct Navigation: Sendable {
    let member: Member
    let call: Node
    /// What the screen is called, if the call stands for a segue that has been written out.
    var segueScreen: String?

    var isSegue: Bool { call.calleeName == "performSegue" }

    static func all(in members: [Member], analysis: Analysis) -> [Navigation] {
        members.filter { !$0.isStatic }.flatMap { member in
            member.node.subtree.filter { call in
                call.kind == .call && call.enclosingType == member.part
                    && call.calleeName.map { $0 != "setViewControllers" && analysis.navigates(call, named: $0) } == true
            }.map { Navigation(member: member, call: $0) }
        }
    }
}
