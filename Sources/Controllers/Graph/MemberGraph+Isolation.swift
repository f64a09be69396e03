import Semantics
import Syntax

/// What belongs to the main actor.
extension MemberGraph {
    /// Whether code is on the main actor for certain. A conformance in an extension isolates only that extension.
    package func isOnMainActor(_ code: Node) -> Bool {
        let member = code.ancestors.first { $0.kind.isDeclaration && !$0.isLocal }
        guard member?.kind != .deinitializerDeclaration, member?.hasModifier(.nonisolated) != true else { return false }
        let part = code.enclosingType
        if [member, part].contains(where: { $0?.hasAttribute("MainActor") == true }) { return true }
        guard let type = analysis.type(around: code) else { return false }
        let lineage = analysis.lineage(of: type)
        let clauses = lineage.map(\.declaration) + [part].compactMap(\.self)
        return lineage.contains { $0.declaration.hasAttribute("MainActor") }
            || analysis.controller(type.symbol) != nil || type.externalBase.map(SDK.isOnMainActor(typeNamed:)) == true
            || lineage.flatMap(\.conformances).contains { conformance in
                clauses.contains { $0.inheritedTypes.contains(conformance.node) }
                    && (analysis.requirements(of: conformance).isOnMainActor)
            }
    }

    /// Whether a class or a protocol may put some of its members on the main actor.
    package func isIsolated(_ type: NominalType) -> Bool {
        let protocols = analysis.allConformances(of: type)
        let declarations = analysis.lineage(of: type).map(\.declaration) + protocols.compactMap(\.symbol?.node)
        return declarations.contains { $0.hasAttribute("MainActor") }
            || ([type.externalBase].compactMap(\.self) + protocols.filter { $0.symbol == nil }.map(\.name)).contains(
                where: SDK.mayBeOnMainActor(typeNamed:))
    }
}
