import Controllers
import Editing
import Semantics
import Syntax
import Workspace

/// Finds where the controller and the object that takes over its duty would not be there for the same time.
package struct Lifetime {
    private let duty: Duty
    private let graph: MemberGraph
    private var analysis: Analysis { graph.analysis }

    init(of duty: Duty, in graph: MemberGraph) {
        self.duty = duty
        self.graph = graph
    }

    /// A strong slot keeps the controller alive. It would keep only the new object, whose link back cannot be strong.
    func checkHolders(of handovers: [Node]) throws(Refusal) {
        for value in handovers {
            guard let slot = strongSlot(receiving: value) else { continue }
            let isOwn = SDK.library.module(of: slot) == nil
            throw Refusal(
                "At \(graph.snapshot.place(of: value)) `\(slot.enclosingTypeNames.last ?? "").\(slot.name ?? "")` may "
                    + "keep the controller alive, which it would not once it holds a new \(duty.noun)."
                    + (isOwn ? " Make it `weak`." : "")
            )
        }
    }

    /// A weak slot is empty once the controller starts to go. The new object is still in it until `deinit` has ended.
    func checkDestruction(seeds: [Member]) throws(Refusal) {
        let dying = graph.membersReachedByDeinit.flatMap(Self.memberAccesses)
        let callingBack = dying.isEmpty ? [] : duty.callbacks.all
        let senders = workspaceSlots.compactMap(analysis.type(around:)).flatMap(\.members)
        let asking = Set(seeds.map(\.name))
        func asks(_ member: Member) -> Bool {
            analysis.members(reachedFrom: [member]).flatMap(Self.memberAccesses).contains {
                asking.contains($0.name ?? "")
            }
        }
        let cause = dying.filter { access in
            guard let name = access.name, access.base?.kind != .superExpression else { return false }
            return callingBack.contains(name) || senders.contains { $0.name == name && $0.kind == .method && asks($0) }
        }
        if let (place, name) = cause.map({ (graph.snapshot.place(of: $0), $0.name ?? "") }).min(by: <) {
            throw Refusal(
                "`deinit` reaches `\(name)` at \(place). That finds no \(duty.noun) now, and would find the new one."
            )
        }
        if let sender = senders.first(where: { $0.kind == .deinitializer && asks($0) }) {
            throw Refusal(
                "The `deinit` at \(graph.snapshot.place(of: sender.node)) calls the \(duty.noun), which could be after the "
                    + "controller is gone."
            )
        }
    }

    /// The workspace's stored properties that have one of the protocols in their type.
    private var workspaceSlots: [Node] { duty.allNames.sorted().flatMap(graph.slots(typed:)).filter(Self.isStored) }

    private func strongSlot(receiving value: Node) -> Node? {
        func isStrong(_ slot: Node) -> Bool {
            slot.asBinding?.isStrong != false
        }
        // `slot === self` keeps nothing.
        guard
            value.assignedTarget != nil || value.parent?.kind != .sequence || value.nextSibling?.kind == .cast
                || value.enclosingAlternatives != nil
        else { return nil }
        let receivers = graph.slots(receiving: value)
        if !receivers.isEmpty, receivers.allSatisfy(Self.isStored) { return receivers.first(where: isStrong) }
        if receivers.isEmpty, let target = value.assignedTarget, let name = target.name {
            let owner = target.base.flatMap(analysis.inferType(of:)).flatMap(analysis.externalClass(of:))
            if let known = owner.flatMap({ Slots.property(named: name, in: $0) }) {
                return isStrong(known.node) ? known.node : nil
            }
            return (workspaceSlots + duty.systemSlots.map(\.node)).first { $0.name == name && isStrong($0) }
        }
        // A parameter or a setter can pass it on to any slot of its type.
        return (workspaceSlots + duty.systemSlots.map(\.node)).first(where: isStrong)
    }

    private static func isStored(_ slot: Node) -> Bool {
        slot.kind == .patternBinding && !slot.isLocal && slot.enclosingType?.kind != .protocolDeclaration
            && (slot.child(.accessorBlock) == nil || slot.accessor(.didSet) != nil || slot.accessor(.willSet) != nil)
    }

    /// Those in the code that using a member runs, which leaves out a property's first value.
    private static func memberAccesses(in member: Member) -> [Node] {
        let code = member.isProperty ? member.node.child(.accessorBlock) : member.declaration.body
        return code?.subtree.filter { $0.kind == .memberAccess } ?? []
    }
}
