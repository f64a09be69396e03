import Naming
import Syntax
import Workspace

/// What a piece of view code does.
package enum ViewWork: Hashable {
    case creation
    /// By the property or method of that name.
    case styling(String)
    /// Subviews and constraints.
    case structure
}

extension Analysis {
    package func viewWork(ofCall call: Node, named name: String) -> ViewWork? {
        if ViewVocabulary.hierarchyCalls.contains(name) {
            // Containment of a child controller is the controller's own job.
            let subview = call.child(.argument)?.firstChild?.unwrapped
            return subview?.kind == .memberAccess && subview?.name == "view" ? nil : .structure
        }
        if ViewVocabulary.layoutCalls.contains(name) { return .structure }
        if call.asCall?.receiver?.name.map(ViewVocabulary.layoutReceivers.contains) == true { return .structure }
        if ViewVocabulary.stylingCalls.contains(name) { return .styling(name) }
        return externalClass(createdBy: call, named: name).map(ViewVocabulary.isView) == true ? .creation : nil
    }

    package func viewWork(ofAssignmentTo target: Node) -> ViewWork? {
        // `label.frame.size.height` places the label too.
        let link = sequence(first: target, next: \.base).first { link in
            link.kind == .memberAccess && link.base?.unwrapped.kind != .selfExpression
                && link.name.map(ViewVocabulary.stylingProperties.contains) == true
        }
        return link?.name.map(ViewWork.styling)
    }

    /// The first class outside the workspace that the type which `call` creates is or inherits from.
    package func externalClass(createdBy call: Node, named name: String) -> String? {
        guard name.isSpelledAsType, let written = call.base?.qualifiedName else { return nil }
        guard let found = snapshot.expanding(written, at: call).first else { return nil }
        return found.symbol.map { ancestry(of: $0).externalBase } ?? found.name
    }
}
