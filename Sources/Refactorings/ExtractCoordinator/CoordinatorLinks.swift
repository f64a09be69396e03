import Controllers
import Moves
import Semantics
import Syntax

extension [NavigationSite] {
    /// The controller's constant objects that these sites hand to their screens.
    func services(in graph: MemberGraph) -> [Member] {
        let blockers = MemberBlockers(in: graph)
        let handed = flatMap { site in
            graph.references(in: site.member).filter { site.run.contains($0.node) && $0.isPlainValue }
        }
        return handed.flatMap(\.members).uniqued().filter { property in
            guard blockers.isPassable(property), let type = graph.speller.type(ofProperty: property.node) else {
                return false
            }
            let declaration = graph.model.outline(declaredBy: property.node).nonOptional.declaration
            let isShared =
                count { site in handed.contains { $0.members == [property] && site.run.contains($0.node) } } > 1
            return !graph.namesUserInterface(type) && !type.contains("->")
                && (isShared
                    || (declaration.map { [.classDeclaration, .protocolDeclaration].contains($0.kind) } ?? true))
        }
    }
}

extension MoveRequest {
    /// A coordinator that the controller owns is only called while that is there, so one `?` does for a `guard`.
    mutating func chainPresenter(in sites: [NavigationSite]) {
        for site in sites where !site.run.hasWeakSelf {
            let ties = site.ties.filter { !$0.members.contains(where: services.contains) }
            let areStatements = ties.allSatisfy { tie in
                tie.isMember && tie.node.chainEnd.kind == .call && tie.node.chainEnd.parent?.kind == .codeBlock
                    && !site.run.isInClosure(tie.node)
            }
            if areStatements, ties.count <= 2 { chainedUses.formUnion(ties.map(\.node)) }
        }
    }
}

extension MovePlan {
    /// Whether the moved code needs no more of the controller than any `UIViewController` has.
    var needsOnlyPresenter: Bool { link.isPresenter || !link.holdsController }
}
