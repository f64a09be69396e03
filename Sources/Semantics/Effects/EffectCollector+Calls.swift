import Syntax

/// Calls, and the closures that they are given.
extension EffectCollector {
    mutating func call(_ call: Node) {
        guard let callee = call.base else { return }
        if callee.kind == .closure { run(callee) } else if inference.constructedType(of: callee) == nil { run(callee) }
        if call.kind == .subscriptCall || callee.kind == .identifier { noteUnwrapping(of: callee) }
        run(call.arguments)
        invoke(call, isWrite: false)
    }

    /// What a call or a subscript does once its parts are evaluated.
    mutating func invoke(_ call: Node, isWrite: Bool) {
        guard let callee = call.base else { return }
        let overloads = inference.resolve(call)
        guard callee.kind != .closure else { return effects.callees.append(callee) }
        guard !overloads.isEmpty else {
            // A pattern is matched and not called, and `type(of:)` and `[Item]()` run no code.
            let type = inference.ownType(of: call)
            let isPlain =
                call.isPattern || type.instance != nil
                || (call.arguments.isEmpty && type.declaration?.isInSDK == true
                    && model.isReference(type, at: call) == false)
            if !isPlain { effects.traits.insert(.unknown) }
            return
        }
        let made =
            call.kind == .call && callee.base?.kind != .superExpression && callee.base?.name != "self"
            ? inference.constructedType(of: callee) : nil
        if let made { construct(made, at: call) } else { noteScreen(givenBy: call, overloads: overloads) }
        let receiver = call.kind == .call ? callee.unwrapped.base : callee
        for overload in overloads {
            guard let declaration = overload.declaration, declaration.kind != .boundName,
                declaration.kind != .patternBinding
            else {
                run(function: callee.unwrapped)
                for value in call.arguments.compactMap(\.firstChild) where value.kind == .closure {
                    run(function: value)
                }
                continue
            }
            if declaration.isInSDK {
                invoke(system: declaration, on: receiver, at: call, isWrite: isWrite)
            } else {
                invoke(declaration, on: receiver, isWrite: isWrite)
            }
            if declaration.hasModifier(.mutating), let receiver { write(receiver) }
            pass(argumentsOf: call, to: overload)
        }
    }

    private mutating func construct(_ type: SwiftType, at call: Node) {
        if model.isReference(type, at: call) != false { effects.traits.insert(.allocates) }
        let lineage = inference.lineage(of: type, at: call)
        for declaration in lineage.compactMap(\.declaration) where !declaration.isInSDK {
            // What a library keeps to itself is set up too.
            if model.snapshot.dependencies.module(of: declaration) != nil { effects.traits.insert(.unknown) }
            let stored = declaration.members.filter { $0.kind == .storedProperty && !$0.isStatic && !$0.isLazy }
            effects.callees += stored.compactMap { $0.node.child(.initializerClause) }
            // An initializer can hand over to any other of its class, and calls its base's empty one unasked.
            guard declaration.kind == .classDeclaration else { continue }
            effects.callees += declaration.members.filter {
                $0.kind == .initializer && $0.node.parameters.isEmpty && declaration != type.declaration
            }.map(\.node)
            if inference.resolve(call).contains(where: { $0.declaration?.isInSDK == true }) {
                effects.callees += declaration.members.filter { $0.kind == .initializer && $0.isOverride }.map(\.node)
            }
        }
    }

    /// A factory of the app, or a storyboard, runs the coder's initializer of the class that the call's result shows.
    private mutating func noteScreen(givenBy call: Node, overloads: [Overload]) {
        guard
            overloads.contains(where: { $0.declaration.map { !$0.isInSDK || $0.marks.contains(.instantiates) } == true }
            )
        else { return }
        let cast = call.nextSibling.flatMap { $0.kind == .cast ? $0.type : nil }
        let type = (cast.map(inference.type(written:)) ?? inference.type(of: call)).nonOptional
        guard type.declaration?.isInSDK == false, model.inherits(type, from: "UIViewController", at: call) == true,
            inference.isWhollyDeclared(type, at: call)
        else { return }
        effects.traits.formUnion([.namesScreen, .allocates])
        for part in inference.lineage(of: type, at: call).flatMap({ inference.parts(of: $0, at: call) })
        where !part.isInSDK {
            for member in part.members where !member.isStatic {
                if member.kind == .storedProperty, !member.isLazy {
                    effects.callees += member.node.children(.initializerClause)
                }
                if ["init(coder:)", "awakeFromNib()"].contains(member.fullName) { effects.callees.append(member.node) }
            }
        }
    }

