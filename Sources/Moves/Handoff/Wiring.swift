import Controllers
import Editing
import Syntax
import Workspace

/// Every way in which something comes to ask the controller for a duty.
package struct Wiring: Sendable {
    /// The uses of `self` that hand it over, in the controller and its subclasses.
    package let handovers: [Reference]
    /// Expressions in other code that hand the controller over.
    let outsideHandovers: [Node]
    private let interface: InterfaceWiring
    private let onLoad: LoadWiring
    private let wiresOnLoad: Bool
    /// The property for the one view that asks, if there is no other.
    private(set) var onlyView: String?
    /// The statements that give a list controller a new view, which then asks the controller again.
    private var replacements: [(statement: Node, prefix: String, wire: Wire)] = []

    package init(of duty: Duty, in graph: MemberGraph) throws(Refusal) {
        let finder = HandoverFinder(for: duty, in: graph)
        handovers = try finder.handovers(among: graph.allUses.map(\.reference))
        outsideHandovers = try finder.outsideHandovers()
        try Lifetime(of: duty, in: graph).checkHolders(of: handovers.map(\.node) + outsideHandovers)
        interface = try InterfaceWiring(of: duty, in: graph)
        let (list, inherited) = (duty.listWires(of: graph.controller), try finder.wiresOfBaseClasses())
        let wires = interface.wiresOnLoad + list + inherited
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
            wires, followsSuper: !inherited.isEmpty, handovers: handovers, for: duty, in: graph)
        let reloads =
            wiresOnLoad ? try Self.callsOfLoadView(in: graph, isOnlyList: wires == list, noun: duty.noun) : []
        let views = handovers.map { handover in
            handover.node.assignedTarget?.base.flatMap { base in
                graph.allUses.first { $0.reference.node == base.unwrapped && $0.reference.isMember }
            }?.reference.name
        }
        let all = Set(views + wires.map(\.view) + interface.observed.map(\.outlet.name))
        onlyView = all.count == 1 && outsideHandovers.isEmpty ? all.first ?? nil : nil
        guard let view = list.first?.view else { return }
        replacements = graph.allUses.map(\.reference).flatMap { reference -> [(Node, String, Wire)] in
            guard reference.usesSelf, [view, "view"].contains(reference.name), reference.node.isAssignmentTarget,
                let statement = reference.node.parent, statement.enclosingStatement == statement
            else { return [] }
            return list.map { (statement, String(reference.node.text.dropLast(reference.name.count)), $0) }
        }
        replacements += reloads.flatMap { call in
            list.map { (call, call.base?.kind == .memberAccess ? "self." : "", $0) }
        }
    }

    /// The statements that call `loadView()` outright. No `viewDidLoad()` follows them, to fill the new view's slot.
    private static func callsOfLoadView(in graph: MemberGraph, isOnlyList: Bool, noun: String) throws(Refusal) -> [Node]
    {
        let related = (graph.family + graph.bases).flatMap(\.parts)
        var statements: [Node] = []
        for mention in graph.snapshot.nodes(spelling: "loadView", near: graph.home) {
            guard let call = mention.enclosingCall, call.arguments.isEmpty else { continue }
            let receiver = mention.base?.unwrapped
            if let receiver, ![.selfExpression, .superExpression].contains(receiver.kind) {
                guard graph.outside.flow.isController(receiver) != false else { continue }
            } else {
                let user = mention.ancestors.first { $0.kind.isDeclaration && !$0.isLocal }
                guard related.contains(where: { $0.contains(call) }),
                    receiver?.kind != .superExpression || user?.name != "loadView"
                else { continue }
                if isOnlyList, call.enclosingStatement == call, mention.base == receiver,
                    call.ancestors.allSatisfy({ $0.kind != .closure }),
                    graph.family.flatMap(\.parts).contains(where: { $0.contains(call) })
                {
                    statements.append(call)
                    continue
                }
            }
            throw Refusal(
                "\(graph.snapshot.place(of: call)) calls `loadView()`, whose new view would not get the \(noun). "
                    + "Use `loadViewIfNeeded()`."
            )
        }
        return statements
    }

    /// The lines that the controller gains.
    var addedLines: Int { onLoad.addedLines + 3 * interface.observed.count + replacements.count }

    /// Whether nothing hands it over but the controller's own code.
    package var isOnlyInOwnCode: Bool { outsideHandovers.isEmpty && interface.observed.isEmpty && !wiresOnLoad }

    /// Hands the new object over instead. It returns members for the controller, and where the holder is now named.
    package func rewire(with rewriter: inout Rewriter) -> (newMembers: [String], usesOfHolder: [Node]) {
        let holder = rewriter.names.holder
        let staying = handovers.filter { handover in !rewriter.move.nodes.contains { $0.contains(handover.node) } }
        for handover in staying {
            let node = handover.node
            if handover.selfBinding != nil || rewriter.graph.model.isInEscapingClosure(node)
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
