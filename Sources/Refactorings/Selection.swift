import Controllers
import Semantics
import SourceText
import Syntax

/// The outermost whole statements of one block that lie in a selection, and the member that holds them.
func selectedStatements(in range: Range<Int>, among members: [Member]) -> (member: Member, statements: [Node])? {
    guard !range.isEmpty, let member = members.first(where: { $0.declaration.range.overlaps(range) }) else {
        return nil
    }
    let blocks = member.node.subtree.reversed().lazy.filter { $0.kind == .codeBlock }.map { block in
        block.children.filter { range.lowerBound <= $0.range.lowerBound && $0.range.upperBound <= range.upperBound }
    }
    return blocks.filter { !$0.isEmpty }.min {
        $0[0].ancestors.count { _ in true } < $1[0].ancestors.count { _ in true }
    }
    .map { (member, $0) }
}
