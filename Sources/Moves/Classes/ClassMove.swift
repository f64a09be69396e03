import Controllers
import Editing
import Naming
import Semantics
import Syntax

/// A sound plan for members, and the statements that serve them, to go to a new class.
package struct ClassMove: Sendable {
    package let plan: MovePlan
    /// The others that move come along since only these use them.
    package let chosen: [Member]
    let runs: [Passage]
    let duty: AdoptedDuty?
    let forwardings: [Forwarding]
    package private(set) var cost = Cost()

    var move: Move { plan.move }
    var graph: MemberGraph { move.graph }

    init(plan: MovePlan, chosen: [Member], runs: [Passage], duty: AdoptedDuty?, forwardings: [Forwarding]) {
        (self.plan, self.chosen, self.runs, self.duty, self.forwardings) = (plan, chosen, runs, duty, forwardings)
        cost = weigh()
    }

    /// The code outside the controller that the edit changes.
    package var otherSources: [Node] { (duty?.wiring.outsideHandovers ?? []) + plan.outsideUses }

    package func edit(as names: Names) throws(Refusal) -> WorkspaceEdit {
        var rewriter = Rewriter(plan: plan, names: names)
        var newClass =
            duty?.handOver(with: &rewriter) ?? Rewriter.NewClass(supertypes: hasSelectors ? ["NSObject"] : [])
        newClass.concerns = { _ in false }

        rewriter.redirect(move.request.relays)
        for method in move.request.relays.map(\.method).uniqued() {
            let name = rewriter.claimName(among: method.relayNames)
            rewriter.givens.append(
                Rewriter.Dependency(name: name, type: method.relayType, argument: method.relayClosure))
            newClass.generatedMembers.append(method.relayAction(calling: name))
        }
        for forwarding in forwardings {
            let declaration = forwarding.member.declaration
            newClass.forwarders[declaration] = forwarding.declaration(calling: names.holder, in: graph)
            let isAction = move.selectors.contains { $0.members == [forwarding.member] }
            for attribute in declaration.attributes where ["IBAction", "objc"].contains(attribute.name) {
                if !isAction {
                    rewriter.builder.remove(modifier: attribute)
                } else if attribute.name == "IBAction", !declaration.hasAttribute("objc") {
                    rewriter.builder.replace(attribute, with: "@objc")
                }
            }
        }
        for attribute in needlessAttributes { rewriter.builder.remove(modifier: attribute) }
        newClass.methods = try rewriter.makeMethods(of: runs, naming: \.methodNames)
        // A forwarder stands where its member did, which counts as moved.
        newClass.usesOfHolder += runs.map(\.member.node) + forwardings.map(\.member.part)
        return try rewriter.moveMembers(to: newClass)
    }

    /// The `@objc` of private methods that no selector names, which alone would make the class an `NSObject`.
    private var needlessAttributes: [Node] {
        guard duty == nil, !hasSelectors else { return [] }
        return move.members.filter(isExposed).flatMap(\.declaration.attributes).filter { $0.name == "objc" }
    }

    private func isExposed(_ member: Member) -> Bool {
        member.declaration.hasAttribute("objc") && !move.request.forwarded.contains(member)
    }

    private var hasSelectors: Bool {
        let exposed = move.members.filter { isExposed($0) && !($0.kind == .method && $0.declaration.isFilePrivate) }
        return !exposed.isEmpty || !move.selectors.isEmpty || !move.request.relays.isEmpty
            || move.references.contains { FrameworkClass.object.hasMember(named: $0.name) }
    }
}
