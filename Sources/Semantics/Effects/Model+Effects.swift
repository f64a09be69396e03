import Syntax
import Workspace

extension Model {
    /// Past this many functions, code counts as able to do anything.
    private static let calleeLimit = 200

    /// What running `code` can do, but for what it does to the locals of `scope`, which is the code itself by default.
    package func effects(of code: [Node], scope: [Node]? = nil) -> Effects {
        var collector = EffectCollector(model: self, scope: scope ?? code)
        collector.run(code)
        return following(collector.effects)
    }

    /// Whether nobody could tell if code were not run, as long as the view is loaded.
    package func onlyReads(_ code: Node) -> Bool { !Region([code], in: self) { true }.effects.acts }

    /// Whether a call, or an assignment to this target, can run code that is not in sight, such as a delegate's.
    /// What its receiver and its arguments do is left out.
    package func callsOut(_ operation: Node) -> Bool {
        var collector = EffectCollector(model: self, scope: [])
        if operation.kind == .call { collector.invoke(operation, isWrite: false) } else { collector.write(operation) }
        return following(collector.effects).traits.contains(.unknown)
    }

    /// Whether a property gets the same first value, with no effects, whenever its initializer runs.
    package func hasTimelessInitialValue(_ property: Member) -> Bool {
        knownTimelessness.value(for: property.node) { effects(ofMaking: property).isTimeless }
    }

    /// What happens for a member while an instance is made.
    package func effects(ofMaking property: Member) -> Effects {
        guard property.kind == .storedProperty, !property.isLazy, !property.isStatic else { return Effects() }
        // A wrapper's initializer runs too. The system's only store the value.
        let wrappers = property.declaration.attributes.filter(\.isPropertyWrapper).compactMap(\.type)
        return wrappers.allSatisfy { outline(written: $0).declaration?.isInSDK == true }
            ? effects(of: property.node.children(.initializerClause)) : Effects(traits: .unknown)
    }

    /// The effects with those of all that they call.
    func following(_ direct: Effects) -> Effects {
        var effects = direct
        if effects.traits.contains(.callsParameter) { effects.traits.insert(.unknown) }
        var seen: Set<Node> = []
        while let callee = effects.callees.popLast(), !effects.traits.contains(.unknown) {
            guard seen.insert(callee).inserted else { continue }
            guard seen.count <= Self.calleeLimit else {
                effects.traits.insert(.unknown)
                break
            }
            var own = directEffects(of: callee)
            // A closure that calls a parameter of the function around it is part of that function.
            if callee.isLocal, own.traits.contains(.callsParameter), direct.callees.contains(callee) {
                own.traits.insert(.unknown)
            }
            // The call says itself whether an error gets out.
            own.traits.remove(.canThrow)
            effects.formUnion(own)
        }
        effects.callees = []
        if effects.traits.contains(.instantiates), !effects.traits.contains(.namesScreen) {
            effects.traits.insert(.unknown)
        }
        return effects
    }

    private func directEffects(of callee: Node) -> Effects {
        knownEffects.value(for: callee) {
            var collector = EffectCollector(model: self, scope: [callee])
            if let code = callee.kind.givesValue || callee.kind == .accessor ? callee.body : callee {
                collector.run(code)
            } else {
                collector.effects.traits.insert(.unknown)
            }
            return collector.effects
        }
    }

    /// The place in `code` whose value is the name of the function around it: `#function`, or a call that leaves out an
    /// argument with that default.
    package func useOfFunctionName(in code: [Node]) -> Node? { code.flatMap(\.subtree).first(where: givesFunctionName) }

    package func givesFunctionName(_ node: Node) -> Bool {
        guard node.kind == .call else {
            return node.kind == .macroExpansion && node.name == "#function" && node.parent?.parent?.kind != .parameter
        }
        return Inference(self).resolve(node).contains { overload in
            overload.declaration?.isInSDK == false
                && overload.parameters.indices.contains {
                    !overload.positions.contains($0) && overload.parameters[$0].node?.initialValue?.name == "#function"
                }
        }
    }
}
