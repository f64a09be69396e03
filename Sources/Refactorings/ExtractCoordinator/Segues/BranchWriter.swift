import Controllers
import Editing
import SourceText
import Syntax

/// Lays out the steps of a segue's branch at another place, and loses none of its comments.
struct BranchWriter {
    /// The changes to the names in the branch.
    let edits: [TextEdit]
    /// The comments that are still to be written, in order.
    var comments: [Comment]
    let style: TextStyle
    let graph: MemberGraph

    mutating func lines(for steps: [Preparation.Step], at indentation: String) throws(Refusal) -> [String] {
        var result: [String] = []
        for step in steps {
            switch step {
            case .statement(let node):
                result += commentLines(before: node.range.lowerBound, at: indentation)
                result.append(
                    indentation + (try text(of: node, through: node.endWithTrailingComments, at: indentation)))
            case .assertion(let conditions, let failure):
                result += commentLines(before: conditions.first?.range.lowerBound ?? 0, at: indentation)
                let head = try list(conditions, at: indentation)
                result.append("\(indentation)guard \(head) else \(try text(of: failure, at: indentation))")
            case .branch(let conditions, let then, let otherwise):
                result += commentLines(before: conditions.first?.range.lowerBound ?? 0, at: indentation)
                result.append("\(indentation)if \(try list(conditions, at: indentation)) {")
                result += try lines(for: then, at: indentation + style.indentation)
                if !otherwise.isEmpty {
                    result +=
                        [indentation + "} else {"] + (try lines(for: otherwise, at: indentation + style.indentation))
                }
                result.append(indentation + "}")
            }
        }
        return result
    }

    private mutating func list(_ conditions: [Node], at indentation: String) throws(Refusal) -> String {
        var texts: [String] = []
        for condition in conditions { texts.append(try text(of: condition, at: indentation)) }
        return texts.joined(separator: ", ")
    }

    private mutating func text(of node: Node, through end: Int? = nil, at indentation: String) throws(Refusal) -> String
    {
        let range = node.range.lowerBound..<(end ?? node.range.upperBound)
        comments.removeAll { range.contains($0.range.lowerBound) }
        let inside = edits.filter { range.lowerBound <= $0.range.lowerBound && $0.range.upperBound <= range.upperBound }
        let shifts = node.reindenting(range, from: node.indentation, to: indentation)
        guard let bytes = try? node.tree.text.bytes(in: range, applying: shifts + inside) else {
            throw Refusal.inseparable(node, in: graph)
        }
        return String(decoding: bytes, as: UTF8.self)
    }

    mutating func commentLines(before offset: Int, at indentation: String) -> [String] {
        let due = comments.prefix { $0.range.lowerBound < offset }
        comments.removeFirst(due.count)
        return due.map { indentation + $0.text }
    }
}
