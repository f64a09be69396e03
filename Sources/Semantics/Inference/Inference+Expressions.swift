import Syntax

/// The types of expressions.
extension Inference {
    /// The type of an expression in its place.
    func type(of node: Node) -> SwiftType {
        if node.takesTypeFromPlace, node.kind != .closure, node.chainRoot.kind != .implicitMember {
            guard let expected = expectedType(of: node) else { return ownType(of: node) }
            return type(ofLiteral: node, expecting: expected)
        }
        let own = ownType(of: node)
        guard !own.isComplete, node.kind == .call, !resolve(node).isEmpty, let expected = expectedType(of: node) else {
            return own
        }
        return own.completed(by: own.wrapped == nil && !own.isUnknown ? expected.nonOptional : expected)
    }

    private func type(ofLiteral node: Node, expecting expected: SwiftType) -> SwiftType {
        if node.kind == .literal, node.firstToken.keyword == .nil {
            return expected.wrapped == nil ? .unknown : expected
        }
        let bare = expected.nonOptional
        if bare == .any || bare.declaration?.kind == .protocolDeclaration { return ownType(of: node) }
        guard node.kind == .arrayLiteral, let element = ownType(of: node).arguments.first, bare.arguments.count == 1
        else {
            return bare.isUnknown ? bare : bare.completed(by: ownType(of: node))
        }
        return bare.completed(by: bare.with(parts: [element]))
    }

    /// The type of an expression by itself. A literal has its default type.
    func ownType(of node: Node) -> SwiftType {
        let type = unchainedType(of: node)
        return sequence(first: node, next: \.base).contains { $0.kind == .optionalChain } && type.instance == nil
            ? type.flatOptional : type
    }

    /// The same without the optionality that a `?` earlier in its chain adds.
    func unchainedType(of node: Node) -> SwiftType {
        type(.expression, of: node) {
            if node.kind != .optionalChain || node.suffix?.name == "self" || node.enclosingCall != nil,
                let named = type(referencedBy: node)
            {
                return SwiftType(.metatype(named))
            }
            return workOutType(of: node)
        }
    }

    private func workOutType(of node: Node) -> SwiftType {
        switch node.kind {
        case .literal: return node.literalKind?.defaultType ?? .unknown
        case .interpolatedString: return .system("String")
        case .selfExpression: return type(ofSelfAt: node)
        case .superExpression:
            guard let own = node.enclosingType.map(selfType) else { return .unknown }
            let base = lineage(of: own, at: node).dropFirst().first ?? .unknown
            return node.isInStaticContext ? SwiftType(.metatype(base)) : base
        case .identifier, .boundName, .memberAccess, .implicitMember: return type(ofName: node)
        case .optionalChain, .forceUnwrap:
            guard let base = node.base.map(unchainedType) else { return .unknown }
            // A `!` at the end of a chain can unwrap what the chain's `?` has made optional.
            return base.wrapped ?? base.certain
        case .call, .subscriptCall: return result(of: node)
        case .compoundName:
            let named = node.base.map(candidates(for:))?.filter {
                $0.node.parameters.map(\.label) == node.compoundLabels
            }
            return (named ?? []).map { type(of: $0, at: node) }.agreed
        case .tuple:
            let elements = node.arguments.map { (label: $0.label, type: $0.firstChild.map(ownType) ?? .unknown) }
            guard elements.count != 1 else { return elements[0].type }
            return SwiftType(.tuple(elements.map { .init(label: $0.label, type: $0.type.plain) }))
        case .arrayLiteral: return .system("Array", join(node.children.map(Operation.init), at: node))
        case .dictionaryLiteral:
            let sides = [0, 1].map { side in
                join(
                    node.children.enumerated().filter { $0.offset % 2 == side }.map { Operation($0.element) }, at: node)
            }
            return .system("Dictionary", sides[0], sides[1])
        case .effectExpression:
            let type = node.firstChild.map(ownType) ?? .unknown
            return node.tryMarker == .optional ? type.flatOptional : type
        case .sequence, .prefixOperation, .postfixOperation: return type(ofOperation: node)
        case .closure: return type(ofClosure: node)
        case .ifExpression, .switchExpression: return join(node.branchValues?.map(Operation.init) ?? [], at: node)
        case .macroExpansion: return Self.macroTypes[node.name ?? ""].map { .system($0) } ?? .unknown
        default: return .unknown
        }
    }

