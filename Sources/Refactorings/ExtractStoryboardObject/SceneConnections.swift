import Controllers
import Editing
import Moves
import Semantics
import Syntax
import XcodeFiles

/// Which connections of a controller's scene another object can take over.
extension InterfaceRoot {
    func connections(ofOutlet outlet: Member) -> [Connection] {
        owner.connections.filter { [.outlet, .outletCollection].contains($0.kind) && $0.name == outlet.name }
    }

    func connections(ofAction action: Member) -> [Connection] {
        document.connections(to: owner.id).filter { $0.kind == .action && action.mayHaveSelector($0.name) }
    }

    /// Whether the outlet holds what the file connects, for the controller's whole life.
    func isFixed(_ outlet: Member, in graph: MemberGraph) -> Bool {
        outlet.isOutlet && graph.controller.type.owns(outlet) && !outlet.hasObservers && outlet.node.initialValue == nil
            && outlet.declaration.attributes.count == 1 && !connections(ofOutlet: outlet).isEmpty
            && !graph.uses(of: outlet).contains { graph.analysis.model.mayChange(valueAt: $0.reference.node) }
            && !(graph.outside.uses(of: outlet).certain + graph.outside.uses(of: outlet).doubts).contains {
                $0.withPostfixMarks.isAssignmentTarget
            }
    }

    /// Why something other than this scene's controls can send the action to the controller.
    func obstacle(toAction action: Member, in graph: MemberGraph) -> Refusal? {
        let (name, file) = (action.fullName, document.path.name)
        let own = connections(ofAction: action)
        guard !own.isEmpty, graph.controller.type.members(named: action.name).count == 1,
            !action.declaration.hasAttribute("objc")
                || action.declaration.attributes.contains(where: { $0.text == "@objc" })
        else { return Refusal("No control of \(file) evidently sends `\(name)` to the controller.") }
        let isFromCell = own.compactMap { document.object(withID: $0.sourceID) }.flatMap(document.ancestors).contains {
            outer in
            (outer.tag.hasSuffix("Cell") || outer.tag == "collectionReusableView")
                && !document.ancestors(of: outer).contains { $0.attribute("dataMode") == "static" }
        }
        guard !isFromCell else { return Refusal("A prototype cell of \(file) sends `\(name)`.") }
        let isSentByOthers = graph.snapshot.interfaces.contains { other in
            other.objects.contains { object in
                object.attribute("placeholderIdentifier") == "IBFirstResponder"
                    && other.connections(to: object.id).contains { action.mayHaveSelector($0.name) }
            }
        }
        let isNamed =
            graph.uses(of: action).contains { $0.reference.selector != nil || $0.reference.isUnappliedMethod }
            || !graph.outside.uses(of: action).certain.isEmpty || graph.outside.uses(of: action).doubtful != nil
            || graph.snapshot.objectiveCMentions(action.name + ":")
            || graph.home.tree.tokens.contains {
                $0.kind == .string && action.mayHaveSelector(String(graph.home.text[$0.range].dropFirst().dropLast()))
            }
        return isSentByOthers || isNamed
            ? Refusal("`\(name)` is also sent to the controller by code, or through the responder chain.") : nil
    }
}

extension Member {
    /// A selector is the name and then the first label: `tap(sender:)` is `tapWithSender:`.
    fileprivate func mayHaveSelector(_ selector: String) -> Bool {
        guard let first = declaration.parameters.first else { return selector == name }
        // A selector keeps the underscore that `capitalizingFirst` drops.
        let label = first.label.map { $0.prefix(1).uppercased() + $0.dropFirst() } ?? ""
        return [name + label, name + "With" + label].contains { selector.hasPrefix($0 + ":") }
    }
}
