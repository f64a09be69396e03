import Editing
import SourceText
import Syntax

/// Takes out of `prepare(for:sender:)` what only one segue runs, or the whole method if that is all that it does.
struct BranchRemoval {
    private let method: Node
    /// The segue's path for each call that performs it.
    private let own: [Preparation]
    /// The paths of the other segues that can still happen.
    private let others: [Preparation]
    private var edits: [TextEdit] = []
    /// The bytes that go, with their comments.
    private var gaps: [Range<Int>] = []

    init(from method: Node, own: [Preparation], others: [Preparation]) {
        (self.method, self.own, self.others) = (method, own, others)
        guard let body = method.body, body.children.contains(where: isBranch) else { return }
        if others.allSatisfy(\.work.isEmpty), !servesOthers(body) { delete(method) } else { remove(from: body) }
    }

    /// Code of the segue that has to stay, since other segues run it too.
    var sharedCode: Node? {
        own.flatMap(\.work).first { node in
            !gaps.contains { $0.contains(node.range.lowerBound) }
                || others.flatMap(\.work).contains { $0.contains(node) || node.contains($0) }
        }
    }

    /// The comments in what goes, in order.
    var comments: [Comment] {
        let tokens = method.tokenIndices
        return (tokens.lowerBound...tokens.upperBound).flatMap(method.tree.comments(beforeToken:)).filter { comment in
            gaps.contains { $0.contains(comment.range.lowerBound) }
        }
    }

    func removes(_ node: Node) -> Bool {
        node.tree === method.tree && gaps.contains { $0.contains(node.range.lowerBound) }
    }

    func write(into builder: inout EditBuilder) {
        for edit in edits { builder.replace(edit.range, near: method, with: edit.replacement) }
    }

    // MARK: Whose code is it?

    private func isOwn(_ node: Node) -> Bool { own.contains { $0.reaches(node) } }

    private func isExclusive(_ node: Node) -> Bool {
        isOwn(node) && !others.contains { $0.reaches(node) } && !servesOthers(node)
    }

    /// Whether the segue does something in this statement, or enters a block of it.
    private func isBranch(_ statement: Node) -> Bool {
        own.contains { path in
            path.work.contains(where: statement.contains)
                || path.visited.contains { $0.kind == .codeBlock && statement.contains($0) && !$0.isFallback }
        }
    }

    /// Whether it holds code that is written for another segue, even one that nothing performs.
    private func servesOthers(_ node: Node) -> Bool {
        node.subtree.contains { statement in
            statement.parent?.kind == .codeBlock && statement != node && !isOwn(statement)
                && statement.kind != .returnStatement && statement.kind != .jumpStatement
                && !statement.ancestors.contains { node.contains($0) && $0.isFallback }
        }
    }

    // MARK: Deleting

    private mutating func remove(from block: Node) {
        var leaving: [Node] = []
        var isLast = true
        for statement in block.children.reversed() {
            let isIdleGuard =
                statement.kind == .guardStatement && block == method.body && !leaving.isEmpty
                && !others.contains { $0.work.contains(where: statement.contains) }
            let isSupport = isLast && !statement.preparesInSuperclass && (isExclusive(statement) || isIdleGuard)
            if isSupport || (isExclusive(statement) && isBranch(statement) && statement.kind != .guardStatement)
                || isSoleClause(statement)
            {
                leaving.append(statement)
                continue
            }
            isLast = false
            if isOwn(statement) { removeClause(from: statement) }
        }
        // Neighbors go as one, or each would claim the blank lines between them.
        for last in leaving where last.nextSibling.map(leaving.contains) != true {
            let run = sequence(first: last, next: \.previousSibling).prefix(while: leaving.contains)
            delete(Array(run).last ?? last, through: last)
        }
    }

    private func isSoleClause(_ statement: Node) -> Bool {
        statement.kind == .ifExpression && statement.body == statement.lastChild
            && statement.body.map(isExclusive) == true
    }

    private mutating func removeClause(from statement: Node) {
        let blocks =
            switch statement.kind {
            case .ifExpression:
                sequence(first: statement) { $0.lastChild?.kind == .ifExpression ? $0.lastChild : nil }
                    .flatMap { $0.children(.codeBlock) }
            case .switchExpression: statement.children(.switchCase).compactMap(\.body)
            default: [Node]()
            }
        let taken = blocks.filter(isOwn)
        guard taken.count == 1, let block = taken.first, let clause = block.parent else { return }
        guard isExclusive(block), clause.kind != .switchCase || !block.isFallback else { return remove(from: block) }
        if clause.kind == .switchCase { return delete(clause) }
        let isElseIf = clause != statement
        if let previous = block.previousSibling, block.isFallback {
            cut(previous.range.upperBound..<block.range.upperBound)
        } else if let next = block.nextSibling {
            guard isElseIf || next.kind == .ifExpression else { return replace(statement, withContentsOf: next) }
            cut(clause.range.lowerBound..<next.range.lowerBound)
        } else if let previous = clause.previousSibling, isElseIf {
            cut(previous.range.upperBound..<clause.range.upperBound)
        }
    }

    /// What was the `else` now runs for every segue.
    private mutating func replace(_ statement: Node, withContentsOf block: Node) {
        guard let first = block.firstChild, let last = block.lastChild else { return delete(statement) }
        let declared = block.children.flatMap(\.declaredNames)
        let isHarmless = statement.parent?.children.allSatisfy { other in
            other == statement || !declared.contains { other.spells(variable: $0) }
        }
        let kept = (first.leadingComments.first?.range ?? first.range).lowerBound..<last.endWithTrailingComments
        let shifts = block.reindenting(kept, from: first.indentation, to: statement.indentation)
        guard isHarmless == true, statement.nextSibling == nil || block.child(.deferStatement) == nil else { return }
        cut(statement.range.lowerBound..<kept.lowerBound)
        edits += shifts
        cut(kept.upperBound..<statement.range.upperBound)
    }

    private mutating func cut(_ range: Range<Int>) {
        gaps.append(range)
        edits.append(TextEdit(deleting: range))
    }

    /// Deletes whole lines, with the comments right above them but for a heading.
    private mutating func delete(_ first: Node, through last: Node? = nil) {
        let text = first.tree.text
        var start = first.range.lowerBound
        for comment in first.leadingComments.reversed() {
            guard text.line(at: start) - text.line(at: comment.range.upperBound) <= 1, !comment.text.contains("MARK")
            else { break }
            start = comment.range.lowerBound
        }
        let range = start..<(last ?? first).endWithTrailingComments
        gaps.append(range)
        edits.append(TextEdit(deleting: Departure.lines(around: range, in: text)))
    }
}

extension Node {
    /// Whether this is the block of an `else` or a `default`.
    fileprivate var isFallback: Bool {
        guard kind == .codeBlock, let parent else { return false }
        return parent.kind == .guardStatement || (parent.kind == .ifExpression && parent.body != self)
            || (parent.kind == .switchCase && parent.firstChild == self)
    }
}
