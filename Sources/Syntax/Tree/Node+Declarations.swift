/// Views of declarations. Each answers with nothing for a node of another kind.
extension Node {
    /// The index of the token that holds this node's name.
    private var nameTokenIndex: Int? {
        switch kind {
        case .name, .boundName, .identifier, .namedType, .modifier, .selfExpression, .macroExpansion:
            tokenIndices.first
        case .memberAccess, .implicitMember: tokenIndices.last
        case .memberType: firstChild.map { $0.tokenIndices.upperBound + 1 }
        case .attribute: tokenIndices.dropFirst().first
        case .parameter, .patternBinding, .optionalBinding, .capture: child(.boundName)?.tokenIndices.first
        default: child(.name)?.tokenIndices.first
        }
    }

    /// The name that this node declares or refers to, without backticks.
    package var name: String? { nameTokenIndex.map(tree.word) }

    package var nameRange: Range<Int>? { nameTokenIndex.map { tree.tokens[$0].range } }

    package var attributes: [Node] { children(.attribute) }
    package var modifiers: [Node] { children(.modifier) }

    package func hasAttribute(_ name: String) -> Bool {
        mayHold(.attribute) && children.contains { $0.kind == .attribute && $0.name == name }
    }

    /// The modifier with that keyword. `private(set)` is not `private`.
    package func modifier(_ keyword: Keyword) -> Node? {
        children(.modifier).first { $0.firstToken.keyword == keyword && !$0.limitsSetter }
    }

    package func hasModifier(_ keyword: Keyword) -> Bool { modifier(keyword) != nil }

    /// Whether this is a modifier such as `private(set)`.
    package var limitsSetter: Bool {
        tokenIndices.count == 4 && tree.tokens[tokenIndices.lowerBound + 2].keyword == .set
    }

    /// The keyword after a declaration's attributes and modifiers.
    package var introducer: Token {
        let prefix = children.prefix { $0.kind == .attribute || $0.kind == .modifier || $0.kind == .conditionalBlock }
        return tree.tokens[prefix.last?.tokenIndices.upperBound ?? tokenIndices.lowerBound]
    }

    /// What a file, a type, an extension or a code block holds, with each branch of `#if` spliced in.
    package var items: [Node] {
        (child(.memberBlock) ?? self).children.flatMap { child -> [Node] in
            switch child.kind {
            case .conditionalBlock: child.children.flatMap(\.items)
            case .directiveCondition: []
            default: [child]
            }
        }
    }

    /// The types after a declaration's colon, as they are written.
    package var inheritedTypes: [Node] { child(.inheritanceClause)?.children.filter(\.kind.isType) ?? [] }

    /// The type that an extension extends, an alias stands for, or a cast or a clause names.
    package var type: Node? { children.first(where: \.kind.isType) }

    /// The written type of a binding or parameter, or the written result of a function or closure.
    package var annotatedType: Node? { (child(.typeAnnotation) ?? child(.returnClause))?.type }

    /// The value after `=` in a binding, a parameter or a capture.
    package var initialValue: Node? { child(.initializerClause)?.firstChild }

    package var body: Node? { child(.codeBlock) }

    package var parameters: [Node] { child(.parameterClause)?.children(.parameter) ?? [] }

    /// The label of a parameter or an argument, or nil for none.
    package var label: String? {
        switch kind {
        case .parameter:
            (child(.name) ?? child(.boundName)).flatMap { $0.firstToken.keyword == .wildcard ? nil : $0.name }
        case .argument, .trailingClosure:
            firstChild?.tokenIndices.lowerBound == tokenIndices.lowerBound || firstToken.keyword == .wildcard
                ? nil : tree.word(at: tokenIndices.lowerBound)
        default: nil
        }
    }

    /// A function's name with its labels, such as `tableView(_:cellForRowAt:)`.
    package var fullName: String { "\(name ?? "")(\(parameters.map { "\($0.label ?? "_"):" }.joined()))" }

    /// Whether a function's signature has that effect.
    package func hasEffect(_ keyword: Keyword) -> Bool {
        guard let start = child(.parameterClause)?.tokenIndices.upperBound else { return false }
        let end = (child(.returnClause) ?? body)?.tokenIndices.lowerBound ?? tokenIndices.upperBound
        return tree.tokens[start..<max(start, end)].contains { $0.keyword == keyword }
    }

    /// A binding's explicit accessor.
    package func accessor(_ keyword: Keyword) -> Node? {
        child(.accessorBlock)?.children.first { $0.child(.name)?.firstToken.keyword == keyword }
    }

    /// The name of a named type with its qualifiers and without generic arguments, such as `Outer.Inner`.
    package var qualifiedName: String? {
        switch kind {
        case .namedType, .identifier: name
        case .memberType, .memberAccess: firstChild?.qualifiedName.flatMap { base in name.map { "\(base).\($0)" } }
        case .qualifiedType, .specialization: firstChild?.qualifiedName
        default: nil
        }
    }

    /// The words before a type, such as `inout`, `some` and the `escaping` of `@escaping`.
    package var qualifiers: [String] {
        guard kind == .qualifiedType, let inner = firstChild else { return [] }
        return (tokenIndices.lowerBound..<inner.tokenIndices.lowerBound).filter { tree.tokens[$0].isWord }.map(
            tree.word)
            + inner.qualifiers
    }

    package var isFunctionType: Bool {
        kind == .functionType || (kind == .qualifiedType && firstChild?.isFunctionType == true)
    }

