import Naming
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
            || type.externalBase.map(Self.isOfUserInterface) == true
            || lineage.flatMap(\.conformances).contains { conformance in
                clauses.contains { $0.inheritedTypes.contains(conformance.node) }
                    && (conformance.symbol.map { isIsolated(analysis.type($0)) }
                        ?? Self.isOfUserInterface(conformance.name))
            }
    }

    /// Whether a class or a protocol may put some of its members on the main actor.
    package func isIsolated(_ type: NominalType) -> Bool {
        let protocols = analysis.allConformances(of: type)
        let declarations = analysis.lineage(of: type).map(\.declaration) + protocols.compactMap(\.symbol?.node)
        return declarations.contains { $0.hasAttribute("MainActor") }
            || ([type.externalBase].compactMap(\.self) + protocols.filter { $0.symbol == nil }.map(\.name)).contains(
                where: Self.isOfUserInterface)
    }

    package static func isOfUserInterface(_ name: String) -> Bool {
        guard SDK.lineage(ofTypeNamed: name).isEmpty else { return SDK.isOnMainActor(typeNamed: name) }
        // A library's type that is not in sight is told by its name. That errs on the side of the main actor.
        return ["View", "Controller", "Cell", "Label", "Button"].contains(where: name.hasSuffix)
            || name.hasPrefix("UI") && name.hasSystemPrefix
    }

}
