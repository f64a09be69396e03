import Controllers
import Editing
import Moves
import Semantics
import Syntax
import Workspace

/// A coordinator that the controller makes for itself and that refers back weakly, so that it can take more methods.
struct OwnedCoordinator: Sendable {
    /// The controller's property.
    let holder: Member
    let type: NominalType
    /// The coordinator's weak property.
    let link: String
    let linkType: String

    /// Finds `lazy var coordinator = Coordinator(presenter: self)`, which nothing sets to anything else.
    init?(of graph: MemberGraph) {
        for holder in graph.controller.type.members where holder.isLazy {
            guard let call = holder.node.initialValue, call.lastChild?.firstChild?.kind == .selfExpression,
                let link = call.lastChild?.label, let name = call.calleeName,
                name.hasSuffix("Coordinator") || name.hasSuffix("Navigator"),
                let type = graph.analysis.type(named: name, at: call), type.parts.count == 1,
                type.declaration.inheritedTypes.isEmpty,
                type.declaration.hasAttribute("MainActor") || !graph.hasConcurrency, graph.isBuiltWithController(type),
                let property = type.members(named: link).first, property.declaration.hasModifier(.weak),
                let linkType = property.node.annotatedType?.firstChild?.text,
                type.members(named: "init").first?.declaration.body?.lastChild?.text == "self.\(link) = \(link)",
                !graph.uses(of: holder).contains(where: \.reference.node.isAssignmentTarget),
                type.declaration.subtree.filter({ $0.name == link && $0.isAssignmentTarget }).count == 1
            else { continue }
            (self.holder, self.type, self.link, self.linkType) = (holder, type, link, linkType)
            return
        }
        return nil
    }

    /// Whether the link is all that the moved code needs of the controller.
    func isLinked(for plan: MovePlan) -> Bool {
        let isEnough =
            switch plan.link.kind {
            case .none: true
            case .protocol(let host): host.existingName == linkType
            case .controller: linkType == plan.request.graph.controllerType
            case .callbacks: false
            }
        return isEnough && !plan.move.nodes.contains { $0.spells(variable: link) }
    }
}
