import Controllers
import Editing
import Semantics
import Syntax
import Workspace

/// Finds the code that hands the controller to something for the sake of a duty.
struct HandoverFinder {
    private let duty: Duty
    private let graph: MemberGraph
    private let slots: Set<String>
    private var analysis: Analysis { graph.analysis }

    init(for duty: Duty, in graph: MemberGraph) {
        self.duty = duty
        self.graph = graph
        slots = Set(duty.allNames.flatMap { graph.slotNames(of: $0) ?? [] })
    }

    /// The uses of `self` that hand it over.
    func handovers(among references: [Reference]) throws(Refusal) -> [Reference] {
        var found: [Reference] = []
        for reference in references {
            if case .selfValue = reference.target, try isHandover(reference.node) { found.append(reference) }
        }
        // What keeps a list of listeners finds one by identity, whatever type its other methods take.
        let keepers = Set(found.compactMap { $0.node.receivingCall?.asCall?.receiver?.text })
        for reference in references
        where reference.name == "self" && !found.contains(where: { $0.node == reference.node }) {
            guard let call = reference.node.receivingCall, graph.model.call(targeting: reference.node) == nil,
                keepers.contains(call.asCall?.receiver?.text ?? "")
                    && graph.expectedTypes(ofSelf: reference.node)?.isEmpty != false
                    || (call.calleeName == "setValue"
                        && slots.contains { call.lastChild?.firstChild?.text == "\"\($0)\"" })
            else { continue }
            throw Refusal(
                "At \(graph.snapshot.place(of: call)) `self` is passed as any object, and may have to be the "
                    + "\(duty.noun)."
            )
        }
        return found
    }

    /// The expressions, other than `self`, that are the controller and hand it over.
    func outsideHandovers() throws(Refusal) -> [Node] {
        let own = Set(graph.allUses.filter { $0.reference.name == "self" }.map(\.reference.node))
        // An argument without a label is found through its function.
        let functions = duty.allNames.sorted().flatMap(graph.slots(typed:)).filter {
            $0.kind == .parameter && $0.label == nil
        }
        .compactMap { $0.parent?.parent }.compactMap {
            $0.kind == .initializerDeclaration ? $0.enclosingTypeNames.last : $0.name
        }
        var found: [Node] = []
        for file in graph.outside.flow.acquaintedFiles {
            let values = slots.sorted().flatMap(file.tree.nodes(spelling:)).compactMap { mention in
                mention.kind == .argument
                    ? mention.firstChild
                    : mention.nextSibling?.nextSibling.flatMap { $0.assignedTarget == mention ? $0 : nil }
            }
            let arguments = functions.flatMap(file.tree.nodes(spelling:)).flatMap {
                $0.enclosingCall?.arguments.compactMap(\.firstChild) ?? []
            }
            for value in (values + arguments).uniqued() where !own.contains(value) && value.kind != .closure {
                let isController = graph.outside.flow.isController(value)
                guard isController != false,
                    isController == true ? try isHandover(value) : expects(graph.expectedTypes(ofSelf: value))
                else { continue }
                guard isController == true, value.kind == .identifier || value.kind == .memberAccess, !isOptional(value)
                else {
                    throw Refusal(
                        "The controller may become a \(duty.noun) at \(graph.snapshot.place(of: value)), through an "
                            + "expression that carve cannot rewrite."
                    )
                }
                found.append(value)
            }
        }
        return found
    }

    /// The slots that a base class fills with `self` while the view loads.
    func wiresOfBaseClasses() throws(Refusal) -> [Wire] {
        let bases = analysis.lineage(of: graph.controller.type).dropFirst()
        let loading = analysis.members(
            reachedFrom: bases.flatMap(\.members).filter {
                $0.kind == .initializer || $0.phase == .loading || $0.phase == .settingUp
            })
        var wires: [Wire] = []
        // A base class can hand over only what it conforms to.
        for base in bases where isAdopter(base) {
            for member in base.members {
                let references = analysis.references(in: member, of: base)
                for handover in try handovers(among: references) {
                    let target = handover.node.assignedTarget
                    let receiver = target?.base?.unwrapped
                    let view = receiver.flatMap(analysis.configuredValue(named:))?.unwrapped ?? receiver
                    let named = references.first { $0.node == view && $0.isMember }
                    let property = named?.members.first ?? (named == nil && member.isProperty ? member : nil)
                    guard let name = property?.name ?? named?.name, let slot = target?.name,
                        property?.declaration.isFilePrivate != true,
                        loading.contains(member) || member.isProperty
                    else {
                        throw Refusal(
                            "`\(base.symbol.name).\(member.fullName)` makes `self` the \(duty.noun), where the "
                                + "controller cannot follow it."
                        )
                    }
                    wires.append(
                        Wire(view: name, slot: slot, isOptional: property?.node.annotatedType?.kind == .optionalType))
                }
            }
        }
        return wires
    }

