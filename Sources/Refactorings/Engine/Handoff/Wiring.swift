import Controllers
import Syntax
import Workspace

/// Every way in which something comes to ask the controller for a duty.
struct Wiring: Sendable {
    /// The uses of `self` that hand it over, in the controller and its subclasses.
    let handovers: [Reference]
    /// Expressions in other code that hand the controller over.
    let outsideHandovers: [Node]
    private let interface: InterfaceWiring
    private let onLoad: LoadWiring
    private let wiresOnLoad: Bool
    /// The statements that give a list controller a new view, which then asks the controller again.
    private var replacements: [(statement: Node, prefix: String, wire: Wire)] = []

    init(of duty: Duty, in graph: MemberGraph) throws(Refusal) {
        let finder = HandoverFinder(for: duty, in: graph)
        handovers = try finder.handovers(among: graph.allUses.map(\.reference))
        outsideHandovers = try finder.outsideHandovers()
        interface = try InterfaceWiring(of: duty, in: graph)
        let (list, inherited) = (duty.listWire(of: graph.controller), try finder.wiresOfBaseClasses())
        let wires = interface.wiresOnLoad + [list].compactMap { $0 } + inherited
        guard !handovers.isEmpty || !outsideHandovers.isEmpty || !wires.isEmpty || !interface.observed.isEmpty else {
            throw Refusal(
                "carve cannot see where `\(graph.controller.name)` is made the \(duty.noun), in code or in Interface "
                    + "Builder."
            )
        }
        wiresOnLoad = !wires.isEmpty
        let dying = graph.membersReachedByDeinit
        if let use = graph.allUses.first(where: { [handovers] use in
            dying.contains(use.user) && use.user.kind != .storedProperty
                && handovers.contains { $0.node == use.reference.node }
        }) {
            throw Refusal(
                "`\(use.user.fullName)` hands `self` over while the controller is destroyed, when no \(duty.noun) "
                    + "can be made."
            )
        }
        onLoad = try LoadWiring(
            wires, followsSuper: !inherited.isEmpty, handovers: handovers, noun: duty.noun, in: graph)
        guard let list else { return }
        replacements = graph.allUses.map(\.reference).compactMap { reference in
            guard reference.usesSelf, [list.view, "view"].contains(reference.name), reference.node.isAssignmentTarget,
                let statement = reference.node.parent, statement.enclosingStatement == statement
            else { return nil }
            return (statement, String(reference.node.text.dropLast(reference.name.count)), list)
        }
    }

    /// Whether nothing hands it over but the controller's own code.
    var isOnlyInOwnCode: Bool { outsideHandovers.isEmpty && interface.observed.isEmpty && !wiresOnLoad }

    /// Hands the new object over instead. It returns members for the controller, and where the holder is now named.
    func rewire(with rewriter: inout Rewriter) -> (newMembers: [String], usesOfHolder: [Node]) {
        let holder = rewriter.names.holder
        let staying = handovers.filter { handover in !rewriter.split.nodes.contains { $0.contains(handover.node) } }
        for handover in staying {
            let node = handover.node
            if handover.selfBinding != nil || node.isInEscapingClosure
                || node.assignedTarget?.chainRoot.kind == .selfExpression
            {
                rewriter.builder.insert(
                    (handover.selfBinding?.declaresWeakVariable == true ? "?." : ".") + holder, after: node)
            } else {
                rewriter.builder.replace(node, with: holder)
            }
        }
        for node in outsideHandovers { rewriter.builder.insert("." + holder, after: node) }
        for (statement, prefix, wire) in replacements {
            rewriter.builder.insert(statement: wire.assignment(of: holder, prefix: prefix), after: statement)
        }
        let members = interface.rewire(with: &rewriter) + onLoad.wire(with: &rewriter)
        let uses =
            staying.map(\.node) + outsideHandovers + replacements.map(\.statement)
            + interface.observed.map(\.outlet.node) + onLoad.places
        return (members, uses)
    }
}

extension Node {
    var isInEscapingClosure: Bool { ancestors.contains { $0.kind == .closure && !$0.isKnownNotToEscape } }
}
