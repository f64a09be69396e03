import Syntax

/// Consecutive statements that are about to become a function, and whether their caller may evaluate a part of them.
package struct Region: Sendable {
    package let statements: [Node]
    let model: Model
    /// Whether reading the view of `self` runs nothing there. It is asked only if the code does that.
    private let isViewLoaded: @Sendable () -> Bool

    package init(_ statements: [Node], in model: Model, isViewLoaded: @escaping @Sendable () -> Bool = { false }) {
        (self.statements, self.model, self.isViewLoaded) = (statements, model, isViewLoaded)
    }

    package func contains(_ node: Node) -> Bool { statements.contains { $0.contains(node) } }

    /// Whether it makes no difference to evaluate an expression once, before all the statements.
    package func canEvaluateEarly(_ value: Node) -> Bool {
        let outer = value.ancestors.prefix(while: contains)
        guard let first = statements.first,
            value.compilationConditions == first.compilationConditions || model.local(readBy: value) != nil
        else { return false }
        var collector = EffectCollector(model: model, scope: [value])
        if value.kind == .boundName { collector.read(value) } else { collector.run(value) }
        let own = settling(collector.effects)
        guard own.traits.isDisjoint(with: [.suspends, .canThrow]) else { return false }
        // In a closure that is kept, or in a local function, it would be evaluated at any later time.
        let isDeferred =
            outer.contains {
                $0.kind.givesValue && $0.kind != .closure || $0.kind == .deferStatement || $0.hasModifier(.lazy)
            }
            || model.escapingClosures(around: value).contains {
                contains($0) && ($0 != value || $0.kind != .closure) && !model.runsOnce($0)
            }
        guard !isDeferred else { return own.isTimeless && own.traits.isDisjoint(with: [.traps, .allocates]) }
        let repeating = outer.last { outer in
            outer.kind == .closure
                ? outer.body?.contains(value) == true && !model.runsOnce(outer) : outer.repeats(value)
        }
        guard repeating == nil || !own.traits.contains(.allocates),
            (!own.acts && !own.traits.contains(.traps)) || (repeating == nil && isAlwaysEvaluated(value))
        else { return false }
        return own.isTimeless || model.commute(effects(before: value, in: repeating), own, at: value)
    }

    /// What the statements can do.
    package var effects: Effects {
        var collector = EffectCollector(model: model, scope: statements)
        collector.run(statements)
        return settling(collector.effects)
    }

    /// Whether an expression is evaluated whenever the statements run.
    package func isAlwaysEvaluated(_ value: Node) -> Bool {
        let path = [value] + value.ancestors.prefix(while: contains)
        let earlier = statements.prefix { !$0.contains(value) }
        guard !earlier.contains(where: mayLeave) else { return false }
        return zip(path, path.dropFirst()).allSatisfy { inner, outer in
            let before = outer.children.prefix { $0 != inner }
            switch outer.kind {
            case .closure: return inner.kind == .captureList || model.runsOnce(outer)
            case .codeBlock:
                return (outer.parent?.kind == .closure || statements.contains(outer))
                    && !before.contains(where: mayLeave)
            case .ifExpression, .guardStatement, .switchExpression, .whileStatement: return before.isEmpty
            case .forStatement: return inner.kind != .codeBlock && inner.kind != .whereClause
            case .sequence:
                return !before.contains {
                    $0.kind == .ternary || ["??", "&&", "||"].contains($0.text)
                        || ($0.isAssignmentTarget && $0.isOptionalChain) || mayLeave($0)
                }
            case .call, .subscriptCall:
                return inner == outer.base || !(outer.isOptionalChain || before.contains(where: mayLeave))
            case .argument:
                return !model.isAutoclosure(inner) && model.escapingClosures(around: inner).first != inner
                    || inner.kind == .closure
            case .ternary, .conditionalBlock, .deferStatement, .catchClause: return false
            default:
                return !outer.kind.isDeclaration || (outer.kind == .variableDeclaration && !outer.hasModifier(.lazy))
            }
        }
    }

    /// Whether code can end without what follows it being run.
    private func mayLeave(_ code: Node) -> Bool {
        code.subtree.contains { node in
            let leaves =
                [.returnStatement, .throwStatement, .jumpStatement, .guardStatement].contains(node.kind)
                || node.tryMarker == .plain
            return leaves && !node.ancestors.prefix(while: code.contains).contains(where: \.kind.givesValue)
        }
    }

    /// What can have run when `value` is reached. In a loop, that is all of the loop.
    private func effects(before value: Node, in repeating: Node?) -> Effects {
        var collector = EffectCollector(model: model, scope: statements)
        let start = repeating.map { $0.kind == .closure ? $0.receivingCall ?? $0 : $0 } ?? value
        if repeating != nil { collector.run(start) }
        for node in [start] + start.ancestors.prefix(while: contains) {
            let siblings = statements.contains(node) ? statements : node.parent.map { Array($0.children) } ?? []
            for earlier in siblings.prefix(while: { $0 != node }) {
                // An assignment's target is written after its value is known.
                if earlier.isAssignmentTarget { collector.prepare(earlier) } else { collector.run(earlier) }
            }
        }
        return settling(collector.effects)
    }

    private func settling(_ direct: Effects) -> Effects {
        var effects = model.following(direct)
        if effects.traits.contains(.loadsOwnView), isViewLoaded() { effects.traits.remove(.loadsOwnView) }
        return effects
    }
}

extension Node {
    /// Whether a `?` in this chain can end it early.
    package var isOptionalChain: Bool { sequence(first: self, next: \.base).contains { $0.kind == .optionalChain } }

    /// Whether this is a loop that can evaluate `inner` many times.
    fileprivate func repeats(_ inner: Node) -> Bool {
        kind == .whileStatement || kind == .repeatStatement
            || (kind == .forStatement && [body, child(.whereClause)].contains { $0?.contains(inner) == true })
    }
}
