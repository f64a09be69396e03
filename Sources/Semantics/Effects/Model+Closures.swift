import Syntax

/// What becomes of a closure, or of another argument that a function takes as one.
extension Model {
    package enum Executor: Sendable {
        case main
        /// Wherever the code around it runs.
        case current
        /// Another queue or actor, for sure or for all that is known.
        case any
    }

    /// Whether a closure or a function that is given as a value may be run after its expression has ended.
    package func mayEscape(_ value: Node) -> Bool {
        guard value.enclosingCall == nil else { return false }
        guard let parameters = parameters(taking: value) else { return !usesImplicitSelf(value) }
        return parameters.contains { parameter, _ in
            guard let written = parameter.node?.annotatedType, parameter.node?.kind == .parameter else { return true }
            return (parameter.type.signature == nil && parameter.node?.isAutoclosure != true)
                || written.qualifiers.contains("escaping") || Inference(self).type(written: written).signature == nil
        }
    }

    /// Whether an argument is wrapped in a closure by its parameter.
    package func isAutoclosure(_ value: Node) -> Bool {
        parameters(taking: value)?.contains { $0.parameter.node?.isAutoclosure == true } == true
    }

    /// The closures around a node that may escape, innermost first, with the arguments that become such closures.
    package func escapingClosures(around node: Node) -> [Node] {
        ([node] + node.ancestors).filter { outer in
            guard outer.kind != .closure else { return outer.body?.contains(node) == true && mayEscape(outer) }
            return outer.parent?.kind == .argument && isEscapingAutoclosure(outer)
        }
    }

    /// Whether the compiler asks for `self` to be named there.
    package func isInEscapingClosure(_ node: Node) -> Bool { !escapingClosures(around: node).isEmpty }

    private func isEscapingAutoclosure(_ value: Node) -> Bool {
        guard let string = value.parent?.parent, string.kind == .interpolatedString else {
            return isAutoclosure(value) && mayEscape(value)
        }
        // A log message keeps its interpolations for later, and so may whatever is not known to take a plain string.
        let inference = Inference(self)
        guard let expected = inference.expectedType(of: string)?.nonOptional, expected.declaration != nil else {
            return string.receivingCall.map { inference.resolve($0).isEmpty } == true && !usesImplicitSelf(value)
        }
        let interpolation = inference.memberType(named: "StringInterpolation", of: expected, at: value) ?? .unknown
        return inference.values(named: "appendInterpolation", of: interpolation, isStatic: false, at: value).contains {
            $0.node.parameters.first.map {
                $0.isAutoclosure && $0.annotatedType?.qualifiers.contains("escaping") == true
            } == true
        }
    }

    /// Whether a closure has run exactly once when the expression that holds it ends, and is not run again.
    package func runsOnce(_ closure: Node) -> Bool {
        guard closure.enclosingCall == nil else { return true }
        return parameters(taking: closure)?.allSatisfy { parameter, overload in
            guard let function = overload.declaration, let name = parameter.node?.child(.boundName) else {
                return false
            }
            guard !function.isInSDK else { return function.arguments(of: .runsOnce).contains(name.text) }
            guard function.body != nil, case let uses = uses(ofLocal: name), uses.count == 1,
                let call = uses[0].enclosingCall,
                let statement = call.enclosingStatement, statement.parent == function.body
            else { return false }
            return overrides(of: function).isEmpty
                && Region([function.body ?? statement], in: self).isAlwaysEvaluated(call)
        } ?? false
    }

    /// The `table` of `table.then { $0.… }`, if the closure is run once with that receiver.
    package func receiver(passedTo closure: Node) -> Node? {
        guard runsOnce(closure), let (parameter, overload) = parameters(taking: closure)?.first,
            let function = overload.declaration, let name = parameter.node?.child(.boundName)
        else { return nil }
        let isPassed =
            function.isInSDK
            ? parameter.node?.annotatedType?.firstChild?.text == "(Self)"
            : uses(ofLocal: name).first?.enclosingCall?.asCall?.values.map(\.kind) == [.selfExpression]
        return isPassed ? closure.receivingCall?.asCall?.receiver : nil
    }

