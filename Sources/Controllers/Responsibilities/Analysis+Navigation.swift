import Foundation
import Semantics
import Syntax

extension Analysis {
    /// Whether a call goes to another screen. An alert is none, and neither is going back.
    package func navigates(_ call: Node, named name: String) -> Bool {
        guard name.hasPrefix("p") || name.hasPrefix("s"), call.asCall?.receiver?.kind != .superExpression,
            let first = call.child(.argument), let destination = first.firstChild
        else { return false }
        switch (name, first.label, first.nextSibling?.label) {
        case ("performSegue", "withIdentifier", _), ("pushViewController", nil, _),
            ("showDetailViewController", nil, _), ("setViewControllers", nil, "animated"):
            return true
        case ("present", nil, "animated"), ("show", nil, "sender"):
            return !isAlert(destination)
        case (_, nil, _) where ["present", "push", "show"].contains(where: name.hasPrefix):
            // An app's own wrapper, which is known by the new controller that it is given.
            guard let value = initialValue(of: destination), value.kind == .call, let created = value.calleeName,
                let base = externalClass(createdBy: value, named: created)
            else { return false }
            return base != "UIAlertController" && FrameworkClass.nearest(toControllerNamed: base) != nil
        default: return false
        }
    }

    /// What a local was declared with, or the expression itself if it is no name.
    package func initialValue(of expression: Node) -> Node? {
        let node = expression.unwrapped
        guard node.kind == .identifier, let name = node.name else { return node }
        return model.scopes(around: node).declaration(of: name, at: node)?.parent?.initialValue?.unwrapped
    }

    private func isAlert(_ destination: Node) -> Bool {
        // Most screens are made on the spot, which spares the search for an initializer.
        if let value = initialValue(of: destination), let name = value.calleeName,
            let base = externalClass(createdBy: value, named: name)
        {
            return base == "UIAlertController"
        }
        if let type = inferType(of: destination), let base = externalClass(of: type),
            base != "UIViewController" || type.type != nil
        {
            return base == "UIAlertController"
        }
        // A factory of unknown type: `UIAlertController.confirmation()`, `makeAlert()`.
        let links = [destination.unwrapped, initialValue(of: destination)].compactMap { $0 }
            .flatMap { sequence(first: $0, next: \.base) }
        return links.compactMap { $0.name?.lowercased() }.contains {
            $0.contains("alert") || $0.contains("actionsheet")
        }
    }
}

extension Member {
    /// Whether UIKit calls this method to set up a segue.
    var preparesSegue: Bool {
        guard kind == .method else { return false }
        return declaration.hasAttribute("IBSegueAction")
            || (isOverride
                && ["prepare(for:sender:)", "shouldPerformSegue(withIdentifier:sender:)"].contains(fullName))
    }
}
