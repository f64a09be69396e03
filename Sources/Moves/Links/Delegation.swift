import Controllers
import Naming
import Semantics
import Syntax

/// A protocol as which moved code hands the controller on, as a data source makes it each cell's delegate.
package struct Delegation: Sendable {
    package let name: String
    package let protocolName: String

    package let uses: [Node]

    /// The one protocol that the place of a `self` asks for.
    package static func protocolName(askedOf use: Reference, in graph: MemberGraph) -> String? {
        guard case .selfValue = use.target, use.selfBinding == nil, !graph.model.isInEscapingClosure(use.node),
            let types = graph.expectedTypes(ofSelf: use.node), types.count == 1, let name = types.first,
            !graph.controller.frameworkClass.lineage.contains(where: { $0.name == name }),
            !graph.controller.type.baseClasses.contains(where: { $0.name == name }),
            HostProtocol.canStandForController(types, in: graph)
        else { return nil }
        return name
    }

    /// `isFree` tells which names the new type can have.
    init?(as protocolName: String, at uses: [Node], in graph: MemberGraph, isFree: (String) -> Bool) {
        let slots = uses.map { use in
            let receiver = use.assignedTarget?.base?.unwrapped.name?.camelCaseWords.last?.lowercased()
            return receiver.flatMap { receiver in use.slotName.map { receiver.joined(with: $0.capitalizingFirst) } }
        }
        let own = protocolName.lastNameComponent
        let candidates =
            (Set(slots).count == 1
                ? slots.compactMap(\.self).filter { $0.hasPrefix("cell") || $0.hasPrefix("header") } : [])
            + (own.hasSystemPrefix ? own.droppingSystemPrefix : own).withoutLeadingWords.dropLast().filter {
                $0.count <= 30
            }.map(\.lowercasingFirst)
        guard let name = candidates.first(where: { isPlainIdentifier($0) && isFree($0) }) else { return nil }
        (self.name, self.protocolName, self.uses) = (name, protocolName, uses)

    }
}
