import Controllers
import Naming
import Semantics
import Syntax
import Workspace

/// Protocols that a controller answers and that can only leave it together.
package struct Duty: Sendable {
    /// What messages call the new object, such as `data source`.
    package let noun: String
    /// The protocols that the new class names.
    let protocols: [String]
    /// Those and the protocols that they inherit.
    package let allNames: Set<String>
    /// What each of the protocols asks for.
    package let requirements: [Requirements]
    /// Those of the requirements that a conforming type has to answer itself.
    package let required: [Member]

    package let model: Model

    var isDataSource: Bool { name.namesDataSource }
    package var name: String { protocols.first ?? "" }

    package func requirements(answeredBy member: Member) -> [Member] {
        requirements.flatMap { model.requirements($0, answeredBy: member) }
    }

    /// Whether a member answers one of the protocols.
    package func declares(_ member: Member) -> Bool { !requirements(answeredBy: member).isEmpty }

    /// This duty and another, for one object.
    package func joined(with other: Duty) -> Duty {
        Duty(
            noun: noun, protocols: protocols + other.protocols, allNames: allNames.union(other.allNames),
            requirements: requirements + other.requirements, required: required + other.required, model: model)
    }

    /// The slots through which a list controller's view asks the controller from the start.
    func listWires(of controller: Controller) -> [Wire] {
        guard let kind = DataSourceKind.all.first(where: { $0.listController?.name == controller.frameworkClass.name }),
            let view = kind.listController?.property
        else { return [] }
        return ["dataSource", "delegate"].filter { allNames.contains(kind.viewClass + $0.capitalizingFirst) }
            .map { Wire(view: view, slot: $0) }
    }
}

extension Duty {
    package init(_ kind: DataSourceKind, in analysis: Analysis) {
        let requirements = [Requirements.system(kind.protocolName)].compactMap(\.self)
        self.init(
            noun: "data source", protocols: [kind.protocolName], allNames: [kind.protocolName],
            requirements: requirements,
            required: requirements.flatMap(\.members).filter { !$0.declaration.hasModifier(.optional) },
            model: analysis.model)
    }
}

/// A slot of one of the controller's views, such as `tableView.dataSource`.
struct Wire: Hashable, Sendable {
    let view: String
    let slot: String
    var isOptional = false

    /// The assignment of `holder`, with `prefix` before both sides.
    func assignment(of holder: String, prefix: String = "") -> String {
        "\(prefix)\(view)\(isOptional ? "?" : "").\(slot) = \(prefix)\(holder)"
    }
}

extension MemberGraph {
    /// The properties and parameters that the workspace declares with a protocol as their type.
    package func slots(typed protocolName: String) -> [Node] {
        let name = protocolName.lastNameComponent
        return (snapshot.nodes(spelling: name, near: home) + snapshot.dependencies.nodes(spelling: name)).compactMap {
            mention in
            let annotation = mention.ancestors.first { !$0.kind.isType }
            return mention.kind.isType && annotation?.kind == .typeAnnotation ? annotation?.parent : nil
        }
    }

    /// The names and labels through which a protocol can be handed over; nil for a library's, where any will do.
    func slotNames(of protocolName: String) -> Set<String>? {
        let declared = Set(slots(typed: protocolName).flatMap { [$0.name, $0.label].compactMap { $0 } })
        if analysis.type(named: protocolName, at: controller.type.declaration) != nil
            || snapshot.dependencies.index.types[protocolName] != nil
        {
            return declared
        }
        return Requirements.system(protocolName) == nil ? nil : declared.union(Slots.names(holding: protocolName))
    }
}
