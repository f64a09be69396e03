import Syntax

/// The types of operations. Those of the standard library on its own types are built in, and others are looked up.
extension Inference {
    func type(ofOperation node: Node) -> SwiftType {
        guard node.kind == .sequence else { return type(ofUnary: node) }
        guard case let operation = Operation(node), operation != .operand(node) else { return .unknown }
        let type = ownType(of: operation, at: node)
        // A `try?` covers all that follows it.
        return node.firstChild?.tryMarker == .optional ? type.flatOptional : type
    }

    private func type(ofUnary node: Node) -> SwiftType {
        guard let operand = node.firstChild else { return .unknown }
        let isPrefix = node.kind == .prefixOperation
        let sign = node.tree.text[
            isPrefix
                ? node.range.lowerBound..<operand.range.lowerBound : operand.range.upperBound..<node.range.upperBound]
        let type = unwrappingImplicitly(ownType(of: operand))
        switch (sign, isPrefix) {
        case ("!", true): return isOverloaded(sign, for: [type], at: node) ? .unknown : .system("Bool")
        case ("&", true): return ownType(of: operand)
        case ("-", true), ("+", true), ("~", true): return type.declaration?.isInSDK == true ? type : .unknown
        case ("..<", true): return .system("PartialRangeUpTo", type)
        case ("...", _): return .system(isPrefix ? "PartialRangeThrough" : "PartialRangeFrom", type)
        default: return .unknown
        }
    }

    func ownType(of operation: Operation, at place: Node) -> SwiftType {
        switch operation {
        case .operand(let node): return ownType(of: node)
        case .ternary(_, let first, let second): return join([first, second], at: place)
        case .cast(_, let cast):
            guard cast.firstToken.keyword == .as else { return .system("Bool") }
            let type = cast.type.map(type(written:)) ?? .unknown
            return cast.castMarker == .optional ? type.optional : type
        case .binary(let left, let sign, let right):
            switch Operation.Group(of: sign) {
            case .assignment: return .void
            case .coalescing: return type(of: left, orElse: right, at: place)
            case .range:
                let bound = unwrappingImplicitly(join([left, right], at: place, unwraps: true))
                return .system(sign.text == "..." ? "ClosedRange" : "Range", bound)
            case .disjunction, .conjunction, .comparison:
                let types = [left, right].filter { !$0.takesTypeFromPlace }.map { ownType(of: $0, at: place) }
                let testsForNil = right.leaves.map(\.literalKind) == [.null]
                return !testsForNil && isOverloaded(sign.text, for: types, at: place) ? .unknown : .system("Bool")
            default: return type(of: left, sign, right, at: place)
            }
        }
    }

    /// Whether a test could give something else than a `Bool`, as those of layout and query libraries do.
    private func isOverloaded(_ sign: String, for operands: [SwiftType], at place: Node) -> Bool {
        let isDeclared = operators(sign, for: operands, at: place).contains {
            !$0.node.isInSDK && $0.node.annotatedType?.name != "Bool"
        }
        return isDeclared
            || (file(of: place).map(model.importsUnknownModule) == true
                && !operands.contains { $0.nonOptional.declaration.map { $0.kind != .classDeclaration } == true })
    }

    private func type(of value: Operation, orElse fallback: Operation, at place: Node) -> SwiftType {
        let first = ownType(of: value, at: place)
        let held = first.wrapped ?? first.certain
        guard !fallback.takesTypeFromPlace else {
            return fallback.leaves.contains { $0.literalKind == .null } ? held.flatOptional : held
        }
        let second = unwrappingImplicitly(ownType(of: fallback, at: place))
        return join(held, second, at: place)
    }