    /// Whether this type ends in `...`.
    package var isVariadic: Bool { kind == .qualifiedType && lastToken.isPiece(".") }

    /// The label of this element of a tuple's type.
    package var tupleLabel: String? {
        let start = tokenIndices.lowerBound
        guard parent?.kind == .tupleType, tree.tokens[start - 1].kind == .colon else { return nil }
        let label =
            tree.tokens[start - 3].isWord && start - 3 > parent?.tokenIndices.lowerBound ?? 0 ? start - 3 : start - 2
        return tree.tokens[label].keyword == .wildcard ? nil : tree.word(at: label)
    }

    /// The two sides of each requirement in a declaration's `where` clause.
    package var genericRequirements: [(subject: Node, bound: Node, isSameType: Bool)] {
        let sides = child(.whereClause)?.children.filter(\.kind.isType) ?? []
        return stride(from: 1, to: sides.count, by: 2).map {
            (sides[$0 - 1], sides[$0], tree.tokens[sides[$0 - 1].tokenIndices.upperBound].kind != .colon)
        }
    }

    /// The operator that this function implements.
    package var operatorSign: String? {
        kind == .functionDeclaration
            ? child(.name).flatMap { $0.firstToken.kind == .operatorPiece ? $0.text : nil } : nil
    }

    /// Whether this is `init?` or `init!`.
    package var isFailable: Bool {
        kind == .initializerDeclaration
            && child(.name).map { tree.tokens[$0.tokenIndices.upperBound] }.map { $0.isPiece("?") || $0.isPiece("!") }
                == true
    }

    /// The names in a type such as `A & B.C`, or the one name of a named type.
    package var composedNames: [String] {
        switch kind {
        case .compositionType, .qualifiedType: children.flatMap(\.composedNames)
        case .tupleType where firstChild == lastChild: firstChild?.composedNames ?? []
        default: qualifiedName.map { [$0] } ?? []
        }
    }

    /// The names that a declaration introduces: a variable declaration or an enumeration's `case` can have several.
    package var declaredNames: [String] {
        switch kind {
        case .variableDeclaration:
            children(.patternBinding).compactMap(\.firstChild).flatMap { pattern in
                pattern.subtree.filter { $0.kind == .boundName }.compactMap(\.name)
            }
        case .enumCaseDeclaration: children(.enumCaseElement).compactMap(\.name)
        default: kind.isDeclaration ? name.map { [$0] } ?? [] : []
        }
    }

    /// What the generic parameter of that name must conform to here, or nil if there is no such parameter.
    package func genericBounds(of name: String) -> [Node]? {
        for declaration in ancestors where declaration.kind.isDeclaration {
            guard let parameter = declaration.child(.genericParameterClause)?.children.first(where: { $0.name == name })
            else { continue }
            let bounds = declaration.genericRequirements.filter { $0.subject.text == name }.map(\.bound)
            return ([parameter.type].compactMap { $0 } + bounds).filter { !$0.composedNames.contains(name) }
        }
        return nil
    }

    /// The type or extension whose member this node is, or lies in.
    package var enclosingType: Node? { ancestors.first { $0.kind == .memberBlock }?.parent }

    /// The components of the enclosing type's qualified name.
    package var enclosingTypeNames: [String] {
        guard let type = enclosingType else { return [] }
        let name = type.kind == .extensionDeclaration ? type.type?.qualifiedName : type.name
        return type.enclosingTypeNames + (name ?? "").split(separator: ".").map(String.init)
    }

    /// Whether this stands inside a function, an accessor or a closure.
    package var isLocal: Bool { ancestors.contains { $0.kind == .codeBlock } }

    /// The modifier that sets this declaration's access, if it has one.
    package var accessModifier: Node? {
        children.first { child in
            child.kind == .modifier && !child.limitsSetter
                && [.private, .fileprivate, .internal, .package, .public, .open].contains(child.firstToken.keyword)
        }
    }

    /// Whether other modules can see this declaration, if they can see its type.
    package var isExported: Bool {
        let container = enclosingType
        guard kind != .enumCaseDeclaration, container?.kind != .protocolDeclaration else {
            return container?.isExported ?? false
        }
        let modifier = accessModifier ?? (container?.kind == .extensionDeclaration ? container?.accessModifier : nil)
        return [.public, .open, .package].contains(modifier?.firstToken.keyword)
    }

    /// Whether this declaration's own modifier, or its extension's, hides it from other files.
    package var isFilePrivate: Bool {
        if let container = enclosingType, container.kind == .extensionDeclaration, container.isFilePrivate {
            return true
        }
        return hasModifier(.private) || hasModifier(.fileprivate)
    }

    /// The condition of each `#if` around this node, outermost first. Each includes that earlier branches failed.
    package var compilationConditions: [String] {
        ancestors.filter { $0.kind == .conditionalClause }.reversed().map { clause in
            func operand(_ condition: String) -> String { condition.contains(" ") ? "(\(condition))" : condition }
            let earlier = clause.parent?.children.prefix { $0 != clause }.compactMap { $0.child(.directiveCondition) }
            let failed = (earlier ?? []).map { "!" + operand($0.text) }
            guard let own = clause.child(.directiveCondition)?.text else { return failed.joined(separator: " && ") }
            return (failed + [failed.isEmpty ? own : operand(own)]).joined(separator: " && ")
        }
    }
}
