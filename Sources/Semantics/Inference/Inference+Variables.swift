import Syntax

/// The types of variables, from their annotations, their values and the patterns around them.
extension Inference {
    /// The type of a property, a local or a parameter, given its bound name.
    func type(ofVariable name: Node) -> SwiftType {
        type(.variable, of: name) {
            let type = type(ofPattern: name)
            return name.declaresWeakVariable && !type.isImplicitlyUnwrapped ? type.flatOptional : type
        }
    }

    /// The type of the value that a pattern, or a part of one, is matched with.
    func type(ofPattern node: Node) -> SwiftType {
        guard let owner = node.parent else { return .unknown }
        let written = owner.annotatedType.map(type(written:))
        switch owner.kind {
        case .patternBinding, .capture, .matchingCondition:
            let value = owner.initialValue ?? (owner.kind == .capture ? node : nil)
            guard written?.isComplete != true else { return written ?? .unknown }
            // In `var a, b: Int`, the last annotation is of all.
            guard let value else { return written ?? owner.nextSibling?.firstChild.map(type(ofPattern:)) ?? .unknown }
            return written.map { $0.completed(by: type(of: value)) } ?? ownType(of: value).plain
        case .optionalBinding:
            guard written?.isComplete != true else { return written ?? .unknown }
            let value = ownType(of: owner.initialValue ?? node)
            return (written ?? .unknown).completed(
                by: value.wrapped ?? (value.mayBeOptional ? value.certain : .unknown))
        case .parameter: return written ?? type(ofUntypedParameter: owner)
        case .forStatement:
            guard let source = owner.children.dropFirst().first(where: { $0.kind != .typeAnnotation }) else {
                return .unknown
            }
            return written ?? memberType(named: "Element", of: unwrappingImplicitly(ownType(of: source)), at: node)
                ?? .unknown
        case .switchCase:
            return owner.ancestors.first { $0.kind == .switchExpression }?.firstChild.map(ownType)?.plain ?? .unknown
        case .catchClause: return type(caughtBy: owner)
        case .bindingPattern: return type(ofPattern: owner)
        case .optionalChain: return type(ofPattern: owner).wrapped ?? .unknown
        case .sequence:
            guard node.nextSibling?.kind == .cast else { return type(ofPattern: owner) }
            return node.nextSibling?.type.map(type(written:)) ?? .unknown
        case .argument: return type(ofElement: owner)
        default: return .unknown
        }
    }

    /// An element of a tuple's pattern, or of a case's.
    private func type(ofElement argument: Node) -> SwiftType {
        guard let list = argument.parent, case let all = list.arguments, let index = all.firstIndex(of: argument) else {
            return .unknown
        }
        var whole = type(ofPattern: list)
        if list.kind == .call, let callee = list.base, let name = callee.name {
            if name == "some", let held = whole.wrapped {
                whole = held
            } else {
                // An error's case names its own type.
                let named = callee.base.flatMap(type(referencedBy:))
                let subject = named.map { $0.completed(by: whole.nonOptional) } ?? whole.nonOptional
                let found = values(named: name, of: subject, isStatic: true, at: list).filter {
                    $0.node.kind == .enumCaseElement
                }
                guard found.count == 1, let values = overload(of: found[0], at: list)?.parameters else {
                    return .unknown
                }
                whole =
                    values.count == 1
                    ? values[0].type : SwiftType(.tuple(values.map { .init(label: $0.shape.label, type: $0.type) }))
            }
        }
        guard all.count > 1 else { return whole }
        guard case .tuple(let elements) = whole.nonOptional.form, elements.count == all.count else { return .unknown }
        return elements[index].type
    }

    private func type(ofUntypedParameter parameter: Node) -> SwiftType {
        guard let owner = parameter.parent?.parent else { return .unknown }
        return owner.kind == .closure ? type(ofParameterAt: parameter.position, of: owner) : type(accessedBy: owner)
    }

