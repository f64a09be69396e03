import Syntax

extension Model {
    /// The uses of a parameter or a local, given its bound name.
    package func uses(ofLocal local: Node) -> [Node] {
        guard let name = local.name else { return [] }
        let scopes = scopes(around: local)
        let root = local.ancestors.first { $0.kind.isDeclaration && !$0.isLocal } ?? local.tree.root
        return root.subtree.filter {
            $0.isVariableUse && $0.name == name && scopes.declaration(of: name, at: $0) == local
        }
    }

    /// Whether `name` would mean a parameter or a local at `place`, written or implicit.
    package func hasLocal(named name: String, at place: Node) -> Bool {
        scopes(around: place).declaration(of: name, at: place) != nil || Scopes.isImplicit(name, at: place)
    }

    /// The bound name of the parameter or local that an expression reads, if it is no more than that.
    package func local(readBy use: Node) -> Node? {
        guard use.isVariableUse, let name = use.name else { return nil }
        return scopes(around: use).declaration(of: name, at: use)
    }
}

extension Node {
    /// Whether this reads a name without a receiver, as `if let name` and `[name]` do too.
    package var isVariableUse: Bool {
        kind == .identifier
            || (kind == .boundName && [.optionalBinding, .capture].contains(parent?.kind)
                && parent?.initialValue == nil)
    }

    /// Whether this is the name in a weak capture or variable.
    package var declaresWeakVariable: Bool {
        binding?.isWeak == true
    }

    /// This expression with the `!` and the cast that follow it.
    package var withCasts: Node {
        let value = withPostfixMarks
        guard let cast = value.nextSibling, cast.kind == .cast, cast.nextSibling == nil, value.previousSibling == nil
        else { return value }
        return value.parent ?? value
    }

    /// The bound name of the local that starts with this expression's value.
    package var localHolder: Node? {
        guard let clause = withCasts.parent, clause.kind == .initializerClause, let binding = clause.parent,
            binding.isLocal, binding.kind == .patternBinding || binding.kind == .optionalBinding
        else { return nil }
        return binding.child(.boundName)
    }

    /// Whether this is the `a` of `a.b = value` or `a.b.c = value`.
    package var isReceiverOfAssignment: Bool { suffix != nil && chainEnd.isAssignmentTarget }
}
