import Controllers
import Editing
import Naming
import Semantics
import Syntax

/// A target and action in moved code. The new object becomes the target, and passes the action on through a closure.
package struct Relay: Sendable {
    /// The `self` that is the target.
    package let target: Node
    /// What stands inside `#selector`.
    package let action: Node
    package let method: Member

    /// `isTaken` tells the names that the new class cannot give its action.
    package init?(target: Node, in member: Member, context: ViewContext, isTaken: (String) -> Bool) {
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
            isPlainIdentifier(method.name), !isTaken(method.name),
            context.analysis.members(named: method.name, of: context.graph.controller.type).count == 1,
            !context.analysis.model.hasLocal(named: method.name, at: target),
            // An inherited method that is private to its file is out of reach where the closure is made.
            !declaration.isFilePrivate || method.node.tree === context.graph.home.tree
        else { return nil }
        (self.target, self.action, self.method) = (target, action, method)
    }
}

/// The code that passes this method's action on, for a `Relay`.
extension Member {
    /// `onSave` for `didTapSave` or `handleSave`.
    package var relayNames: [String] { [EventName(deed: name)?.closure, name + "Handler"].compactMap(\.self) }

    package var relayType: String {
        let sender = declaration.parameters.first?.annotatedType?.text ?? ""
        return "(\(sender.hasSuffix("!") ? sender.nonOptional.optional : sender)) -> Void"
    }

    /// The closure that calls it on the controller.
    package var relayClosure: String {
        guard let parameter = declaration.parameters.first else { return "{ [weak self] in self?.\(name)() }" }
        return "{ [weak self] sender in self?.\(name)(\(parameter.label.map { "\($0): " } ?? "")sender) }"
    }

    /// The new object's own action, which has this signature, with a tab for each level.
    package func relayAction(calling closure: String) -> String {
        let sender = declaration.parameters.first?.annotatedType.map { "_ sender: \($0.text)" }
        return "@objc private func \(name)(\(sender ?? "")) {\n\t\(closure)(\(sender == nil ? "" : "sender"))\n}"
    }
}

extension Rewriter {
    /// Makes the selectors name the new object's actions, and takes `@objc` from the methods that none names any more.
    package mutating func redirect(_ relays: [Relay]) {
        for relay in relays where relay.action.text != relay.method.name {
            builder.replace(relay.action, with: relay.method.name)
        }
        for method in relays.map(\.method).uniqued() {
            guard let attribute = method.declaration.attributes.first(where: { $0.text == "@objc" }),
                graph.controller.type.owns(method), graph.subclasses.isEmpty, !method.isOverride,
                !method.declaration.hasModifier(.dynamic), !graph.mayBeWitness(method),
                graph.isFreeOfOutsideTies(method),
                graph.uses(of: method).allSatisfy({ use in
                    use.reference.selector == nil || relays.contains { $0.action.contains(use.reference.node) }
                })
            else { continue }
            builder.remove(modifier: attribute)
        }
    }
}
