import Controllers
import Moves
import Semantics
import Syntax

/// A target and action in moved code. The view becomes the target, and passes the action on through a closure.
struct Relay: Sendable {
    /// The `self` that is the target.
    let target: Node
    /// What stands inside `#selector`.
    let action: Node
    let method: Member

    init?(target: Node, in member: Member, context: ViewContext, base: ViewClass) {
        guard let call = context.graph.model.call(targeting: target), !context.managesTargets,
            let selector = call.asCall?.value(labeled: "action"),
            let reference = context.references(in: selector, of: member).first(where: { $0.selector == selector }),
            let action = selector.arguments.first?.firstChild, reference.members.count == 1,
            let method = reference.members.first, method.kind == .method, !method.isStatic,
            case let declaration = method.declaration, declaration.annotatedType == nil,
            declaration.parameters.count <= 1, !declaration.hasEffect(.async), !declaration.hasEffect(.throws),
            declaration.availability == context.graph.controller.type.declaration.availability,
            declaration.compilationConditions == context.graph.controller.type.declaration.compilationConditions,
            declaration.parameters.allSatisfy({ parameter in
                parameter.annotatedType.map { type in
                    context.graph.model.demands(of: type)?.allSatisfy(SDK.isClass(named:)) == true
                } ?? false
            }),
            isPlainIdentifier(method.name), !base.mayHaveMember(named: method.name),
            context.analysis.members(named: method.name, of: context.graph.controller.type).count == 1,
            !context.analysis.model.hasLocal(named: method.name, at: target),
            // An inherited method that is private to its file is out of `loadView`'s reach.
            !declaration.isFilePrivate || method.node.tree === context.graph.home.tree
        else { return nil }
        (self.target, self.action, self.method) = (target, action, method)
    }
}