    private func isAdopter(_ base: NominalType) -> Bool {
        !duty.listWires(of: graph.controller).isEmpty || graph.controller.libraryBase != nil
            || analysis.allConformances(of: base).contains { duty.allNames.contains($0.name) }
    }

    private func expects(_ types: [String]?) -> Bool { types?.contains(where: duty.allNames.contains) == true }

    private func isHandover(_ value: Node) throws(Refusal) -> Bool {
        let place = graph.snapshot.place(of: value)
        // `slot === self` asks the same question of the new object.
        let neighbors =
            value.parent?.kind == .sequence
            ? [value.previousSibling?.previousSibling, value.nextSibling?.nextSibling] : []
        let slot = value.assignedTarget ?? neighbors.compactMap { $0 }.first { slots.contains($0.name ?? "") }
        if let expected = slot.map(graph.expectedTypes(ofSlot:)) ?? graph.expectedTypes(ofSelf: value) {
            guard expects(expected) else { return false }
            guard expected.allSatisfy({ duty.allNames.contains($0) || $0.hasPrefix("NSObject") }) else {
                throw Refusal(
                    "At \(place) the controller is passed as `\(expected.joined(separator: " & "))`, which the "
                        + "\(duty.noun) alone would not be."
                )
            }
            return true
        }
        if value.parent?.parent?.kind == .tuple,
            let name = value.enclosingStatement?.firstChild?.subtree.compactMap(\.name).first(where: slots.contains)
        {
            throw Refusal("At \(place) `\(name)` is set through a tuple. Assign it on its own.")
        }
        let containers = Set(
            duty.allNames.flatMap(graph.slots(typed:)).filter {
                $0.annotatedType.flatMap(graph.model.demands(of:)) == nil
            }
            .compactMap(\.name))
        if let name = value.enclosingStatement?.subtree.compactMap(\.name).first(where: containers.contains) {
            throw Refusal(
                "At \(place) the controller may go into `\(name)` as a `\(duty.name)`, which carve cannot follow.")
        }
        guard let name = slot?.name ?? value.parent?.label, slots.contains(name) else { return false }
        // A slot that the workspace does not declare cannot ask for one of its protocols.
        let isExternal =
            slot?.base.flatMap(analysis.inferType(of:)) != nil && graph.slots(receiving: value).isEmpty
            && value.assignedTarget != nil
        func isPossible(_ name: String) -> Bool { !isExternal || analysis.type(named: name, at: value) == nil }
        guard duty.allNames.contains(where: isPossible) else { return false }
        if let rival = rivals(for: name).first(where: isPossible) {
            throw Refusal(
                "At \(place) the controller becomes a `\(duty.name)` or a `\(rival)`. Write the receiver's type to "
                    + "tell which."
            )
        }
        return true
    }

    /// The controller's other protocols that a slot of that name could ask for.
    private func rivals(for slot: String) -> [String] {
        let list = DataSourceKind.all.first { $0.listController?.name == graph.controller.frameworkClass.name }
        let adopted =
            graph.family.flatMap(analysis.allConformances).map(\.name)
            + (list.map { [$0.protocolName, $0.viewClass + "Delegate"] } ?? [])
        return adopted.filter { name in
            !duty.allNames.contains(name) && (name.contains("Delegate") || name.hasSuffix("DataSource"))
                && (graph.slotNames(of: name)?.contains(slot)
                    ?? (name.hasSuffix("DataSource") == slot.lowercased().hasSuffix("datasource")))
        }
    }

    private func isOptional(_ value: Node) -> Bool {
        guard let name = value.name else { return true }
        let local =
            value.base == nil ? analysis.model.scopes(around: value).declaration(of: name, at: value)?.parent : nil
        let declaration =
            local ?? analysis.type(around: value).flatMap { analysis.members(named: name, of: $0).first?.node }
        guard let declaration, value.base == nil || value.base?.kind == .selfExpression else { return true }
        if declaration.kind == .optionalBinding { return false }
        return declaration.annotatedType.map { $0.kind == .optionalType }
            ?? (graph.speller.type(ofProperty: declaration) == nil)
    }
}
