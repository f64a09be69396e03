import Naming
import Semantics
import Syntax

/// What is to become a function: whole statements of one block, or one expression.
package struct FunctionBody: Sendable {
    package let member: Member
    package let nodes: [Node]
    package let isExpression: Bool
    /// What the last statement returns or assigns, if the function is to return that and the caller to do the rest.
    package let deliveredValue: Node?

    package init(expression: Node, in member: Member) {
        (self.member, nodes, isExpression, deliveredValue) = (member, [expression], true, nil)
    }

    package init(statements: [Node], in member: Member, delivering value: Node? = nil) {
        (self.member, nodes, isExpression, deliveredValue) = (member, statements, false, value)
    }

    /// Whether a result builder may make a value of each statement.
    package func mayBeBuilt(in model: Model) -> Bool {
        !isExpression
            && nodes[0].ancestors.contains { outer in
                if outer.kind == .closure {
                    return outer.enclosingCall == nil
                        && model.type(expectedOf: outer)?.nonOptional.signature?.result.isVoid != true
                        && !outer.subtree.contains { $0.kind == .returnStatement }
                        && outer.body?.contains(nodes[0]) == true
                }
                return outer == member.declaration
                    && (outer.attributes.contains { $0.name?.hasSuffix("Builder") == true }
                        || member.node.annotatedType?.text.words.contains("some") == true)
            }
    }
}
