/// What declares one variable: a property's or a local's binding, a condition, a capture or a parameter.
package struct Binding: Sendable {
    package let node: Node

    /// The node that has the attributes and modifiers.
    package var declaration: Node { node.kind == .patternBinding ? node.parent ?? node : node }
    package var value: Node? { node.initialValue }
    package var isWeak: Bool { declaration.hasModifier(.weak) }
    /// Whether it keeps an object alive.
    package var isStrong: Bool { !isWeak && !declaration.hasModifier(.unowned) }
}

extension Node {
    package var asBinding: Binding? {
        [.patternBinding, .optionalBinding, .capture, .parameter].contains(kind) ? Binding(node: self) : nil
    }

    /// The binding of which this is the name.
    package var binding: Binding? { kind == .boundName ? parent?.asBinding : nil }

    /// The binding of which this is the value.
    package var initializedBinding: Binding? { parent?.kind == .initializerClause ? parent?.parent?.asBinding : nil }
}
