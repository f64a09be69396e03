import Controllers
import Syntax
import Workspace

/// Finds the code that gives the controller to a view as its data source.
struct HandoverFinder {
    let kind: DataSourceKind
    let graph: MemberGraph
    private var analysis: Analysis { graph.analysis }

    /// The uses of `self` as the data source.
    func handovers(among references: [Reference]) throws(Refusal) -> [Reference] {
        var found: [Reference] = []
        for reference in references {
            if case .selfValue = reference.target, try isHandover(reference.node) { found.append(reference) }
        }
        return found
    }

    /// The expressions outside the controller's family that are the controller and become a data source.
    func outsideHandovers() throws(Refusal) -> [Node] {
        var found: [Node] = []
        for mention in graph.outside.flow.acquaintedFiles.flatMap({ $0.tree.nodes(spelling: "dataSource") }) {
            guard let value = mention.kind == .argument ? mention.firstChild : mention.nextSibling?.nextSibling,
                mention.kind == .argument || value.assignedTarget == mention,
                graph.outside.flow.isController(value) == true,
                !graph.allUses.contains(where: { $0.reference.node == value && $0.reference.name == "self" }),
                try isHandover(value)
            else { continue }
            guard value.kind == .identifier || value.kind == .memberAccess, !isOptional(value) else {
                throw Refusal(
                    "The controller becomes a data source at \(graph.snapshot.place(of: value)), through an "
                        + "expression that carve cannot rewrite."
                )
            }
            found.append(value)
        }
        return found
    }

    /// The properties whose views a base class wires to `self` while the view loads.
    func viewsWiredByBaseClasses() throws(Refusal) -> [String] {
        let bases = analysis.lineage(of: graph.controller.type).dropFirst()
        let loading = analysis.members(
            reachedFrom: bases.flatMap(\.members).filter { ["viewDidLoad", "loadView", "init"].contains($0.name) })
        var views: [String] = []
        for base in bases {
            for member in base.members {
                let references = analysis.references(in: member, of: base)
                for handover in try handovers(among: references) {
                    let receiver = handover.node.assignedTarget?.base?.unwrapped
                    let view = receiver.flatMap(analysis.configuredValue(named:))?.unwrapped ?? receiver
                    let named = references.first { $0.node == view && $0.isMember }
                    let property = named?.members.first ?? (named == nil && member.isProperty ? member : nil)
                    guard let name = property?.name ?? named?.name, property?.declaration.isFilePrivate != true,
                        loading.contains(member) || member.isProperty
                    else {
                        throw Refusal(
                            "`\(base.symbol.name).\(member.fullName)` sets the view's `dataSource` to `self`, where "
                                + "the controller cannot follow it."
                        )
                    }
                    views.append(name + (property?.node.annotatedType?.kind == .optionalType ? "?" : ""))
                }
            }
        }
        return views
    }

    private func isHandover(_ value: Node) throws(Refusal) -> Bool {
        let place = graph.snapshot.place(of: value)
        let neighbor =
            value.parent?.kind == .sequence
            ? [value.previousSibling?.previousSibling, value.nextSibling?.nextSibling] : []
        let property = neighbor.compactMap { $0 }.first { $0.name == "dataSource" }
        if let property, let isOurs = holdsOurDataSource(property) { return isOurs }
        if let expected = graph.expectedTypes(ofSelf: value), property == nil {
            guard expected.contains(kind.protocolName) else { return false }
            guard expected.count == 1 else {
                throw Refusal(
                    "At \(place) the controller is passed as `\(expected.joined(separator: " & "))`, which the data "
                        + "source alone would not be."
                )
            }
            return true
        }
        if value.parent?.parent?.kind == .tuple,
            value.enclosingStatement?.firstChild?.subtree.contains(where: { $0.name == "dataSource" }) == true
        {
            throw Refusal("At \(place) `dataSource` is set through a tuple. Assign it on its own.")
        }
        guard property != nil || value.parent?.label?.lowercased().hasSuffix("datasource") == true else { return false }
        let others =
            graph.family.flatMap(analysis.allConformances).map(\.name) + [
                graph.controller.frameworkClass.name.dropLast("Controller".count) + "DataSource"
            ]
        let isList = DataSourceKind.all.contains { $0.listController?.name == graph.controller.frameworkClass.name }
        if let other = others.dropLast(isList ? 0 : 1).first(where: {
            $0.hasSuffix("DataSource") && $0 != kind.protocolName
        }) {
            throw Refusal(
                "At \(place) the controller becomes a `\(kind.protocolName)` or a `\(other)`. Write the receiver's "
                    + "type to tell which."
            )
        }
        return true
    }

    /// Whether a `dataSource` property is of our protocol, if that is evident.
    private func holdsOurDataSource(_ property: Node) -> Bool? {
        if let declared = analysis.inferType(of: property) { return declared.name == kind.protocolName }
        let owner =
            property.base.map(analysis.inferType(of:))
            ?? analysis.type(around: property).map { InferredType(name: $0.symbol.name, type: $0) }
        guard let external = owner.flatMap(analysis.externalClass(of:)) else { return nil }
        return DataSourceKind.all.first { external.hasSuffix($0.viewClass.dropFirst(2)) }.map {
            $0.viewClass == kind.viewClass
        }
            ?? (analysis.allConformances(of: graph.controller.type).contains { $0.name == external + "DataSource" }
                ? false : nil)
    }

    private func isOptional(_ value: Node) -> Bool {
        guard let name = value.name else { return true }
        let local = value.base == nil ? analysis.scopes(around: value).declaration(of: name, at: value)?.parent : nil
        let declaration =
            local ?? analysis.type(around: value).flatMap { analysis.members(named: name, of: $0).first?.node }
        guard let declaration, value.base == nil || value.base?.kind == .selfExpression else { return true }
        if declaration.kind == .optionalBinding { return false }
        return declaration.annotatedType.map { $0.kind == .optionalType }
            ?? (analysis.evidentType(of: declaration) == nil)
    }
}
