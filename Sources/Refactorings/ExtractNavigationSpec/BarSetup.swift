import Controllers
import Editing
import Semantics
import Syntax

/// Consecutive statements that make bar buttons and put them in the controller's navigation item.
struct BarSetup: Sendable {
    let member: Member
    let statements: [Node]

    var codeLines: Int { statements.codeLines }

    static func all(in member: Member, analysis: Analysis) -> [BarSetup] {
        guard [.method, .initializer].contains(member.kind), member.declaration.subtree.contains(where: makesButton)
        else { return [] }
        let blocks = member.declaration.subtree.filter { block in
            block.kind == .codeBlock
                && PropertyReach(from: block, in: member, model: analysis.model).map { $0.closure == nil } == true
                || block == member.declaration.body
        }
        return blocks.flatMap { block in
            Array(block.children).split { !isSetup($0, analysis: analysis) }.compactMap { run -> BarSetup? in
                // A button that later code uses stays the controller's, and is passed in.
                var run = run
                while !run.isEmpty, !Region(Array(run), in: analysis.model).outputs.isEmpty { run = run.dropFirst() }
                let nodes = run.flatMap(\.subtree)
                let setsButtons = nodes.contains {
                    $0.kind == .memberAccess && $0.name?.contains("BarButton") == true
                        && $0.base?.name == "navigationItem"
                }
                return setsButtons && nodes.contains(where: makesButton)
                    ? BarSetup(member: member, statements: Array(run)) : nil
            }
        }
    }

    private static func makesButton(_ node: Node) -> Bool {
        node.kind == .call && (node.calleeName ?? "").hasSuffix("BarButtonItem")
            && node.calleeName?.isSpelledAsType == true
    }

    private static func isSetup(_ statement: Node, analysis: Analysis) -> Bool {
        switch statement.kind {
        case .variableDeclaration:
            return statement.children(.patternBinding).allSatisfy { $0.initialValue.map(makesButton) == true }
        case .ifExpression, .codeBlock:
            let branches =
                statement.kind == .codeBlock
                ? Array(statement.children)
                : statement.children.filter { [.codeBlock, .ifExpression].contains($0.kind) }
            return !branches.isEmpty && branches.allSatisfy { isSetup($0, analysis: analysis) }
        case .sequence, .call:
            guard let target = statement.kind == .call ? statement : statement.firstChild,
                statement.kind == .call || target.isAssignmentTarget,
                case let root = target.chainRoot, root != target
            else { return false }
            if let local = analysis.model.local(readBy: root) {
                return local.binding?.value.map(makesButton) == true
            }
            return (root.kind == .selfExpression ? root.suffix : root)?.name == "navigationItem"
        default: return false
        }
    }
}
