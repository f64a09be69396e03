/// A closure, by its parts.
package struct Closure: Sendable {
    package let node: Node

    package var captures: [Binding] { node.child(.captureList)?.children.compactMap(\.asBinding) ?? [] }
    /// The entry of its capture list for `self`.
    package var selfCapture: Binding? { captures.first { $0.node.name == "self" } }
    /// Whether it says `[weak self]` or `[unowned self]`.
    package var capturesSelfWeakly: Bool { selfCapture?.isStrong == false }
}

extension Node {
    package var asClosure: Closure? { kind == .closure ? Closure(node: self) : nil }
}
