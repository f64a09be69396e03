import Controllers
import Editing
import Moves
import Semantics
import Syntax

/// Searches a method's blocks for the computation that is most worth a function.
struct ComputationFinder {
    /// The most statements that are tried together, which keeps the search of a long method short.
    private static let longestRun = 24

    private let method: Member
    private let graph: MemberGraph
    /// Why the longest statements that lacked only a type were not taken.
    private(set) var nearMiss: Refusal?

    init(in method: Member, graph: MemberGraph) {
        self.method = method
        self.graph = graph
    }

    /// A cheap look, for whether a search is worth it.
    static func mayFind(in method: Member) -> Bool {
        method.codeLines >= 5
            && method.declaration.subtree.contains {
                [.ifExpression, .guardStatement, .switchCase, .ternary].contains($0.kind)
                    || ($0.kind == .binaryOperator && $0.text != "=")
            }
    }

    mutating func best() -> Computation? {
        let blocks = method.declaration.subtree.reversed().filter { block in
            block.kind == .codeBlock && block.enclosingType == method.part
                && block.ancestors.allSatisfy { $0.kind != .conditionalClause || !method.declaration.contains($0) }
                && (block.parent?.kind != .closure || block.firstChild != block.lastChild)
        }
        var best: Computation?
        for block in blocks {
            let statements = Array(block.children)
            let actions = statements.map(PureCode(graph: graph).actions(in:))
            for start in statements.indices {
                for end in ends(from: start, actions: actions) {
                    let run = Array(statements[start..<end])
                    guard Double(run.codeLines) > best?.worth ?? 2 else { break }
                    do {
                        let found = try Computation(
                            run, actions: Array(actions[start..<end].joined()), in: method, graph: graph)
                        if let found, found.worth > best?.worth ?? 0 { best = found }
                    } catch {
                        nearMiss = nearMiss ?? error
                    }
                }
            }
        }
        return best
    }

    /// Where a run from `start` can end, the furthest first: with the block, with its first action, or before that.
    private func ends(from start: Int, actions: [[Node]]) -> [Int] {
        let firstAction = actions[start...].firstIndex { !$0.isEmpty } ?? actions.count
        let decisions =
            actions[start...].dropLast().joined().allSatisfy { $0.nextSibling?.kind == .returnStatement }
            ? [actions.count] : []
        return (decisions + (start + 1...min(firstAction + 1, actions.count)).reversed()).uniqued().filter {
            $0 - start <= Self.longestRun
        }
    }
}
