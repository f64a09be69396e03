import SourceText

/// A handle to a node of a tree.
package struct Node: Hashable, Sendable {
    package let tree: SyntaxTree
    let index: Int32

    private var record: SyntaxTree.Record { tree.records[Int(index)] }

    package var kind: NodeKind { record.kind }
    package var parent: Node? { node(record.parent) }
    package var firstChild: Node? { node(record.firstChild) }
    package var lastChild: Node? { record.firstChild < 0 ? nil : node(index - 1) }
    package var nextSibling: Node? { node(record.nextSibling) }

    package var previousSibling: Node? {
        node(record.firstDescendant - 1).flatMap { $0.record.nextSibling == index ? $0 : nil }
    }

    package var children: Chain { Chain(upcoming: firstChild, isUpward: false) }

    /// The enclosing nodes, nearest first.
    package var ancestors: Chain { Chain(upcoming: parent, isUpward: true) }

    /// This node and all below it, children before their parents.
    package var subtree: some RandomAccessCollection<Node> {
        (record.firstDescendant...index).lazy.map { [tree] in Node(tree: tree, index: $0) }
    }

    package func child(_ kind: NodeKind) -> Node? { mayHold(kind) ? children.first { $0.kind == kind } : nil }

    package func children(_ kind: NodeKind) -> [Node] { mayHold(kind) ? children.filter { $0.kind == kind } : [] }

    /// A block can have thousands of children, and each name in it asks its ancestors for their parts.
    func mayHold(_ kind: NodeKind) -> Bool {
        !kind.isPartOfDeclaration || (self.kind != .codeBlock && self.kind != .memberBlock && self.kind != .sourceFile)
    }

    /// Whether `other` is this node or lies below it.
    package func contains(_ other: Node) -> Bool {
        tree === other.tree && other.index >= record.firstDescendant && other.index <= index
    }

    /// The innermost node around each of this node's tokens that spells `name`.
    package func nodes(spelling name: String) -> [Node] { tree.nodes(spelling: name, inTokens: tokenIndices) }

    /// Whether this is one of the nodes, or lies below one.
    package func isWithin(_ nodes: Set<Node>) -> Bool {
        !nodes.isEmpty && (nodes.contains(self) || ancestors.contains(where: nodes.contains))
    }

    package var containsError: Bool { tree.errorIndices.contains { $0 >= record.firstDescendant && $0 <= index } }

    package var tokenIndices: Range<Int> { Int(record.firstToken)..<Int(record.endToken) }
    package var firstToken: Token { tree.tokens[Int(record.firstToken)] }
    package var lastToken: Token { tree.tokens[Int(max(record.firstToken, record.endToken - 1))] }

    /// The bytes from the first token to the last, without the comments around them.
    package var range: Range<Int> {
        let start = firstToken.range.lowerBound
        return start..<(tokenIndices.isEmpty ? start : lastToken.range.upperBound)
    }

    package var text: String { tree.text[range] }

    /// The line on which the node starts, counted from one.
    package var lineNumber: Int { tree.text.line(at: range.lowerBound) + 1 }

    package static func == (left: Node, right: Node) -> Bool { left.index == right.index && left.tree === right.tree }

    package func hash(into hasher: inout Hasher) {
        // Files of one shape have their nodes at the same indices.
        hasher.combine(ObjectIdentifier(tree))
        hasher.combine(index)
    }

    private func node(_ index: Int32) -> Node? { index < 0 ? nil : Node(tree: tree, index: index) }

    /// Siblings from left to right, or ancestors from the inside out.
    package struct Chain: Sequence, IteratorProtocol {
        fileprivate var upcoming: Node?
        fileprivate let isUpward: Bool

        package mutating func next() -> Node? {
            defer { upcoming = isUpward ? upcoming?.parent : upcoming?.nextSibling }
            return upcoming
        }
    }
}
