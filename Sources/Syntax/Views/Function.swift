/// A function, a method or an initializer, by its parts.
package struct Function: Sendable {
    package let node: Node

    package var statements: [Node] { node.body.map { Array($0.children) } ?? [] }
    package var isGeneric: Bool { node.child(.genericParameterClause) != nil }
    /// Whether a call of it needs `try` or `await`.
    package var throwsOrSuspends: Bool { [.async, .throws, .rethrows].contains(where: node.hasEffect) }
}

extension Node {
    package var asFunction: Function? {
        kind == .functionDeclaration || kind == .initializerDeclaration ? Function(node: self) : nil
    }
}
