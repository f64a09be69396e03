import Syntax

/// What a place asks of the value that stands there.
extension Inference {
    /// Nil where any type will do, as after `let x =`.
    func expectedType(of node: Node) -> SwiftType? {
        guarding(node, "expectation", or: .unknown) { workOutExpectation(of: node) }
    }

    /// The type whose member `.name` is. Unknown is nil here.
    func expectedType(ofChain member: Node) -> SwiftType? {
        expectedType(of: member.chainEnd).flatMap { $0.nonOptional.isUnknown ? nil : $0 }
    }

    private func workOutExpectation(of node: Node) -> SwiftType? {
        guard let parent = node.parent else { return nil }
        if node.suffix != nil { return nil }
        if node.isPattern { return type(ofPattern: node) }
        switch parent.kind {
        case .argument, .trailingClosure: return expectedType(ofArgument: parent)
        case .initializerClause:
            guard let written = parent.parent?.annotatedType else {
                return parent.parent?.kind == .enumCaseElement ? .unknown : nil
            }
            return type(written: written)
        case .sequence: return expectedType(of: .operand(node), in: parent)
        case .ternary: return parent.parent.flatMap { expectedType(of: Operation(node), in: $0) }
        case .effectExpression, .prefixOperation:
            return parent.text.hasPrefix("!") ? .system("Bool") : expectedType(of: parent)
        case .returnStatement: return expectedResult(around: parent)
        case .codeBlock:
            guard parent.soleStatement != nil, let owner = parent.parent else { return nil }
            let branching = owner.kind == .switchCase ? owner.parent : owner.kind == .ifExpression ? owner : nil
            if let branching { return branching.branchValues == nil ? nil : expectedType(of: branching) }
            return owner.kind.givesValue ? expectedResult(around: node) : nil
        case .arrayLiteral, .dictionaryLiteral:
            guard let whole = expectedType(of: parent)?.nonOptional, whole != .any else {
                return ownElement(at: node, of: parent)
            }
            guard parent.kind == .dictionaryLiteral else {
                return memberType(named: "Element", of: whole, at: node) ?? .unknown
            }
            return whole.isSystem("Dictionary") ? whole.arguments[node.position % 2] : .unknown
        case .ifExpression where node.kind == .ifExpression: return expectedType(of: parent)
        case .ifExpression, .guardStatement, .whileStatement, .repeatStatement, .whereClause: return .system("Bool")
        case .forStatement, .switchExpression: return nil
        default: return .unknown
        }
    }

    private func ownElement(at node: Node, of literal: Node) -> SwiftType {
        let parts = ownType(of: literal).arguments
        return parts.isEmpty ? .unknown : parts[node.position % parts.count]
    }

    private func expectedType(ofArgument argument: Node) -> SwiftType? {
        guard let owner = argument.parent else { return .unknown }
        switch owner.kind {
        case .tuple:
            guard let whole = expectedType(of: owner) else { return nil }
            guard owner.firstChild != owner.lastChild else { return whole }
            guard case .tuple(let elements) = whole.nonOptional.form, elements.count == owner.arguments.count else {
                return .unknown
            }
            return elements[argument.position].type
        case .call, .subscriptCall:
            guard let index = owner.arguments.firstIndex(of: argument) else { return .unknown }
            return resolve(owner).map { overload in
                var solution = overload.solution
                // What a call is to give can tell what its closures are given.
                if solution.variables.count > solution.bindings.count, owner.suffix == nil,
                    let result = declaredExpectation(of: owner)
                {
                    var trial = solution
                    if fit(result, to: overload.result, in: &trial, at: owner) == .exact { solution = trial }
                }
                return resolved(overload.parameters[overload.positions[index]].type, by: solution, at: owner)
            }.agreed
        case .interpolatedString: return nil
        default: return .unknown
        }
    }

    /// The type that is written for the variable or the result which takes this value.
    private func declaredExpectation(of node: Node) -> SwiftType? {
        let isDeclared =
            [.initializerClause, .returnStatement].contains(node.parent?.kind)
            && !node.ancestors.prefix { !$0.kind.isDeclaration }.contains { $0.kind == .closure }
        return isDeclared ? expectedType(of: node).flatMap { $0.isComplete ? $0 : nil } : nil
    }

    private func expectedType(of part: Operation, in sequence: Node) -> SwiftType? {
        guard let path = Operation(sequence).path(to: part), path.count > 1 else { return .unknown }
        var expected: () -> SwiftType? = { self.expectedType(of: sequence) }
        for (whole, part) in zip(path, path.dropFirst()) {
            expected = { [outer = expected] in self.expectedType(of: part, within: whole, outer: outer, at: sequence) }
        }
        return expected()
    }

    private func expectedType(of part: Operation, within whole: Operation, outer: () -> SwiftType?, at place: Node)
        -> SwiftType?
    {
        func follow(_ other: Operation) -> SwiftType? {
            other.takesTypeFromPlace ? outer() : ownType(of: other, at: place)
        }
        switch whole {
        case .operand: return outer()
        case .cast(_, let cast):
            return cast.castMarker == .plain ? cast.type.map(type(written:)) : nil
        case .ternary(let condition, let first, let second):
            guard part != condition else { return .system("Bool") }
            return outer().flatMap { $0.isUnknown ? nil : $0 } ?? follow(part == first ? second : first)
        case .binary(let left, let sign, let right):
            let other = part == left ? right : left
            switch Operation.Group(of: sign) {
            case .assignment where part == left: return nil
            case .assignment:
                guard case .operand(let target) = left else { return .unknown }
                let type = unchainedType(of: target)
                return target.kind == .wildcard ? nil : sign.text == "=" ? type : operand(beside: type, at: place)
            case .conjunction, .disjunction: return .system("Bool")
            case .coalescing: return part == left ? outer()?.flatOptional : ownType(of: left, at: place).plain
            case .comparison, .range: return other.takesTypeFromPlace ? nil : ownType(of: other, at: place)
            default:
                return other.takesTypeFromPlace ? outer() : operand(beside: ownType(of: other, at: place), at: place)
            }
        }
    }

    /// Arithmetic takes two of a kind, but `Date + 1` does not.
    private func operand(beside type: SwiftType, at place: Node) -> SwiftType {
        hasBuiltInArithmetic(type.nonOptional, at: place) ? type.nonOptional : .unknown
    }

    /// What the function, accessor or closure around a statement has to return.
    private func expectedResult(around statement: Node) -> SwiftType? {
        guard let owner = statement.ancestors.first(where: \.kind.givesValue) else { return nil }
        if let written = owner.annotatedType { return type(written: written) }
        switch owner.kind {
        case .closure:
            if let call = owner.enclosingCall { return expectedType(of: call) }
            return expectedType(of: owner).map { $0.nonOptional.signature?.result ?? .unknown }
        case .accessorBlock: return owner.parent?.annotatedType.map(type(written:)) ?? .unknown
        default: return .void
        }
    }
}

extension NodeKind {
    /// Whether a `return` in this goes no further.
    package var givesValue: Bool {
        [.closure, .functionDeclaration, .initializerDeclaration, .accessorBlock].contains(self)
    }
}

extension Node {
    /// How many siblings precede this node.
    var position: Int { parent?.children.prefix { $0 != self }.count ?? 0 }
}
