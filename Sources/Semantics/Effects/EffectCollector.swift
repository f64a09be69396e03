import Syntax

/// Gathers what code does itself, and lists what it calls.
struct EffectCollector {
    let model: Model
    /// The code whose locals, and the objects that it makes for them, nothing else can see.
    let scope: [Node]
    var effects = Effects()

    /// Each expression gets an inference of its own, since that bounds its work.
    var inference: Inference { Inference(model) }

    func owns(_ node: Node) -> Bool { scope.contains { $0.contains(node) } }

    mutating func run(_ nodes: some Sequence<Node>) {
        for node in nodes where !effects.traits.contains(.unknown) { run(node) }
    }

    mutating func run(_ node: Node) {
        switch node.kind {
        case .closure:
            // Making it evaluates only its capture list.
            for capture in node.child(.captureList)?.children(.capture) ?? [] { runValue(of: capture) }
        case .optionalBinding: runValue(of: node)
        case .variableDeclaration:
            guard !node.hasModifier(.lazy) else { return }
            if node.hasModifier(.async) || !node.attributes.isEmpty { effects.traits.insert(.unknown) }
            run(node.children(.patternBinding).compactMap(\.initialValue))
        case .identifier, .memberAccess, .implicitMember: read(node)
        case .call, .subscriptCall: call(node)
        case .sequence: operate(node)
        case .prefixOperation where node.isInoutArgument:
            run(node.children)
            for target in node.children { write(target) }
        case .prefixOperation, .postfixOperation:
            if inference.ownType(of: node).isUnknown,
                node.kind == .postfixOperation || !["!", "-"].contains(node.text.first)
            {
                effects.traits.insert(.unknown)
            }
            run(node.children)
        case .interpolatedString:
            for value in node.arguments.compactMap(\.firstChild) { describe(value) }
        case .macroExpansion:
            if inference.ownType(of: node).isUnknown, !["#warning", "#error"].contains(node.name) {
                effects.traits.insert(.unknown)
            }
        case .keyPath, .typeExpression, .attribute, .directiveCondition: break
        default:
            guard !node.kind.isDeclaration, !node.kind.isType else { return }
            effects.traits.formUnion(node.ownTraits)
            run(node.children)
        }
    }

    private mutating func runValue(of binding: Node) {
        if let value = binding.initialValue { run(value) } else if let name = binding.child(.boundName) { read(name) }
    }

    private mutating func describe(_ value: Node) {
        run(value)
        let type = inference.ownType(of: value).nonOptional
        guard type.declaration?.isInSDK == false else { return }
        for property in inference.values(named: "description", of: type, isStatic: false, at: value)
        where !property.node.isInSDK {
            access(property.node, through: value, at: value, isWrite: false)
        }
    }

    private mutating func operate(_ sequence: Node) {
        let operation = Operation(sequence)
        guard operation != .operand(sequence) else {
            effects.traits.insert(.unknown)
            return
        }
        operate(operation, at: sequence)
    }

    private mutating func operate(_ operation: Operation, at place: Node) {
        switch operation {
        case .operand(let node): return run(node)
        case .cast(_, let cast): if cast.castMarker == .forced { effects.traits.insert(.traps) }
        case .ternary: break
        case .binary(let left, let sign, let right):
            if case .operand(let target) = left, Operation.Group(of: sign) == .assignment {
                write(target)
                guard sign.text != "=" else {
                    prepare(target)
                    return operate(right, at: place)
                }
            }
            let types = [left, right].filter { !$0.takesTypeFromPlace }.map { inference.ownType(of: $0, at: place) }
            effects.callees += inference.operators(sign.text, for: types, at: place).map(\.node).filter { function in
                !function.isInSDK
                    && (function.enclosingType != nil
                        || !types.allSatisfy { inference.hasBuiltInArithmetic($0, at: place) })
            }
            let isReal = types.contains { model.inherits($0.nonOptional, from: "FloatingPoint", at: place) == true }
            let divisor = right.leaves.count == 1 && right.leaves[0].kind == .literal ? right.leaves[0].text : "0"
            let divides = ["/", "%", "/=", "%="].contains(sign.text) && !isReal && divisor == "0"
            if divides || (Operation.Group(of: sign) == .range && !types.isEmpty) { effects.traits.insert(.traps) }
        }
        for operand in operation.operands { operate(operand, at: place) }
    }

    /// Evaluates what an assignment needs to find its target.
    mutating func prepare(_ target: Node) {
        if target.kind == .tuple { for element in target.arguments.compactMap(\.firstChild) { prepare(element) } }
        guard let base = target.base else { return }
        noteUnwrapping(of: base)
        run(target.kind == .subscriptCall ? [base] + target.arguments : [base])
    }

    mutating func noteUnwrapping(of base: Node) {
        guard inference.unchainedType(of: base).isImplicitlyUnwrapped, base.suffix?.kind != .optionalChain else {
            return
        }
        // An outlet, and what the system unwraps implicitly, is set once there is a view to use.
        let declaration = inference.variable(among: inference.candidates(for: base))?.node
        if declaration.map({ $0.isInSDK || $0.wholeDeclaration.hasAttribute("IBOutlet") }) != true {
            effects.traits.insert(.traps)
        }
    }
}

extension Node {
    fileprivate var isInoutArgument: Bool { firstChild?.isPassedInout == true }

    /// What this kind of node does, apart from its children.
    fileprivate var ownTraits: Effects.Traits {
        switch kind {
        case .forceUnwrap: .traps
        case .throwStatement: .canThrow
        case .effectExpression where firstToken.keyword == .await: .suspends
        case .effectExpression where firstToken.keyword == .try:
            tryMarker == .forced ? .traps : tryMarker == .optional ? [] : .canThrow
        case .forStatement:
            tree.tokens[tokenIndices.prefix(3)].contains { $0.keyword == .await } ? [.suspends, .canThrow] : []
        case .error: .unknown
        default: []
        }
    }
}
