import Controllers
import Editing
import Semantics
import Syntax

/// Consecutive statements of one block that become the body of a method elsewhere.
package struct StatementRun: Sendable {
    /// What the caller evaluates and passes in.
    package struct Parameter: Sendable {
        package let name: String
        package let type: String
        /// The expression that the caller passes.
        package let argument: Node
        /// The expressions of the run that become the parameter's name.
        package var uses: [Node]
    }

    package let statements: [Node]
    package var parameters: [Parameter] = []
    /// The name for `self` where the run stands, if it is declared there.
    package private(set) var selfBinding: Node?
    package let graph: MemberGraph

    package var range: Range<Int> {
        (statements.first?.range.lowerBound ?? 0)..<(statements.last?.range.upperBound ?? 0)
    }
    /// Whether `self` is optional where the run stands.
    package var hasWeakSelf: Bool { selfBinding?.declaresWeakVariable == true }

    /// Its tokens with each parameter as its number, which are equal for runs that one method can stand for.
    package var wording: [String] {
        func words(_ node: Node) -> [String] {
            let index = parameters.firstIndex { parameter in
                parameter.uses.contains(node)
                    || (parameter.uses.isEmpty && node.kind == .identifier
                        && graph.model.local(readBy: node) == graph.model.local(readBy: parameter.argument)
                        && node.name == parameter.name)
            }
            if let index { return ["#\(index)"] }
            var (found, next) = ([String](), node.tokenIndices.lowerBound)
            func tokens(upTo end: Int) -> [String] {
                node.tree.tokens[next..<max(next, end)].map { node.tree.text[$0.range] }
            }
            for child in node.children {
                found += tokens(upTo: child.tokenIndices.lowerBound) + words(child)
                next = child.tokenIndices.upperBound
            }
            return found + tokens(upTo: node.tokenIndices.upperBound)
        }
        let comments = statements.contains {
            $0.hasInnerComment || ($0 != statements.first && !$0.leadingComments.isEmpty)
        }
        let conditions = (statements.first?.availability ?? []) + (statements.first?.compilationConditions ?? [])
        return statements.flatMap(words) + parameters.map(\.type) + conditions
            + (comments ? statements.map(\.text) : [])
    }

    package func contains(_ node: Node) -> Bool { statements.contains { $0.contains(node) } }

    /// `name` is the member that holds the statements, for messages.
    /// Its destination has the constants in `given` already.
    package init(_ statements: [Node], in name: String, graph: MemberGraph, given: [Member] = []) throws(Refusal) {
        self.statements = statements
        self.graph = graph
        let place = statements.first.map(graph.snapshot.place) ?? name
        if let exit = Region.exit(from: statements, allowsReturn: true, in: graph.model) {
            throw Refusal(
                "At \(place), `\(exit.tree.word(at: exit.tokenIndices.lowerBound))` affects more of `\(name)` than "
                    + "the statements that would move."
            )
        }
        try graph.checkThatNoFunctionNameChanges(in: statements)
        if let local = Region.localsUsed(after: statements, in: graph.model).first {
            throw Refusal("`\(local.name ?? "")` is still used after the statements at \(place).")
        }
        let references = graph.allUses.map(\.reference).filter { contains($0.node) }
        if references.contains(where: {
            if case .selfAlias(let alias) = $0.target {
                !alias.ancestors.contains { $0.kind == .closure && contains($0) }
            } else {
                false
            }
        }) {
            throw Refusal("The statements at \(place) give `self` another name.")
        }
        try passLocals(place: place)
        for reference in references where reference.usesSelf && !isPassed(reference.node) {
            if !(reference.isPlainValue && reference.members.contains(where: given.contains)) {
                passIfCleaner(reference)
            }
        }
        // A local that only such values use is now the caller's business.
        let remaining = Set(
            statements.flatMap(\.subtree).filter { $0.isVariableUse && !isPassed($0) }.compactMap(\.name))
        parameters.removeAll { $0.uses.isEmpty && !remaining.contains($0.name) }
        parameters.sort { $0.argument.range.lowerBound < $1.argument.range.lowerBound }

        let outer = references.filter { $0.usesSelf && !isPassed($0.node) && $0.selfBinding.map(contains) != true }
        let bindings = outer.map(\.selfBinding).uniqued()
        selfBinding =
            bindings.first
            ?? statements.first.flatMap { graph.analysis.model.scopes(around: $0).declaration(of: "self", at: $0) }
        let isCapturedWeakly =
            hasWeakSelf && outer.contains { $0.node.ancestors.contains { $0.kind == .closure && contains($0) } }
        guard bindings.count <= 1, !isCapturedWeakly else {
            throw Refusal("The statements at \(place) hold `self` in several ways.")
        }
        // The call that replaces them goes through `self`.
        if let closure = statements.first?.ancestors.first(where: { $0.kind == .closure && graph.model.mayEscape($0) }),
            !graph.allUses.contains(where: {
                $0.reference.usesSelf && $0.reference.selfBinding == selfBinding
                    && closure.body?.contains($0.reference.node) == true
            })
        {
            throw Refusal(
                "The closure at \(graph.snapshot.place(of: closure)) does not hold the controller, and would have to.")
        }
    }

    /// Whether an expression is evaluated by the caller.
    package func isPassed(_ node: Node) -> Bool { parameters.contains { $0.uses.contains { $0.contains(node) } } }
}

extension Reference {
    /// Whether it is a member's whole value, outside any closure.
    package var isPlainValue: Bool {
        members.count == 1 && selfBinding == nil && node.suffix == nil && node.kind != .boundName
            && !node.ancestors.contains { $0.kind == .closure }
    }
}
