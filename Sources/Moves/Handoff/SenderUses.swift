import Controllers
import Semantics
import Syntax

extension Wiring {
    /// Where the protocol's methods name the view that calls them, with the parameter that holds the same view.
    func senderUses(in seeds: [Member], graph: MemberGraph) -> [(use: Node, parameter: String)] {
        let (model, uses) = (
            graph.model, graph.allUses.filter { $0.reference.isMember && $0.reference.name == onlyView }
        )
        let properties = uses.flatMap(\.reference.members).uniqued().filter(\.isProperty)
        guard !uses.contains(where: \.reference.node.isAssignmentTarget),
            properties.allSatisfy({
                $0.kind == .storedProperty && graph.analysis.assignments(to: $0, of: graph.family).isEmpty
            })
        else { return [] }
        return uses.compactMap { use in
            let (seed, node) = (use.user, use.reference.node)
            guard seeds.contains(seed), graph.uses(of: seed).isEmpty, graph.outside.uses(of: seed).certain.isEmpty,
                let sender = seed.declaration.parameters.first, let name = sender.name,
                let className = sender.annotatedType?.name,
                model.inherits(model.outline(of: node).nonOptional, from: className, at: node) == true,
                model.scopes(around: node).declaration(of: name, at: node)?.parent == sender,
                !node.ancestors.contains(where: { $0.kind == .closure }),
                let access = node.suffix, access.kind == .memberAccess, case let meant = model.declarations(of: access),
                !meant.isEmpty,
                meant.allSatisfy({ $0.enclosingTypeNames.first.map(SDK.classLineage(of: className).contains) == true })
            else { return nil }
            return (node, name)
        }
    }
}