    private func type(of left: Operation, _ sign: Node, _ right: Operation, at place: Node) -> SwiftType {
        let given = [left, right].map { $0.takesTypeFromPlace ? nil : unwrappingImplicitly(ownType(of: $0, at: place)) }
        let types = given.compactMap(\.self)
        guard !types.contains(where: \.isUnknown) else { return .unknown }
        let joined =
            types.isEmpty
            ? join([left, right], at: place) : types.dropFirst().reduce(types[0]) { join($0, $1, at: place) }
        var solution = Solution(variables: [])
        let literals = [left, right].filter(\.takesTypeFromPlace).flatMap(\.leaves)
        if hasBuiltInArithmetic(joined, at: place),
            !literals.contains(where: { fit(value: $0, to: joined, in: &solution) == .impossible })
        {
            return joined
        }
        if let array = types.first, array.isSystem("Array"), sign.text == "+",
            memberType(named: "Element", of: types[types.count - 1], at: place) == array.arguments.first
        {
            return array
        }
        let results = operators(sign.text, for: types, at: place).compactMap { candidate -> SwiftType? in
            guard var overload = overload(of: candidate, at: place), overload.parameters.count == 2 else { return nil }
            let fits = zip(zip([left, right], given), overload.parameters).map { operand, parameter in
                operand.1.map { fit($0, to: parameter.type, in: &overload.solution, at: place) }
                    ?? operand.0.leaves.map { fit(value: $0, to: parameter.type, in: &overload.solution) }.max()
                    ?? .unsure
            }
            return fits.contains(.impossible) ? nil : resolved(overload.result, by: overload.solution, at: place)
        }
        return results.agreed
    }

    func hasBuiltInArithmetic(_ type: SwiftType, at place: Node) -> Bool {
        type.declaration?.isInSDK == true
            && lineage(of: type, at: place).contains {
                $0.isSystem("Numeric") || $0.isSystem("RangeReplaceableCollection")
            }
    }

    /// The declared operators of that sign which could take those operands.
    func operators(_ sign: String, for operands: [SwiftType], at place: Node) -> [Candidate] {
        let members = Set(operands.map(\.nonOptional)).flatMap { owner in
            lineage(of: owner, at: place).flatMap { type in
                parts(of: type, at: place).flatMap(\.items).filter { $0.operatorSign == sign }.map { function in
                    var bindings = bindings(of: type)
                    if let declaration = type.declaration { bindings[declaration] = owner }
                    return Candidate(node: function, bindings: bindings)
                }
            }
        }
        return members + globals(named: sign, at: place)
    }

    /// The type that several values share, as the branches of `?:` or the elements of an array do.
    func join(_ values: [Operation], at place: Node, unwraps: Bool = false) -> SwiftType {
        let typed = values.filter { !$0.takesTypeFromPlace }.map { ownType(of: $0, at: place) }
            .map { unwraps ? unwrappingImplicitly($0) : $0.plain }
        let leaves = values.filter(\.takesTypeFromPlace).flatMap(\.leaves)
        let isOptional = leaves.contains { $0.literalKind == .null }
        let others = leaves.filter { $0.literalKind != .null }
        guard let first = typed.first else {
            let named = others.filter {
                $0.chainRoot.kind != .implicitMember && $0.kind != .keyPath && $0.kind != .closure
            }
            guard named.count == others.count, !named.isEmpty else { return .unknown }
            let types = named.map(ownType)
            let isReal = Set(named.map(\.literalKind)) == [.integer, .float]
            let type = isReal ? .system("Double") : types.dropFirst().reduce(types[0]) { join($0, $1, at: place) }
            return isOptional ? type.optional : type
        }
        let type = typed.dropFirst().reduce(first) { join($0, $1, at: place) }
        var solution = Solution(variables: [])
        guard !others.contains(where: { $0.kind != .closure && fit(value: $0, to: type, in: &solution) == .impossible })
        else {
            return .unknown
        }
        return isOptional ? type.flatOptional : type
    }

    func join(_ first: SwiftType, _ second: SwiftType, at place: Node) -> SwiftType {
        guard !first.isUnknown, !second.isUnknown else { return .unknown }
        if first == second { return second.mayBeOptional ? second : first }
        if first.wrapped != nil || second.wrapped != nil {
            return join(first.wrapped ?? first.certain, second.wrapped ?? second.certain, at: place).optional
        }
        if [first, second].allSatisfy({ $0.isSystem("CGFloat") || $0.isSystem("Double") }) { return .system("Double") }
        guard [first, second].allSatisfy({ $0.isComplete && $0.declaration != nil }) else { return .unknown }
        let above = lineage(of: second, at: place)
        if above.contains(first) { return first }
        return lineage(of: first, at: place).first {
            above.contains($0) && ($0 == second || $0.declaration?.kind == .classDeclaration)
        } ?? .unknown
    }

    func unwrappingImplicitly(_ type: SwiftType) -> SwiftType {
        type.isImplicitlyUnwrapped ? type.wrapped ?? type : type.certain
    }
}
