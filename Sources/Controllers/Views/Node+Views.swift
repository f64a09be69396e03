import Naming
import Syntax
import Workspace

/// How an expression treats a view.
extension Node {
    /// Whether this call builds the hierarchy.
    package var addsSubviews: Bool { kind == .call && ViewVocabulary.hierarchyCalls.contains(calleeName ?? "") }

    /// Whether this is a call that lays out, or a statement that relates anchors by any operator.
    package var laysOut: Bool {
        if kind == .sequence {
            return parent?.kind == .codeBlock && firstChild?.isAssignmentTarget == false
                && firstChild?.name?.namesAnchor == true
        }
        return kind == .call
            && (ViewVocabulary.layoutCalls.contains(calleeName ?? "")
                || ViewVocabulary.layoutReceivers.contains(base?.base?.name ?? ""))
    }

    package var animates: Bool {
        kind == .call && base?.base?.text == "UIView" && calleeName?.hasPrefix("animate") == true
    }

    /// Whether this code itself creates, styles or lays out a view.
    package func worksOnViews(in analysis: Analysis) -> Bool {
        subtree.contains { node in
            node.laysOut || node.calleeName.flatMap { analysis.viewWork(ofCall: node, named: $0) } != nil
                || (node.isAssignmentTarget && analysis.viewWork(ofAssignmentTo: node) != nil)
        }
    }

    /// Whether this value is added as a subview, or is given one.
    package var isInHierarchy: Bool {
        let value = withPostfixMarks
        let call = (value.parent?.kind == .arrayLiteral ? value.parent : value)?.receivingCall
        return (call?.addsSubviews == true && (value.parent?.label == nil || value.parent?.kind != .argument))
            || value.suffix?.enclosingCall?.addsSubviews == true
    }

    /// Whether this use only says where a view stands, so that any `UIView` would do.
    package var isOnlyPlaced: Bool {
        guard let name = withPostfixMarks.suffix?.name else {
            return isInHierarchy || (withPostfixMarks.suffix == nil && receivingCall != nil && isInLayout)
        }
        return ["addSubview", "insertSubview", "translatesAutoresizingMaskIntoConstraints"].contains(name)
            || (name.namesAnchor && FrameworkClass.view.hasMember(named: name)) || name == "snp"
    }

    private var isInLayout: Bool {
        Vocabulary.layoutRelations.contains(receivingCall?.calleeName ?? "")
    }
}

extension Analysis {
    /// Whether this use of an implicitly unwrapped optional stops the program if it is nil.
    package func forcesValue(_ use: Node) -> Bool {
        guard let suffix = use.suffix else { return isGivenAsView(use) }
        guard suffix.kind == .memberAccess else { return suffix.kind == .forceUnwrap }
        let meant = model.declarations(of: suffix)
        return !meant.isEmpty && !meant.contains { $0.enclosingTypeNames == ["Optional"] }
    }

    /// Whether a value stands where only a `UIView` will do.
    package func isGivenAsView(_ value: Node) -> Bool {
        value.receivingCall != nil && model.type(expectedOf: value)?.isSystem("UIView") == true
    }

    /// Whether a type is a view, a layer, a layout guide or a constraint.
    package func isViewPart(_ type: InferredType?) -> Bool {
        guard let name = type.flatMap(externalClass(of:)) else { return false }
        return ViewVocabulary.isView(named: name) || name == "NSLayoutConstraint" || name == "Constraint"
    }
}

extension Node {
    /// The name of the property or the label of the argument that receives this value.
    package var slotName: String? { assignedTarget?.name ?? parent?.label }
}