    private mutating func invoke(_ declaration: Node, on receiver: Node?, isWrite: Bool) {
        guard declaration.child(.parameterClause) != nil else { return }
        guard declaration.enclosingType?.kind != .protocolDeclaration else {
            effects.traits.insert(.unknown)
            return
        }
        let isDynamic =
            declaration.kind != .initializerDeclaration && !declaration.isLocal && receiver?.kind != .superExpression
        for version in [declaration] + (isDynamic ? model.overrides(of: declaration) : []) {
            effects.callees += version.kind == .subscriptDeclaration ? version.accessors(isWrite: isWrite) : [version]
        }
    }

    private mutating func invoke(system function: Node, on receiver: Node?, at call: Node, isWrite: Bool) {
        guard function.kind != .enumCaseElement, !function.kind.isNominalType else { return }
        let marks = function.marks
        guard !marks.isDisjoint(with: [.pure, .contained, .volatile, .outputs, .defers]) else {
            effects.traits.insert(.unknown)
            return
        }
        guard !marks.contains(.instantiates) else {
            effects.traits.insert(.instantiates)
            return
        }
        if marks.contains(.traps) { effects.traits.insert(.traps) }
        if marks.contains(.volatile) { effects.traits.insert(isWrite ? .writesWorld : .readsWorld) }
        // The order in which work is queued shows later.
        if marks.contains(.outputs) || (marks.contains(.defers) && call.parent?.kind == .codeBlock) {
            effects.traits.insert(.writesWorld)
        }
        let values = call.arguments.compactMap(\.firstChild).filter {
            !$0.takesTypeFromPlace || $0.kind == .arrayLiteral
        }
        .flatMap { $0.kind == .arrayLiteral ? Array($0.children) : [$0] }
        let hasReceiver = function.enclosingType != nil && !function.isStaticMember
        let objects: [Node?] = (hasReceiver ? [receiver] : []) + values
        runOverrides(namedBy: function, of: objects, at: call)
        for object in objects {
            touch(object, at: call, property: nil, isWrite: false)
            if marks.contains(.contained) || (isWrite && object == receiver) {
                touch(object, at: call, property: nil, isWrite: true)
            }
        }
        if hasReceiver, receiver?.kind != .superExpression {
            effects.callees += model.overrides(
                named: function.name ?? "", in: receiverType(receiver, at: call), at: call
            ).filter {
                $0.fullName == function.fullName
            }
        }
    }

    /// The functions that a call is given may run now, and so do the defaults of what it leaves out.
    private mutating func pass(argumentsOf call: Node, to overload: Overload) {
        for (argument, position) in zip(call.arguments, overload.positions) {
            let parameter = overload.parameters[position]
            guard let value = argument.firstChild, value.literalKind != .null,
                value.kind == .closure || parameter.type.nonOptional.signature != nil,
                !model.onlyKeeps(parameter, of: overload)
            else { continue }
            run(function: value.unwrapped)
        }
        guard overload.declaration?.isInSDK == false else { return }
        effects.callees += overload.parameters.indices.filter { !overload.positions.contains($0) }.compactMap {
            overload.parameters[$0].node?.child(.initializerClause)
        }
    }

    /// What calling the value of an expression does.
    private mutating func run(function value: Node) {
        if value.kind == .closure { return effects.callees.append(value) }
        guard value.kind != .operatorReference else { return }
        guard value.kind != .keyPath else {
            effects.traits.insert(.readsAnything)
            return
        }
        let candidates = inference.candidates(for: value.kind == .compoundName ? value.base ?? value : value).map(
            \.node)
        if candidates.isEmpty { effects.traits.insert(.unknown) }
        for declaration in candidates {
            let binding = declaration.kind == .boundName ? declaration.parent ?? declaration : declaration
            if binding.kind == .parameter, binding.parent?.parent?.kind != .closure {
                effects.traits.insert(.callsParameter)
            } else if binding.child(.boundName)?.isConstant == true, let closure = binding.initialValue,
                closure.kind == .closure
            {
                effects.callees.append(closure)
            } else if declaration.isInSDK {
                if !declaration.marks.contains(.pure) || declaration.kind == .patternBinding {
                    effects.traits.insert(.unknown)
                }
            } else if declaration.kind == .functionDeclaration {
                invoke(declaration, on: value.base, isWrite: false)
            } else if declaration.kind != .enumCaseElement {
                effects.traits.insert(.unknown)
            }
        }
    }
}
