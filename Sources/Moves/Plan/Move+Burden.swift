import Controllers
import Semantics
import Syntax

/// How much a reader has to take in. The unit is one requirement of a protocol.
extension Move {
    /// While `isExploring`, each step from the controller's concrete type towards a protocol counts as a gain.
    func burden(with link: Link, isExploring: Bool) -> Double {
        let moved = members.filter { !request.seeds.contains($0) }.reduce(0) { $0 + burden(ofMoving: $1) }
        let events =
            Double(Set(request.events.map(\.passage.wording)).count) + 0.04 * Double(request.leftovers.codeLines)
        return moved + events + burden(of: link, isExploring: isExploring) + 0.6 * Double(values.count)
            + (link.isWeak ? 2 : 0)
            + (link.obstacle == nil ? 0 : 1000)
    }

    /// Whether a stored property holds several values, as the model behind a list does.
    package func isCollection(_ member: Member) -> Bool {
        guard member.kind == .storedProperty, !member.isStatic else { return false }
        let type = graph.speller.type(ofProperty: member.node) ?? member.node.initialValue?.text ?? ""
        return ["[", "Array<", "Set<", "Dictionary<"].contains(where: type.hasPrefix)
    }

    private func burden(of link: Link, isExploring: Bool) -> Double {
        switch link.kind {
        case .none: return 0
        case .callbacks(let methods):
            return (request.links.contains(.events) ? 0 : 1) + Double(methods.count + link.delegations.count) * 0.75
                + 3 * Double(link.questions.count)
        case .protocol(let host):
            return (host.existingName == nil ? 3 : 1) + Double(host.requirements.count) + 0.7
                * Double(host.inherited.count)
        case .controller(let host):
            guard isExploring else { return 14 + 0.15 * Double(host.requirements.count) }
            let excess = max(0, host.requirements.count - HostProtocol.requirementLimit) + host.inexpressibleCount
            return 12 + 0.3 * Double(host.requirements.count) + 0.8 * Double(excess)
        }
    }

    /// Moving takes weight off the controller, but each use that stays gains a prefix.
    private func burden(ofMoving member: Member) -> Double {
        let uses = Double(stayingUses(of: member).count)
        let farUses = Double(graph.outside.uses(of: member).certain.count)
        if uses + farUses == 0 { return member.kind == .storedProperty ? -0.5 : -0.3 }
        if member.isStatic { return (member.kind == .type ? -2 : -0.6) + 0.15 * uses }
        if isCollection(member) { return -1 + 0.05 * uses + 0.8 * farUses }
        let isLiteral = member.node.initialValue?.kind == .literal
        // A helper that has nothing to do with the moved state is a service of the controller.
        let servesState = graph.references(in: member).flatMap(\.members).contains { moves($0) && $0 != member }
        let weight =
            member.kind != .storedProperty ? (servesState ? 0.15 : 0.5) : member.isConstant && !isLiteral ? 0.7 : 0.25
        return weight * uses + 1.5 * farUses
    }
}
