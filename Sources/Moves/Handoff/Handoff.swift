import Controllers
import Editing
import Semantics
import Syntax
import Workspace

/// Hands a duty to a new object: its members move, and whatever asked the controller asks that object.
package struct Handoff: Sendable {
    package let plan: MovePlan
    package let names: Names
    package let duty: Duty
    package let adoption: Adoption
    package let wiring: Wiring
    package let registration: CellRegistration?
    private let senderUses: [(use: Node, parameter: String)]

    package init(_ duty: Duty, in graph: MemberGraph, naming: (MovePlan) throws(Refusal) -> Names) throws(Refusal) {
        self.duty = duty
        let seeds = graph.controller.type.members.filter(duty.declares)
        adoption = try Adoption(of: duty, by: graph, seeds: seeds)
        wiring = try Wiring(of: duty, in: graph)
        try Lifetime(of: duty, in: graph).checkDestruction(seeds: seeds)
        var request = MoveRequest(
            graph: graph, seeds: seeds, repeatedTypes: duty.protocols)
        request.handovers = Set(wiring.handovers.map(\.node))
        request.takesSharedMembers = true
        request.links.insert(.events)
        senderUses = wiring.senderUses(in: seeds, graph: graph)
        request.arguments = senderUses.map(\.use)
        request.needsController = !adoption.inheritedMethods.isEmpty || adoption.forwardsToLibrary
        // A caller used to hold the controller during a call. Now only a guard on a weak link can.
        var guarded = request
        guarded.canOutliveController = true
        let mayRelease = !request.needsController && Self.mayReleaseController(in: seeds, graph: graph)
        let chosen = if mayRelease, let plan = try? MovePlan(guarded) { plan } else { try MovePlan(request) }
        registration = duty.isDataSource ? CellRegistration(following: chosen) : nil
        plan = registration?.plan ?? chosen
        if let member = adoption.missingMember {
            throw Refusal(
                "`\(graph.controller.name)` does not implement `\(member)` itself, so there is nothing to move.")
        }
        if request.needsController, plan.link.isWeak {
            throw Refusal(
                "The \(duty.noun) could be called after the controller is gone, and part of it is a base class of "
                    + "the controller."
            )
        }
        names = try naming(plan)
    }

    package var destination: String { names.type }
    package var otherSources: [Node] { wiring.outsideHandovers + plan.outsideUses }

    package func edit() throws(Refusal) -> WorkspaceEdit {
        var rewriter = Rewriter(plan: plan, names: names)
        for (use, parameter) in senderUses where !plan.request.isLeftOver(use) {
            rewriter.builder.replace(use, with: parameter)
        }
        let wired = wiring.rewire(with: &rewriter)
        let protocols = duty.protocols.map { name in
            let entry = adoption.conformances.first { $0.qualifiedName == name }
            guard entry?.kind != .qualifiedType, !rewriter.isolation.isEmpty, lacksIsolation(name) else {
                return entry?.text ?? name
            }
            // The compiler lets a controller adopt such a protocol silently, but not a class that states its actor.
            return "@preconcurrency " + name
        }
        var newClass = Rewriter.NewClass(
            supertypes: (needsNSObject ? ["NSObject"] : []) + protocols,
            inheritsIsolation: duty.protocols.contains(where: isOnMainActor),
            conformances: adoption.conformances)
        (newClass.generatedMembers, newClass.controllerMembers) = (forwarders, wired.newMembers)
        (newClass.usesOfHolder, newClass.concerns) = (wired.usesOfHolder, concerns)
        if let registration {
            newClass.methods = [try registration.write(with: &rewriter)]
            newClass.usesOfHolder += registration.statements
        }
        return try rewriter.moveMembers(to: newClass)
    }

    /// Whether a method goes on using the controller after a step that can drop the last reference to it.
    private static func mayReleaseController(in seeds: [Member], graph: MemberGraph) -> Bool {
        func releases(_ reference: Reference) -> Bool {
            let tellsOwner =
                reference.node.chainEnd.kind == .call
                && reference.members.contains { member in
                    member.kind == .storedProperty
                        && (reference.node.enclosingCall != nil || (!member.holdsStrongly && !member.isOutlet)
                            || graph.model.outline(of: reference.node).declaration?.kind == .protocolDeclaration
                                && member.isSettable)
                }
            return tellsOwner || reference.name == "removeFromParent"
        }
        return graph.analysis.members(reachedFrom: seeds).contains { member in
            let uses = graph.references(in: member).filter { $0.usesSelf && !graph.model.isInEscapingClosure($0.node) }
            return uses.contains { use in
                let isReleasing = releases(use) || use.members.flatMap(graph.references).contains(where: releases)
                guard isReleasing, let statement = use.node.enclosingStatement else { return false }
                let later = ([statement] + statement.ancestors).filter { $0.parent?.kind == .codeBlock }.flatMap {
                    sequence(first: $0, next: \.nextSibling).dropFirst()
                }
                return uses.contains { other in later.contains { $0.contains(other.node) } }
            }
        }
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

    /// Objective-C can only call a class of its own, and a protocol that is not in sight may be one of its.
    private var needsNSObject: Bool {
        adoption.forwardsToLibrary
            || plan.move.nodes.flatMap(\.subtree).contains {
                ($0.kind == .attribute && $0.name == "objc") || $0.name == "#selector"
            }
            || duty.requirements.contains { requirements in
                !requirements.classes.isEmpty
                    || requirements.protocols.contains {
                        $0.declaration.map { $0.isInSDK || $0.hasAttribute("objc") } ?? true
                    }
            }
            || plan.move.references.contains { FrameworkClass.object.hasMember(named: $0.name) }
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

    /// The methods that pass on what a base class answers.
    private var forwarders: [String] {
        let inherited = adoption.inheritedMethods.compactMap { method in
            let arguments = method.parameters.map { parameter in
                let isInout = parameter.annotatedType?.firstToken.keyword == .inout
                return (parameter.label.map { "\($0): " } ?? "") + (isInout ? "&" : "")
                    + (parameter.child(.boundName)?.text ?? "")
            }
            let effects = (method.hasEffect(.throws) ? "try " : "") + (method.hasEffect(.async) ? "await " : "")
            let call = "\(effects)\(names.link).\(method.name ?? "")(\(arguments.joined(separator: ", ")))"
            return method.signatureWithoutDefaults.map { "\($0) {\n\t\(call)\n}" }
        }
        guard adoption.forwardsToLibrary, let base = plan.request.controller.libraryBase else { return inherited }
        return inherited + [
            """
            // \(base) can answer more of \(duty.name), so the other methods go to the controller.
            override func responds(to selector: Selector!) -> Bool {
            \tsuper.responds(to: selector) || \(names.link).responds(to: selector)
            }
            """,
            "override func forwardingTarget(for selector: Selector!) -> Any? {\n\t\(names.link)\n}",
        ]
    }
}