    /// Whether a closure may run after its expression has ended. An animation's is declared so, but does not.
    package func mayRunLater(_ closure: Node) -> Bool { mayEscape(closure) && !runsOnce(closure) }

    /// Whether a node is in a closure of `code` that may run after `code` has ended.
    package func isKept(_ node: Node, beyond code: Node) -> Bool {
        escapingClosures(around: node).contains { code.contains($0) && !runsOnce($0) }
    }

    /// Whether the compiler lets this closure use the members of `self` without naming it, although it escapes.
    package func capturesSelfImplicitly(_ closure: Node) -> Bool {
        parameters(taking: closure)?.contains { _, overload in
            overload.declaration.map {
                $0.isInSDK && $0.enclosingTypeNames == ["Task"] && $0.kind == .initializerDeclaration
            } == true
        } == true
    }

    /// Where the compiler has to assume that a closure runs.
    package func executor(of closure: Node) -> Executor {
        guard !closure.hasAttribute("MainActor") else { return .main }
        guard let call = closure.receivingCall, mayEscape(closure) else { return .current }
        let executors = parameters(taking: closure)?.map { parameter, overload -> Executor in
            let traits = parameter.type.nonOptional.signature?.traits ?? []
            let marks = overload.declaration.flatMap { $0.isInSDK ? $0.marks : nil } ?? []
            if marks.contains(.onReceiver) {
                let queue = call.asCall?.receiver.map(declarations(of:)) ?? []
                return queue.contains { $0.isInSDK && $0.marks.contains(.mainQueue) } ? .main : .any
            }
            if !traits.isDisjoint(with: [.isOnMainActor, .isCalledOnMain]) { return .main }
            return !marks.contains(.inheritsActor) && (marks.contains(.defers) || traits.contains(.isSendable))
                ? .any : .current
        }
        return executors.flatMap { Set($0).count == 1 ? $0.first : nil } ?? .any
    }

    /// Whether a function does nothing with a closure but to store it, or to queue it.
    func onlyKeeps(_ parameter: Overload.Parameter, of overload: Overload) -> Bool {
        guard let function = overload.declaration, function.child(.parameterClause) != nil else { return true }
        guard !function.isInSDK else { return function.marks.contains(.defers) }
        guard function.body != nil, let name = parameter.node?.child(.boundName) else { return false }
        return uses(ofLocal: name).allSatisfy { $0.assignedTarget != nil }
    }

    /// The parameter that takes an argument, in each function that the call may mean. Nil if none is known.
    func parameters(taking value: Node) -> [(parameter: Overload.Parameter, overload: Overload)]? {
        guard let call = value.receivingCall, let index = value.parent.flatMap(call.arguments.firstIndex) else {
            return nil
        }
        let overloads = Inference(self).resolve(call)
        return overloads.isEmpty ? nil : overloads.map { ($0.parameters[$0.positions[index]], $0) }
    }

    /// Whether an argument in a class names a member without `self`, which compiles only if it does not escape.
    private func usesImplicitSelf(_ value: Node) -> Bool {
        guard value.parent?.kind == .argument || value.parent?.kind == .trailingClosure, let part = value.enclosingType,
            Inference(self).selfType(in: part).declaration?.kind == .classDeclaration,
            value.kind == .closure || value.parent?.parent?.kind == .interpolatedString
        else { return false }
        return (value.body ?? value).subtree.contains { name in
            name.kind == .identifier && scopes(around: name).declaration(of: "self", at: name) == nil
                && isInstanceMember(name)
                && !name.ancestors.prefix { $0 != value }.contains { $0.kind == .macroExpansion }
        }
    }
}

extension Model {
    /// Whether a node is in a closure that may run off the main actor. Swift 5 mode lets a controller be used there, but
    /// not a class that says `@MainActor` itself.
    package func mayRunOnOtherThread(_ node: Node) -> Bool {
        let executors = escapingClosures(around: node).lazy.filter { $0.kind == .closure }.map(executor(of:))
        return executors.first { $0 != .current } == .any
    }
}
