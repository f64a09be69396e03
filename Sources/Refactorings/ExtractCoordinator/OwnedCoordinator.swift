import Controllers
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
            guard let call = holder.node.initialValue, call.arguments.count == 1,
                call.lastChild?.firstChild?.kind == .selfExpression,
                let link = call.lastChild?.label, let name = call.calleeName,
                name.hasSuffix("Coordinator") || name.hasSuffix("Navigator"),
                let type = graph.analysis.type(named: name, at: call), type.parts.count == 1,
                type.declaration.inheritedTypes.isEmpty,
                type.declaration.hasAttribute("MainActor") || !graph.hasConcurrency, !type.declaration.containsError,
                graph.snapshot.memberships(of: graph.snapshot.file(of: type.declaration).path)
                    == graph.snapshot.memberships(of: graph.home.path),
                let property = type.members(named: link).first, property.declaration.hasModifier(.weak),
                let linkType = property.node.annotatedType?.firstChild?.text,
                type.members(named: "init").first?.declaration.body?.firstChild?.text == "self.\(link) = \(link)",
                !graph.uses(of: holder).contains(where: \.reference.node.isAssignmentTarget),
                type.declaration.subtree.filter({ $0.name == link && $0.isAssignmentTarget }).count == 1
            else { continue }
            (self.holder, self.type, self.link, self.linkType) = (holder, type, link, linkType)
            return
        }
        return nil
    }

    /// Whether the moved code would mean the same in this class, with nothing else to declare.
    func canTake(_ plan: ExtractionPlan) -> Bool {
        let isLinked =
            switch plan.bridge.link {
            case .none: true
            case .protocol(let host): host.existingName == linkType
            case .controller: linkType == plan.extraction.graph.controllerType
            case .callbacks: false
            }
        let needsAlias = plan.split.references.contains { $0.members.contains { $0.kind == .type } }
        return isLinked && !needsAlias && plan.exposure.companions.isEmpty && plan.exposure.copies.isEmpty
            && !type.members.contains { member in
                member.kind != .initializer && plan.split.nodes.contains { $0.spells(variable: member.name) }
            }
            && !plan.extraction.graph.controller.type.members.contains {
                $0 != holder && $0.node.subtree.contains { $0.kind == .boundName && $0.name == holder.name }
            }
    }
}
