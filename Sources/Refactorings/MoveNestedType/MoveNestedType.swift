import Controllers
import Editing
import Syntax

/// Moves a nested type, or the controller's static constants, to a file of their own under the same qualified names.
///
/// Before:
///
///     final class HomeViewController: UIViewController { private enum Section { case news } }
///
/// After, in `HomeViewController+Section.swift`:
///
///     extension HomeViewController { enum Section { case news } }
enum MoveNestedType: Refactoring {
    static let id = "move-nested-type"
    static let kind = "refactor.move.nestedType"

    static func actions(for request: ActionRequest, at site: Site) -> [Action] {
        guard let member = site.member(at: request) else { return [] }
        let constants = site.controller.type.members.filter {
            $0.part == member.part && $0.isStatic && $0.isConstant && !$0.mentions(site.controller.type)
        }
        let isType = member.declaration.kind.isNominalType
        guard isType || (constants.contains(member) && constants.count > 1) else { return [] }
        let members = isType ? [member] : constants
        // What has its file already has nowhere to go.
        let others = request.file.tree.root.items.filter {
            $0.kind != .importDeclaration && $0 != member.part && $0.type?.name != member.name
        }
        guard member.part.kind != .extensionDeclaration || !others.isEmpty || member.part.items.count > members.count
        else { return [] }
        return [
            action(
                variant: isType ? "type" : "constants",
                title: isType ? "Move `\(member.name)`" : "Move \(members.count) constants", at: site
            ) { () throws(Refusal) in
                try NestedTypeMove(of: members, topic: isType ? member.name : "Constants", in: site.graph)
            }
        ]
    }
}
