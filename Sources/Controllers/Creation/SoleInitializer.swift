import Semantics
import Syntax

/// The one initializer through which every instance of a controller is made, under base classes that do nothing then.
package struct SoleInitializer: Sendable {
    package let member: Member
    /// The call of `super.init`, which is a statement of its body.
    package let superCall: Node

    package var statements: [Node] { member.declaration.asFunction?.statements ?? [] }

    package init?(of graph: MemberGraph) {
        let type = graph.controller.type
        let designated = type.members.filter { member in
            member.kind == .initializer
                && member.node.subtree.contains { $0.name == "init" && $0.base?.kind == .superExpression }
        }
        guard designated.count == 1, let member = designated.first, let superCall = member.superCall,
            member.declaration.parent?.parent == type.declaration, graph.controller.libraryBase == nil,
            graph.bases.flatMap(\.members).allSatisfy({
                $0.kind != .initializer && graph.model.hasTimelessInitialValue($0)
            })
        else { return nil }
        (self.member, self.superCall) = (member, superCall)
    }
}
