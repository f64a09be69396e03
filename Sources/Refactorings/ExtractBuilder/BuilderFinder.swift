import Controllers
import Editing
import Moves
import Naming
import Semantics
import Syntax

/// Finds the statements that build a product: its ingredients before it, and what sets it up after it.
struct BuilderFinder {
    /// The most statements that are tried on either side, which keeps the search of a long method short.
    private static let reach = 40
    private static let mostAttempts = 6

    let product: Product
    let graph: MemberGraph
    private var model: Model { graph.model }

    /// The longest run that can move, or why the shortest cannot.
    func function() throws(Refusal) -> DetachedFunction {
        let body = bodies
        var refusal = Refusal(
            "What is made at \(graph.snapshot.place(of: product.statement)) is built among other work.")
        var best: DetachedFunction?
        for body in body.prefix(Self.mostAttempts - 1) + body.dropFirst(Self.mostAttempts - 1).suffix(1) {
            do {
                let found = try DetachedFunction(
                    of: body, handlers: handlers(in: body.nodes).map { ($0, $0.handlerNames(in: graph)) }, in: graph)
                if best.map({ worth(of: found) > worth(of: $0) }) ?? true { best = found }
            } catch {
                refusal = error
            }
        }
        guard let best else { throw refusal }
        return best
    }

    private func worth(of function: DetachedFunction) -> Int {
        2 * function.ownLines - function.values.count
    }

    /// The longest first. Each gives later code nothing but the product.
    private var bodies: [FunctionBody] {
        let before = sequence(first: product.statement, next: \.previousSibling).prefix(Self.reach).prefix {
            $0 == product.statement || isIngredient($0)
        }
        return before.indices.reversed().compactMap { start in
            let opening = Array(before[...start].reversed())
            let statements = opening + setup(after: opening)
            let region = graph.region(statements)
            let kept = handlers(in: statements)
            // A handler's own values stay with it.
            let feedsHandler = kept.flatMap { graph.region([$0]).inputs }.contains { use in
                model.local(readBy: use).map { local in opening.dropLast().contains { $0 == local.binding?.declaration }
                } == true
            }
            guard opening.dropLast().allSatisfy({ isBuilding($0, in: region) }), !feedsHandler else { return nil }
            guard let local = product.local else {
                guard region.outputs.isEmpty else { return nil }
                return statements.count == 1
                    ? FunctionBody(expression: product.creation, in: product.member)
                    : FunctionBody(statements: statements, in: product.member, delivering: product.creation)
            }
            guard region.outputs == [local] else { return nil }
            let later = Region.localsUsed(after: statements, in: model)
            guard later.count == 1, let next = statements.last?.nextSibling, next.kind == .returnStatement,
                later[0].deliveringStatement == next, next.leadingComments.isEmpty
            else { return FunctionBody(statements: statements, in: product.member) }
            return FunctionBody(statements: statements + [next], in: product.member, delivering: later[0])
        }
    }

    /// Up to the last statement that sets the product up. How it is presented stays.
    private func setup(after opening: [Node]) -> [Node] {
        guard let local = product.local else { return [] }
        var found: [Node] = []
        for next in sequence(first: product.statement, next: \.nextSibling).dropFirst().prefix(Self.reach) {
            guard isBuilding(next, in: graph.region(opening + found + [next])) else { break }
            found.append(next)
        }
        let uses = model.uses(ofLocal: local).filter {
            $0.withPostfixMarks.suffix?.name != "popoverPresentationController"
        }
        while let last = found.last,
            last.kind == .variableDeclaration || !uses.contains(where: last.contains)
                || !graph.region(opening + found).outputs.allSatisfy({ $0 == local })
        {
            found.removeLast()
        }
        return found
    }

    /// Whether a statement before the product declares only texts, images and parts, or works on such.
    private func isIngredient(_ statement: Node) -> Bool {
        let bindings = statement.children(.patternBinding)
        let isWork = statement.subtree.contains { node in
            !node.ancestors.contains { $0.kind == .closure && statement.contains($0) }
                && Service(usedAt: node, in: graph.analysis) != nil
        }
        return !isWork
            && bindings.allSatisfy { binding in
                let type = model.outline(declaredBy: binding).nonOptional
                let name = (type.isSystem("Array") ? type.arguments.first?.nonOptional.name : type.name) ?? ""
                return name.hasSystemPrefix && !name.hasSuffix("Controller") || name == "String"
                    || name.hasSuffix("Action")
            }
    }

    /// Whether a statement does nothing but to declare locals and to set them up.
    private func isBuilding(_ statement: Node, in region: Region) -> Bool {
        switch statement.kind {
        case .variableDeclaration: return true
        case .ifExpression, .forStatement, .switchExpression, .switchCase, .codeBlock:
            return statement.children.allSatisfy {
                (statement.kind != .codeBlock && ![.codeBlock, .ifExpression, .switchCase].contains($0.kind))
                    || isBuilding($0, in: region)
            }
        case .jumpStatement: return !region.exits.contains(statement)
        case .sequence:
            return statement.firstChild.map { $0.isAssignmentTarget && region.declares($0.chainRoot) } == true
        case .call:
            return region.declares(statement.chainRoot) && statement.base != statement.chainRoot
                && !Vocabulary.presentingVerbs.contains(statement.calleeName?.camelCaseWords.first ?? "")
        default: return false
        }
    }

    /// The closures that run later, and use the controller or act on something else than what is built.
    private func handlers(in statements: [Node]) -> [Node] {
        let region = graph.region(statements)
        let selves = graph.references(in: product.member).filter(\.usesSelf).map(\.node)
        var found: [Node] = []
        for closure in region.nodes.reversed()
        where closure.kind == .closure && !found.contains(where: { $0.contains(closure) }) {
            let isCommand = model.result(expectedOf: closure)?.isVoid == true
            guard model.mayRunLater(closure), closure.body?.firstChild != nil,
                selves.contains(where: closure.contains)
                    || (isCommand && closure.body.map { isBuilding($0, in: region) } == false)
            else { continue }
            found.append(closure)
        }
        return found.sorted { $0.range.lowerBound < $1.range.lowerBound }
    }
}