    /// The type of `$0`, `newValue`, `oldValue` or `error`.
    func type(ofImplicit name: String, at node: Node) -> SwiftType {
        if let declarer = Scopes.implicitDeclarer(of: name, at: node) {
            return declarer.kind == .catchClause ? type(caughtBy: declarer) : type(accessedBy: declarer)
        }
        guard let index = Int(name.dropFirst()), let closure = node.ancestors.first(where: { $0.kind == .closure })
        else { return .unknown }
        return type(ofParameterAt: index, of: closure)
    }

    private func type(accessedBy accessor: Node) -> SwiftType {
        guard let owner = accessor.parent?.parent else { return .unknown }
        return owner.child(.boundName).map(type(ofVariable:)) ?? owner.annotatedType.map(type(written:)) ?? .unknown
    }

    /// Any error, unless a typed `throws` may narrow it.
    private func type(caughtBy clause: Node) -> SwiftType {
        guard let statement = clause.parent, let body = statement.child(.codeBlock) else { return .unknown }
        let tried = body.subtree.filter { $0.kind == .effectExpression }.flatMap(\.subtree).filter { $0.kind == .call }
        let callees = tried.flatMap(resolve).compactMap(\.declaration)
        return ([statement] + callees).allSatisfy { $0.child(.tupleType) == nil } ? .system("Error") : .unknown
    }

    // MARK: Closures

    private func type(ofParameterAt index: Int, of closure: Node) -> SwiftType {
        guard var given = expectedType(of: closure)?.nonOptional.signature?.parameters else { return .unknown }
        let count = closure.closureParameterCount
        if given.count == 1, count > 1, case .tuple(let elements) = given[0].form { given = elements.map(\.type) }
        return given.count == count && index < count ? given[index] : .unknown
    }

    func type(ofClosure closure: Node) -> SwiftType {
        let parameters = (0..<closure.closureParameterCount).map { index in
            closure.parameters.dropFirst(index).first?.annotatedType.map(type(written:))
                ?? type(ofParameterAt: index, of: closure)
        }
        let own =
            closure.body.map { $0.subtree.filter { $0.ancestors.first(where: \.kind.givesValue) == closure } } ?? []
        let isCaught: (Node) -> Bool = {
            $0.ancestors.prefix { $0 != closure }.contains { $0.child(.catchClause) != nil }
        }
        let canThrow = own.contains { node in
            (node.kind == .throwStatement || node.tryMarker == .plain)
                && !isCaught(node)
        }
        let traits = SwiftType.Traits(
            isAsync: closure.hasEffect(.async)
                || own.contains { $0.kind == .effectExpression && $0.firstToken.keyword == .await },
            canThrow: closure.hasEffect(.throws) || canThrow)
        return SwiftType(.function(parameters, result(ofClosure: closure), traits))
    }

    /// What a closure returns, by its signature or its body.
    func result(ofClosure closure: Node) -> SwiftType {
        if let written = closure.annotatedType { return type(written: written) }
        guard let body = closure.body else { return .unknown }
        if let value = body.soleStatement, value.isExpression {
            return join([Operation(value)], at: closure)
        }
        let exits = body.subtree.filter {
            $0.kind == .returnStatement && $0.ancestors.first(where: \.kind.givesValue) == closure
        }
        let values = exits.compactMap(\.firstChild)
        return values.isEmpty ? .void : join(values.map(Operation.init), at: closure)
    }
}

extension Node {
    /// Whether this is the whole pattern of a `case`, or a part of one that holds others.
    package var isPattern: Bool {
        guard let parent else { return false }
        switch parent.kind {
        case .switchCase, .catchClause: return kind != .whereClause && kind != .codeBlock
        case .matchingCondition: return parent.firstChild == self
        case .bindingPattern: return true
        case .argument:
            return parent.parent.map { $0.suffix?.kind == .optionalChain ? $0.chainEnd : $0 }?.isPattern == true
        default: return false
        }
    }

    /// Whether this statement has a value.
    fileprivate var isExpression: Bool {
        if kind == .ifExpression || kind == .switchExpression {
            return branchValues?.allSatisfy(\.isExpression) == true
        }
        return kind.rawValue >= NodeKind.identifier.rawValue && kind != .error
    }
}
