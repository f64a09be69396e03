import Controllers
import Semantics
import Syntax
import Workspace

/// Tells statements that only compute from those that act.
package struct PureCode {
    private static let barred: Set<NodeKind> = [
        .conditionalBlock, .deferStatement, .doStatement, .functionDeclaration, .macroExpansion, .superExpression,
        .throwStatement,
        .accessorBlock, .classDeclaration, .enumDeclaration, .structDeclaration, .typeAliasDeclaration,
        .labeledStatement,
    ]

    package let graph: MemberGraph
    private var analysis: Analysis { graph.analysis }

    package init(graph: MemberGraph) {
        self.graph = graph
    }

    /// The statements in and below this one that do more than compute. A loop or a declaration that holds one is one.
    package func actions(in statement: Node) -> [Node] {
        switch statement.kind {
        case .codeBlock: return statement.children.flatMap(actions(in:))
        case .ifExpression, .guardStatement, .switchExpression, .switchCase:
            let nested: [NodeKind] = [.codeBlock, .ifExpression, .switchCase]
            guard statement.children.allSatisfy({ nested.contains($0.kind) || isPure($0) }) else { return [statement] }
            return statement.children.filter { nested.contains($0.kind) }.flatMap(actions(in:))
        case .sequence, .call, .variableDeclaration, .returnStatement, .jumpStatement, .forStatement, .whileStatement:
            return isPure(statement) ? [] : [statement]
        default: return [statement]
        }
    }

    /// Whether a type holds no view. `allowsObjects` passes the workspace's other classes and its protocols too.
    package func isPlain(_ type: String, at place: Node, allowsObjects: Bool) -> Bool {
        !type.contains("->")
            && type.split { !$0.isLetter && !$0.isNumber && !"_.".contains($0) }.map(String.init).filter(
                \.isSpelledAsType
            ).allSatisfy { name in
                let meanings = graph.snapshot.expanding(name, at: place)
                guard let declared = meanings.first?.symbol.map(analysis.type) else {
                    return SDK.holdsOnlyData(typeNamed: name.contains(".") ? name : meanings.first?.name ?? name)
                }
                return !graph.isIsolated(declared)
                    && (allowsObjects || [.structDeclaration, .enumDeclaration].contains(declared.declaration.kind))
            }
    }

    /// Whether code only computes: it changes nothing but its function's locals, though it may print or assert.
    package func isPure(_ code: Node) -> Bool {
        let model = graph.model
        let isPlain = code.subtree.allSatisfy { node in
            !Self.barred.contains(node.kind) && !node.isPassedInout && !node.hasModifier(.async)
                && !node.hasModifier(.lazy)
                && node.kind != .effectExpression && (node.kind != .closure || !model.mayEscape(node))
        }
        guard isPlain else { return false }
        let function = code.ancestors.first { $0.kind.isDeclaration && !$0.isLocal } ?? code
        let effects = model.effects(of: [code], scope: [function])
        guard effects.writes.isEmpty, !effects.traits.contains(.unknown) else { return false }
        return effects.traits.isDisjoint(with: [.readsWorld, .writesWorld])
            || code.subtree.allSatisfy { node in
                node.kind != .call || isReport(node) || !touchesWorld(node, in: function)
            }
    }

    /// Whether this calls one of the standard library's functions for a statement, as `print` is called.
    private func isReport(_ call: Node) -> Bool {
        call.parent?.kind == .codeBlock
            && call.base.map(graph.model.isOfStandardLibrary) == true
    }

    /// A clock or a file is no input of a computation. The user's locale, which a formatter reads, may be one.
    private func touchesWorld(_ call: Node, in function: Node) -> Bool {
        let traits = graph.model.effects(of: [call], scope: [function]).traits
        let isFormatting =
            (call.asCall?.receiver).map(graph.model.outline(of:)).map {
                graph.model.inherits($0, from: "Formatter", at: call)
            } == true
            || graph.model.inherits(graph.model.outline(of: call), from: "Formatter", at: call) == true
        return traits.contains(.writesWorld) || (traits.contains(.readsWorld) && !isFormatting)
    }
}
