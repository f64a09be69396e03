/// A call, by its parts.
package struct Call: Sendable {
    package let node: Node
    package let callee: Node

    /// The `table` of `table.reloadData()`, with any `?` or `!` after it.
    package var receiver: Node? { callee.base }
    /// The arguments without their labels, trailing closures too.
    package var values: [Node] { node.arguments.compactMap(\.firstChild) }

    package func value(labeled label: String) -> Node? { node.arguments.first { $0.label == label }?.firstChild }
}

extension Node {
    package var asCall: Call? { kind == .call ? base.map { Call(node: self, callee: $0) } : nil }
}
