import Controllers
import Naming
import Semantics
import Syntax

extension MemberGraph {
    /// Whether any `UIViewController` would do for a tie, which shows another screen or only looks at the controller.
    func needsOnlyPresenter(_ tie: Reference) -> Bool {
        switch tie.target {
        case .framework(let declarer):
            let end = tie.node.chainEnd
            return SDK.classLineage(of: "UIViewController").contains(declarer.name)
                && (Vocabulary.presentingMembers.contains(tie.name)
                    || (end.parent?.kind != .codeBlock && !end.isAssignmentTarget))
        case .members(let members):
            return members.allSatisfy {
                $0.part.kind == .extensionDeclaration && $0.part.name == "UIViewController"
                    && $0.part.child(.whereClause) == nil
            }
        case .selfValue: return expectedTypes(ofSelf: tie.node) == ["UIViewController"]
        default: return false
        }
    }
}