    private static let macroTypes = [
        "#selector": "Selector", "#keyPath": "String", "#function": "String", "#file": "String", "#fileID": "String",
        "#filePath": "String", "#line": "Int", "#column": "Int", "#imageLiteral": "UIImage", "#colorLiteral": "UIColor",
    ]

    private func type(ofSelfAt node: Node) -> SwiftType {
        if let local = model.scopes(around: node).declaration(of: "self", at: node) { return type(ofVariable: local) }
        guard let own = node.enclosingType.map(selfType) else { return .unknown }
        return node.isInStaticContext ? SwiftType(.metatype(own)) : own
    }

    private func type(ofName node: Node) -> SwiftType {
        guard let name = node.name else { return .unknown }
        if let base = node.base {
            let receiver = unchainedType(of: base)
            if name == "self" {
                return receiver.isUnknown
                    ? base.qualifiedName.flatMap {
                        $0.isSpelledAsType ? SwiftType(.metatype(SwiftType(.foreign($0, [])))) : nil
                    }
                        ?? receiver : receiver
            }
            if case .tuple = unwrappingImplicitly(receiver).form {
                return type(ofProperty: name, of: unwrappingImplicitly(receiver), at: node)
            }
        } else if node.kind != .implicitMember {
            if name == "self" { return type(ofSelfAt: node) }
            if model.local(readBy: node) == nil, Scopes.isImplicit(name, at: node) {
                return type(ofImplicit: name, at: node)
            }
        }
        let found = candidates(for: node)
        if let variable = variable(among: found) { return type(of: variable, at: node) }
        if found.isEmpty, name.hasPrefix("$") { return type(ofProjection: String(name.dropFirst()), at: node) }
        return found.filter { $0.level == found.first?.level }.map { type(of: $0, at: node) }.agreed
    }

    /// The type of an instance's property, or of a tuple's element.
    func type(ofProperty name: String, of owner: SwiftType, at place: Node) -> SwiftType {
        if case .tuple(let elements) = owner.form {
            return elements.enumerated().first { $1.label == name || String($0) == name }?.element.type ?? .unknown
        }
        return variable(among: values(named: name, of: owner, isStatic: false, at: place)).map {
            type(of: $0, at: place)
        } ?? .unknown
    }

    /// The `projectedValue` of a property's wrapper.
    private func type(ofProjection name: String, at node: Node) -> SwiftType {
        guard let owner = node.base.map(unchainedType) ?? node.enclosingType.map(selfType),
            let property = variable(among: values(named: name, of: owner.nonOptional, isStatic: false, at: node)),
            let written = property.node.wholeDeclaration.attributes.compactMap(\.type).first(where: {
                $0.name?.isSpelledAsType == true
            }),
            let wrapper = type(written: written).declaration.map(declaredType), wrapper.arguments.count == 1,
            type(ofProperty: "wrappedValue", of: wrapper, at: node) == wrapper.arguments[0]
        else { return .unknown }
        let whole = wrapper.with(parts: [type(of: property, at: node).plain])
        return type(ofProperty: "projectedValue", of: whole, at: node)
    }
}

extension Node {
    /// The one expression of each branch of an `if` or a `switch` that gives a value. Branches that throw are left out.
    var branchValues: [Node]? {
        let branches = children.compactMap { child in
            child.kind == .switchCase
                ? child.body : child.kind == .codeBlock || child.kind == .ifExpression ? child : nil
        }
        guard kind == .switchExpression || branches.count == 2 else { return nil }
        var values: [Node] = []
        for branch in branches {
            guard let value = branch.kind == .ifExpression ? branch : branch.soleStatement else { return nil }
            if value.kind != .throwStatement { values.append(value) }
        }
        return values
    }

    /// The statement of a block that has just one.
    package var soleStatement: Node? { kind == .codeBlock && firstChild == lastChild ? firstChild : nil }
}
