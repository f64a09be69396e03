import Controllers
import Moves
import Naming
import Semantics
import Syntax

/// A view of the app that a presenter knows only by a protocol.
struct Display: Sendable {
    /// The controller's outlet for it.
    let outlet: Member
    let type: NominalType
    /// The protocol's body.
    let requirements: [String]

    /// It fails unless the members use one outlet, for a few members of its class that Objective-C can express.
    init?(usedBy members: Set<Member>, in scene: InterfaceRoot, graph: MemberGraph) {
        let uses = graph.controller.type.members.filter(members.contains).flatMap(graph.references).filter {
            $0.members.contains(where: \.isOutlet)
        }
        guard let outlet = uses.first?.members.first, uses.allSatisfy({ $0.members == [outlet] }),
            scene.isFixed(outlet, in: graph), let type = graph.analysis.inferType(of: outlet)?.type,
            type.externalBase.map(ViewVocabulary.isView) == true, graph.isBuiltWithController(type),
            !type.declaration.isFilePrivate
        else { return nil }
        let accesses = uses.map(\.node.withPostfixMarks.suffix)
        var requirements: [String] = []
        for name in accesses.map({ $0?.name ?? "" }).uniqued() {
            let own = accesses.compactMap(\.self).filter { $0.name == name }
            guard let member = type.members(named: name).first, !member.declaration.isFilePrivate, !member.isStatic,
                graph.canBeObjectiveCRequirement(member),
                own.allSatisfy({
                    member.isProperty || $0.enclosingCall?.arguments.count == member.declaration.parameters.count
                }),
                let text = member.isProperty
                    ? graph.speller.type(ofProperty: member.node).map({ written in
                        let isSet = own.contains { graph.analysis.model.mayChange(valueAt: $0) }
                        return "var \(name): \(written) { get\(isSet && member.isSettable ? " set" : "") }"
                    }) : member.declaration.signatureWithoutDefaults
            else { return nil }
            requirements.append(text)
        }
        guard requirements.count <= HostProtocol.requirementLimit else { return nil }
        (self.outlet, self.type, self.requirements) = (outlet, type, requirements)
    }
}
