import Controllers
import Editing
import Semantics
import Syntax

/// A duty that another object can take from the controller, with all that has to be told.
struct AdoptedDuty: Sendable {
    let duty: Duty
    /// The controller's members that answer it.
    let witnesses: [Member]
    let adoption: Adoption
    let wiring: Wiring

    init(_ duty: Duty, in graph: MemberGraph) throws(Refusal) {
        self.duty = duty
        witnesses = graph.controller.type.members.filter(duty.declares)
        adoption = try Adoption(of: duty, by: graph, seeds: witnesses)
        wiring = try Wiring(of: duty, in: graph)
        try Lifetime(of: duty, in: graph).checkDestruction(seeds: witnesses)
    }

    /// Makes whatever asked the controller ask the new object, and says what that one's class adopts.
    func handOver(with rewriter: inout Rewriter) -> Rewriter.NewClass {
        let wired = wiring.rewire(with: &rewriter)
        let protocols = duty.protocols.map { name in
            let entry = adoption.conformances.first { $0.qualifiedName == name }
            guard entry?.kind != .qualifiedType, !rewriter.isolation.isEmpty, lacksIsolation(name) else {
                return entry?.text ?? name
            }
            // The compiler lets a controller adopt such a protocol silently, but not a class that states its actor.
            return "@preconcurrency " + name
        }
        // The system's protocols are as lenient as a controller, and the app's own are not.
        let isolating = duty.protocols.filter(isOnMainActor)
        let isStrict = isolating.contains { requirements(of: $0)?.protocols.first?.declaration?.isInSDK != true }
        var newClass = Rewriter.NewClass(
            supertypes: (isObjectiveC || rewriter.move.needsNSObject ? ["NSObject"] : []) + protocols,
            inheritsIsolation: !isolating.isEmpty && !(isStrict && rewriter.plan.isUsedOffMainActor),
            conformances: adoption.conformances)
        (newClass.controllerMembers, newClass.usesOfHolder) = wired
        newClass.concerns = concerns
        return newClass
    }

    private func concerns(heading: String) -> Bool {
        let letters = heading.lowercased().filter(\.isLetter)
        guard !duty.isDataSource || duty.protocols.count == 1 else {
            return letters.contains("datasource")
                || letters.contains(duty.name.dropFirst(2).prefix(5).lowercased()) && letters.contains("delegate")
        }
        let (own, other) = duty.name.hasSuffix("DataSource") ? ("datasource", "delegate") : ("delegate", "datasource")
        let subject = duty.name.drop { $0.isUppercase }.prefix(4).lowercased()
        return letters.contains(own) && !letters.contains(other) && (own == "datasource" || letters.contains(subject))
    }

    /// A protocol that is not in sight may be one of Objective-C's.
    private var isObjectiveC: Bool {
        adoption.forwardsToLibrary
            || duty.requirements.contains { requirements in
                !requirements.classes.isEmpty
                    || requirements.protocols.contains {
                        $0.declaration.map { $0.isInSDK || $0.hasAttribute("objc") } ?? true
                    }
            }
    }

    private func isOnMainActor(_ protocolName: String) -> Bool {
        requirements(of: protocolName)?.isOnMainActor == true
    }

    private func lacksIsolation(_ protocolName: String) -> Bool {
        !isOnMainActor(protocolName)
            && requirements(of: protocolName)?.members.contains { $0.declaration.hasAttribute("MainActor") } != true
    }

    private func requirements(of protocolName: String) -> Requirements? {
        duty.requirements.first { $0.protocols.first?.name == protocolName }
    }
}

extension Move {
    /// Objective-C can only call a class of its own.
    var needsNSObject: Bool {
        nodes.flatMap(\.subtree).contains { ($0.kind == .attribute && $0.name == "objc") || $0.name == "#selector" }
            || references.contains { FrameworkClass.object.hasMember(named: $0.name) }
    }
}
