import Controllers
import Semantics
import Syntax
import Workspace

/// Finds the statements of a moved method that have to stay with the controller.
struct EventFinder {
    private let graph: MemberGraph
    /// Whether an event can release the controller, which would then miss a second one.
    private let allowsOnlyOne: Bool
    /// Whether the object shows screens itself, and so may make them.
    private let presents: Bool
    private let knownPassages = Memo<[Node], Passage?>()
    private let known = Memo<[Node], [Event]>()

    init(in graph: MemberGraph, allowsOnlyOne: Bool, presents: Bool = false) {
        (self.graph, self.allowsOnlyOne, self.presents) = (graph, allowsOnlyOne, presents)
    }

    /// The events of all that moves.
    func events(of move: Move) -> [Event] {
        let ties = Set(move.ties.filter { !presents || !graph.needsOnlyPresenter($0) }.map(\.node))
        let references = Set(move.references.map(\.node))
        return move.members.flatMap { member in
            let own = graph.references(in: member).filter { references.contains($0.node) }
            return events(
                in: member, ties: own.filter { ties.contains($0.node) },
                own: own.filter { $0.usesSelf && !$0.members.isEmpty && $0.members.allSatisfy(move.moves) })
        }
    }

    /// `ties` need the controller, and `own` the members that move. What no event takes is left for another link.
    private func events(in member: Member, ties: [Reference], own: [Reference]) -> [Event] {
        guard !ties.isEmpty, member.kind == .method || member.hasObservers, !member.isStatic,
            !member.declaration.hasEffect(.async),
            member.declaration.availability == graph.controller.type.declaration.availability
        else { return [] }
        return known.value(for: ties.map(\.node) + [member.node] + own.map(\.node)) {
            let passages = passages(in: member, ties: ties, own: own)
            return passages.map { Event($0, isAlone: passages.count == 1, in: graph) }
        }
    }

    /// An event for each statement that acts or, where that takes many links, one for them all.
    private func passages(in member: Member, ties: [Reference], own: [Reference]) -> [Passage] {
        var acts = ties.filter { !isRead($0) }.map(\.node)
        // To make another screen is part of showing it.
        if !acts.isEmpty, !presents,
            member.declaration.annotatedType.map({ !graph.isScreen(graph.model.outline(written: $0), at: $0) }) ?? true
        {
            acts += member.node.subtree.filter {
                $0.kind == .patternBinding && $0.isLocal
                    && $0.initialValue?.subtree.contains { $0.kind == .call } == true
                    && graph.isScreen(graph.model.outline(declaredBy: $0), at: $0)
            }
            acts.sort { $0.range.lowerBound < $1.range.lowerBound }
        }
        let stretches = graph.stretches(around: acts.map(\.enclosingStatement), in: member)
        let apart = (stretches ?? []).compactMap { passage($0, in: member, ties: ties, own: own) }
        let asked = ties.filter { tie in
            isRead(tie) && tie.name != "self" && !apart.contains { $0.function.region.contains(tie.node) }
        }
        let isWhole = apart.count == stretches?.count && (apart.count < 2 || !allowsOnlyOne)
        let links = Set(apart.map(\.wording)).count + 2 * Set(asked.map(\.name)).count
        guard !isWhole || links > 1, member.declaration.annotatedType == nil || asked.isEmpty,
            let together = run(covering: acts + asked.map(\.node), in: member).lazy.compactMap({
                passage($0, in: member, ties: ties, own: own)
            }).first,
            !isWhole || together.codeLines - apart.codeLines <= 4 * (links - 1)
                || (apart.count > 1 && member.declaration.annotatedType == nil
                    && !acts.contains(where: graph.model.isInEscapingClosure))
        else { return isWhole ? apart : [] }
        return [together]
    }

    /// Whether a tie only takes a value from the controller, or hands it on.
    private func isRead(_ tie: Reference) -> Bool {
        guard Delegation.protocolName(askedOf: tie, in: graph) == nil else { return true }
        let end = tie.node.chainEnd
        let isResult = end.parent?.soleStatement != nil && end.mayBeResult(in: graph.model)
        return (end.parent?.kind != .codeBlock || isResult) && !end.isAssignmentTarget
            && Question(for: [tie], in: graph) != nil
    }

    /// The statements of the innermost block that holds all the nodes: as few as will do, and then all to its end.
    private func run(covering nodes: [Node], in member: Member) -> [[Node]] {
        let blocks = nodes.first?.ancestors.filter { block in
            block.kind == .codeBlock && member.node.contains(block) && nodes.allSatisfy(block.contains)
        }
        return (blocks ?? []).flatMap { block -> [[Node]] in
            let tail = Array(block.children.drop { statement in !nodes.contains(where: statement.contains) })
            let last = tail.lastIndex { statement in nodes.contains(where: statement.contains) } ?? 0
            return (graph.stretches(around: Array(tail[...last]), in: member) ?? []).prefix(1) + [tail]
        }
    }

    /// The statements with the declarations above them that serve only them and need nothing of the object.
    private func withIngredients(_ statements: [Node], own: [Reference]) -> [Node] {
        guard let previous = statements.first?.previousSibling, previous.kind == .variableDeclaration,
            !own.contains(where: { previous.contains($0.node) }), graph.region([previous]).inputs.isEmpty,
            case let uses = Region.localsUsed(after: [previous], in: graph.model), !uses.isEmpty,
            uses.allSatisfy({ use in statements.contains { $0.contains(use) } })
        else { return statements }
        return withIngredients([previous] + statements, own: own)
    }

    private func passage(_ core: [Node], in member: Member, ties: [Reference], own: [Reference]) -> Passage? {
        let statements = withIngredients(core, own: own)
        let region = graph.region(statements)
        // The object hands over what it has picked from its state, so the controller need not ask for it.
        let picks = own.filter { region.contains($0.node) }.compactMap { use -> Node? in
            guard
                let first = use.node.enclosingCall ?? use.node.suffix.flatMap({ $0.kind == .subscriptCall ? $0 : nil })
            else { return nil }
            // The row of a section is a better pick than the section.
            let deeper = sequence(first: first, next: \.suffix).dropFirst().prefix {
                [.memberAccess, .subscriptCall].contains($0.kind)
            }
            return ([first] + deeper.filter { $0.kind == .subscriptCall }).last { pick in
                pick.parent?.kind != .codeBlock && !graph.model.mayChange(valueAt: pick)
                    && !ties.contains { pick.contains($0.node) }
                    && !pick.subtree.contains { $0.kind == .closure || ($0.isVariableUse && region.declares($0)) }
                    && !region.isInside([.closure], pick) && region.canEvaluateEarly(pick)
            }
        }
        let outermost = picks.filter { pick in !picks.contains { $0 != pick && $0.contains(pick) } }
        return knownPassages.value(for: statements + outermost) {
            let passage =
                Passage(statements, in: member, graph: graph, values: outermost)
                ?? (picks.isEmpty ? nil : Passage(statements, in: member, graph: graph))
            return passage.flatMap {
                $0.canStay(in: graph) && !$0.references.contains { $0.name == "super" } ? $0 : nil
            }
        }
    }
}
