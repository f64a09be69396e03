import Controllers
import Editing
import Semantics
import Syntax
import Workspace

/// Hands a duty to a new object: its members move, and whatever asked the controller asks that object.
package struct Handoff: Sendable {
    package let plan: MovePlan
    package let names: Names
    private let adopted: AdoptedDuty
    package let registration: CellRegistration?
    private let senderUses: [(use: Node, parameter: String)]

    package init(_ duty: Duty, in graph: MemberGraph, naming: (MovePlan) throws(Refusal) -> Names) throws(Refusal) {
        adopted = try AdoptedDuty(duty, in: graph)
        let (seeds, adoption, wiring) = (adopted.witnesses, adopted.adoption, adopted.wiring)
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
        let mayRelease = !request.needsController && graph.mayReleaseController(in: seeds)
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

    var duty: Duty { adopted.duty }
    var adoption: Adoption { adopted.adoption }
    var wiring: Wiring { adopted.wiring }

    package var destination: String { names.type }
    package var otherSources: [Node] { wiring.outsideHandovers + plan.outsideUses }

    package func edit() throws(Refusal) -> WorkspaceEdit {
        var rewriter = Rewriter(plan: plan, names: names)
        for (use, parameter) in senderUses where !plan.request.isLeftOver(use) {
            rewriter.builder.replace(use, with: parameter)
        }
        var newClass = adopted.handOver(with: &rewriter)
        newClass.generatedMembers = forwarders
        if let registration {
            newClass.methods = [try registration.write(with: &rewriter)]
            newClass.usesOfHolder += registration.statements
        }
        return try rewriter.moveMembers(to: newClass)
    }

    /// The methods that pass on what a base class answers.
    private var forwarders: [String] {
        let inherited = adoption.inheritedMethods.compactMap { method in
            method.signatureWithoutDefaults.map { "\($0) {\n\t\(method.call(on: names.link))\n}" }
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
