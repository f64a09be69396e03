import Naming
import Syntax

/// What passes in and out of statements of one block: values, results, errors, suspensions and early exits.
extension Region {
    package var nodes: [Node] { statements.flatMap(\.subtree) }

    /// The uses of the parameters and locals that are declared before the statements, `$0` and `newValue` too.
    package var inputs: [Node] {
        nodes.filter { ($0.isVariableUse || $0.kind == .namedType) && isOwn($0) == false }
    }

    /// Whether a name means a local that the statements declare.
    package func declares(_ use: Node) -> Bool { isOwn(use) == true }

    /// Nil for a name that is no local.
    private func isOwn(_ use: Node) -> Bool? {
        guard let name = use.name else { return nil }
        if let local = model.scopes(around: use).declaration(of: name, at: use) { return contains(local) }
        return Scopes.isImplicit(name, at: use)
            ? isInside(name.hasPrefix("$") ? [.closure] : [.catchClause, .accessor], use) : nil
    }

    /// The bound names of the locals that later code uses, in the order of their declarations.
    package var outputs: [Node] {
        Self.localsUsed(after: statements, in: model)
            .compactMap { model.local(readBy: $0) }.uniqued().sorted {
                $0.range.lowerBound < $1.range.lowerBound
            }
    }

    /// The statements that leave early, and a `defer`, which waits for the end of the block.
    package var exits: [Node] {
        nodes.filter { node in
            guard !isInside([.closure, .functionDeclaration], node) else { return false }
            switch node.kind {
            case .returnStatement: return true
            case .jumpStatement:
                let loops: [NodeKind] = [.forStatement, .whileStatement, .repeatStatement]
                return node.tokenIndices.count > 1
                    || !isInside(loops + (node.text == "continue" ? [] : [.switchExpression]), node)
            case .deferStatement: return statements.contains(node)
            default: return false
            }
        }
    }

    /// Whether an error can leave the statements.
    package var mayThrow: Bool {
        nodes.contains { node in
            let isTry = node.tryMarker == .plain
            return (isTry || node.kind == .throwStatement || node.isLoop(marked: .try))
                && !isInside([.closure, .functionDeclaration], node) && !isCaught(node)
        }
    }

    package var maySuspend: Bool {
        nodes.contains { node in
            let awaits = node.kind == .effectExpression && node.firstToken.keyword == .await
            return (awaits || node.isLoop(marked: .await) || node.hasModifier(.async))
                && !isInside([.closure, .functionDeclaration], node)
        }
    }

    /// Whether a value may be left unevaluated although the statements run.
    package func isConditional(_ value: Node) -> Bool { !isAlwaysEvaluated(value) }

    /// Whether a node lies in something of those kinds that is part of the statements.
    package func isInside(_ kinds: [NodeKind], _ node: Node) -> Bool {
        node.ancestors.contains { kinds.contains($0.kind) && contains($0) }
    }

    private func isCaught(_ node: Node) -> Bool {
        node.ancestors.contains { outer in
            outer.kind == .doStatement && contains(outer) && outer.body?.contains(node) == true
                && outer.children(.catchClause).contains { clause in
                    clause.firstChild == clause.body
                        || (clause.firstChild?.nextSibling == clause.body && clause.firstChild?.text.words.count == 2
                            && clause.firstChild?.kind == .bindingPattern)
                }
        }
    }

    /// The later uses of what the statements declare.
    package static func localsUsed(after statements: [Node], in model: Model) -> [Node] {
        guard let first = statements.first, let last = statements.last,
            statements.contains(where: {
                $0.kind.isDeclaration || [.guardStatement, .conditionalBlock].contains($0.kind)
            })
        else { return [] }
        return model.knownLaterUses.value(for: statements) {
            let scopes = model.scopes(around: last)
            // A local function can be declared before the variables that it uses.
            let functions = first.parent?.children(.functionDeclaration).filter {
                $0.range.lowerBound < first.range.lowerBound
            }
            let later = (functions ?? []) + sequence(first: last, next: \.nextSibling).dropFirst()
            return later.flatMap(\.subtree).filter { use in
                use.isVariableUse
                    && scopes.declaration(of: use.name ?? "", at: use).map { name in
                        statements.contains { $0.contains(name) }
                    } == true
            }
        }
    }

    /// What affects the code after the statements. `allowsReturn` passes a `return` that only ends them.
    package static func exit(from statements: [Node], allowsReturn: Bool, in model: Model) -> Node? {
        let region = Region(statements, in: model)
        let exits = region.exits.filter {
            $0.kind != .returnStatement || !allowsReturn || $0.firstChild != nil
                || statements.last?.endsItsFunction != true
        }
        return region.nodes.first { node in
            let hasEffect = node.kind == .throwStatement || (node.kind == .effectExpression && !node.handlesItsError)
            return exits.contains(node) || (hasEffect && !region.isInside([.closure, .functionDeclaration], node))
        }
    }
}

extension Node {
    fileprivate var handlesItsError: Bool { tryMarker == .optional || tryMarker == .forced }

    fileprivate func isLoop(marked keyword: Keyword) -> Bool {
        kind == .forStatement && tree.tokens[tokenIndices.prefix(3)].contains { $0.keyword == keyword }
    }

    /// Whether nothing runs in this statement's function or closure after it.
    package var endsItsFunction: Bool {
        if let next = nextSibling { return next.kind == .returnStatement && next.firstChild == nil }
        guard let owner = parent?.parent, parent?.kind == .codeBlock else { return false }
        switch owner.kind {
        case .functionDeclaration, .closure, .accessor:
            return owner.annotatedType == nil || owner.annotatedType?.text == "Void"
        case .switchCase: return owner.parent?.endsItsFunction == true
        case .ifExpression:
            return (sequence(first: owner, next: \.parent).prefix { $0.kind == .ifExpression }.map { $0 }.last ?? owner)
                .endsItsFunction
        default: return false
        }
    }
}
