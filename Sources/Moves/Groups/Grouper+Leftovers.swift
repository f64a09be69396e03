import Controllers
import Semantics
import Syntax

/// Finds the statements of a moved member that only the controller can run, for an object that does not know it.
extension Grouper {
    /// Nil if the member needs the controller in another way, or mostly works for it. A plain call of one of the
    /// controller's methods is not among them, since the bridge makes that a callback.
    package func leftovers(of member: Member, among moved: Set<Member>, isGiven: (Member) -> Bool) -> [Passage]? {
        let ties = graph.references(in: member).filter { isTie($0, moved: moved, isGiven: isGiven) }
        guard !ties.isEmpty else { return [] }
        guard member.kind == .method || member.hasObservers, !member.isStatic,
            !rules.fixed.contains(where: member.node.contains),
            !ties.contains(where: {
                $0.isHeld(inside: member.node, model: graph.model)
                    && !isInOwnStatement($0, among: ties)
            }),
            let stretches = graph.stretches(around: ties.map(\.node.enclosingStatement), in: member)
        else { return nil }
        let lines = stretches.joined().codeLines
        guard member.hasObservers ? lines <= 3 : lines * 2 <= member.codeLines - 2 else { return nil }
        var found: [Passage] = []
        for statements in stretches {
            let own = ties.filter { tie in statements.contains { $0.contains(tie.node) } }
            if statements.count == 1, own.count == 1, isCallback(own[0], statement: statements[0]) { continue }
            guard let passage = passage(statements, in: member), passage.canStay(in: graph),
                passage.function.region.exits.isEmpty, statements[0].tree === graph.home.tree,
                !passage.function.types.contains(where: graph.namesUserInterface)
            else { return nil }
            found.append(passage)
        }
        return found
    }

    private func isTie(_ reference: Reference, moved: Set<Member>, isGiven: (Member) -> Bool) -> Bool {
        if rules.isForeign(reference) { return true }
        switch reference.target {
        case .members(let members):
            return !members.allSatisfy { member in
                moved.contains(member) || member.isTypeOrConstant
                    || (members.count == 1 && isGiven(member))
            }
        case .global, .selfAlias: return false
        case .framework, .unknownMember, .selfValue, .selfType, .superclass: return true
        }
    }

    /// Whether the closure that holds the controller is part of a statement that stays anyway.
    private func isInOwnStatement(_ tie: Reference, among ties: [Reference]) -> Bool {
        let outermost = ties.compactMap(\.node.enclosingStatement).first { statement in
            statement.contains(tie.node) && statement != tie.node.enclosingStatement
        }
        guard let outermost else { return false }
        return !outermost.ancestors.contains { $0.kind == .closure && tie.isHeld(by: $0) }
    }

    private func isCallback(_ tie: Reference, statement: Node) -> Bool {
        guard tie.node.enclosingCall == statement, tie.members.count == 1, let method = tie.members.first,
            method.isPlainCommand, !method.isStatic, !method.isOverride
        else { return false }
        return graph.controller.type.members(named: method.name) == [method] && graph.isOpen(method)
            && !FrameworkClass.object.hasMember(named: method.name)
            && method.isGivenEveryArgument(by: statement)
            && !graph.references(in: method).contains {
                method.declaration.child(.parameterClause)?.contains($0.node) == true && rules.isForeign($0)
            }
    }
}
