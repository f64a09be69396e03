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
            let stretches = stretches(around: ties, in: member)
        else { return nil }
        let lines = stretches.joined().codeLines
        guard member.hasObservers ? lines <= 3 : lines * 2 <= member.codeLines - 2 else { return nil }
        var found: [Passage] = []
        for statements in stretches {
            let own = ties.filter { tie in statements.contains { $0.contains(tie.node) } }
            if statements.count == 1, own.count == 1, isCallback(own[0], statement: statements[0]) { continue }
            guard let passage = passage(statements, in: member), passage.canStay(in: graph) else { return nil }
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

    /// The statements that hold the ties, each up to the last use of what it declares, and joined where they touch.
    private func stretches(around ties: [Reference], in member: Member) -> [[Node]]? {
        var marked: Set<Node> = []
        var pending = ties.map(\.node.enclosingStatement)
        while let next = pending.popLast() {
            guard let statement = next, member.node.contains(statement), statement.parent?.kind == .codeBlock else {
                return nil
            }
            guard marked.insert(statement).inserted,
                let last = Region.localsUsed(after: [statement], in: graph.model).last
            else { continue }
            pending += sequence(first: statement, next: \.nextSibling).prefix {
                $0.range.lowerBound <= last.range.lowerBound
            }.map(Optional.some)
        }
        let outermost = marked.filter { !$0.ancestors.contains(where: marked.contains) }
        return outermost.filter { $0.previousSibling.map(outermost.contains) != true }
            .sorted { $0.range.lowerBound < $1.range.lowerBound }
            .map { Array(sequence(first: $0, next: \.nextSibling).prefix(while: outermost.contains)) }
    }

    private func isCallback(_ tie: Reference, statement: Node) -> Bool {
        guard tie.node.enclosingCall == statement, tie.members.count == 1, let method = tie.members.first,
            method.isPlainCommand, !method.isStatic, !method.isOverride
        else { return false }
        return graph.controller.type.members(named: method.name) == [method] && graph.isOpen(method)
            && !FrameworkClass.object.hasMember(named: method.name)
            && statement.arguments.count == method.declaration.parameters.count
            && statement.arguments.allSatisfy { $0.kind == .argument }
            && !graph.references(in: method).contains {
                method.declaration.child(.parameterClause)?.contains($0.node) == true && rules.isForeign($0)
            }
    }
}

extension Passage {
    /// The uses of a `self` that is declared outside the statements.
    var outerSelves: [Reference] {
        references.filter { $0.usesSelf && $0.selfBinding.map(function.region.contains) != true }
    }

    /// The text without its receivers, which is equal for statements that one callback can stand for.
    package var wording: String {
        let receivers = Set(["self", outerSelves.first?.selfBinding?.text ?? "self"])
        let text = receivers.reduce(statements.map(\.text).joined(separator: "\n")) { text, name in
            text.replacing(name + "?.", with: "").replacing(name + ".", with: "")
        }
        return ([text] + function.types).joined(separator: ":")
    }

    /// Whether they mean the same in a method of the controller, which a callback in their place calls.
    fileprivate func canStay(in graph: MemberGraph) -> Bool {
        let (region, selves) = (function.region, outerSelves)
        guard let first = statements.first, first.tree === graph.home.tree, region.exits.isEmpty,
            Set(selves.map(\.selfBinding)).count <= 1, !statements.contains(where: { $0.text.contains("\"\"\"") }),
            !selves.isEmpty || !graph.model.isInEscapingClosure(first),
            first.compilationConditions == graph.controller.type.declaration.compilationConditions,
            !function.types.contains(where: graph.namesUserInterface),
            // In its own observer, to set a property does not run the observer again.
            !references.contains(where: { $0.members == [member] && graph.analysis.model.mayChange(valueAt: $0.node) })
        else { return false }
        return selves.allSatisfy { use in
            let isHeld = first.ancestors.contains {
                $0.kind == .closure && graph.model.mayEscape($0) && use.isHeld(by: $0)
            }
            guard let binding = use.selfBinding, !isHeld else { return !isHeld }
            if case .selfAlias = use.target { return binding.name == "self" }
            let end = use.node.chainEnd
            // Without its `?`, a value would have another type.
            return !binding.declaresWeakVariable
                || (use.isMember && !region.isInside([.closure], end)
                    && (end.parent?.kind == .codeBlock || end.isAssignmentTarget))
        }
    }
}
