import Syntax
import Workspace

/// Reads and writes of variables and properties.
extension EffectCollector {
    mutating func read(_ name: Node) {
        let inference = inference
        guard name.name != "self" else { return run(name.base.map { [$0] } ?? []) }
        guard inference.type(referencedBy: name) == nil, !inference.isModule(name.qualifiedName ?? "", at: name) else {
            return
        }
        if let base = name.base {
            run(base)
            noteUnwrapping(of: base)
            if case .tuple = inference.unwrappingImplicitly(inference.unchainedType(of: base)).form { return }
        } else if name.kind != .implicitMember, let text = name.name, Scopes.isImplicit(text, at: name) {
            return
        }
        let candidates = inference.candidates(for: name)
        guard name.enclosingCall == nil || candidates.allSatisfy({ $0.node.child(.parameterClause) == nil }) else {
            return
        }
        if let variable = inference.variable(among: candidates) {
            access(variable.node, through: name.base, at: name, isWrite: false)
        } else if candidates.isEmpty, name.suffix == nil || name.name?.isSpelledAsType != true {
            effects.traits.insert(.readsAnything)
        }
    }

    mutating func write(_ target: Node) {
        let inference = inference
        switch target.kind {
        case .wildcard, .selfExpression, .superExpression: break
        case .tuple: for element in target.arguments.compactMap(\.firstChild) { write(element) }
        case .optionalChain, .forceUnwrap, .effectExpression: for inner in target.children { write(inner) }
        case .identifier, .memberAccess:
            if let base = target.base, case .tuple = inference.unchainedType(of: base).form { return write(base) }
            if let variable = inference.variable(among: inference.candidates(for: target)) {
                access(variable.node, through: target.base, at: target, isWrite: true)
            } else if target.name?.hasPrefix("$") != true {
                effects.traits.insert(.unknown)
            }
            if let base = target.base, !isObject(base) { write(base) }
        case .subscriptCall:
            invoke(target, isWrite: true)
            if let base = target.base, !isObject(base) { write(base) }
        default: effects.traits.insert(.unknown)
        }
    }

    /// Whether a change to a member leaves the value itself as it is: it is an object or a type.
    func isObject(_ value: Node) -> Bool {
        let type = inference.unchainedType(of: value)
        return type.instance != nil || model.isReference(type.nonOptional, at: value) == true
    }

    /// The type of the receiver of a member that is named at `place`.
    func receiverType(_ base: Node?, at place: Node) -> SwiftType {
        base.map { inference.unchainedType(of: $0).nonOptional } ?? place.enclosingType.map(inference.selfType)
            ?? .unknown
    }

    mutating func access(_ declaration: Node, through base: Node?, at place: Node, isWrite: Bool) {
        guard declaration.kind != .enumCaseElement else { return }
        guard !declaration.isInSDK else {
            return access(system: declaration, through: base, at: place, isWrite: isWrite)
        }
        let binding = declaration.kind == .boundName ? declaration.parent ?? declaration : declaration
        let (whole, name) = (binding.wholeDeclaration, binding.child(.boundName) ?? declaration)
        let isMember =
            !binding.isLocal && binding.kind == .patternBinding && binding.enclosingType != nil && !whole.isStaticMember
        guard !isMember || binding.enclosingType?.kind != .protocolDeclaration else {
            effects.traits.insert(isWrite ? .unknown : .readsAnything)
            if !isWrite { effects.callees += model.overrides(of: binding).flatMap { $0.accessors(isWrite: false) } }
            return
        }
        let isOwnSetup = isMember && isInitialized(base, at: place)
        if !isOwnSetup || !binding.isStored {
            let versions = [binding] + (isMember && base?.kind != .superExpression ? model.overrides(of: binding) : [])
            effects.callees += versions.flatMap { $0.accessors(isWrite: isWrite) }
        }
        if whole.attributes.contains(where: \.isPropertyWrapper) {
            effects.traits.insert(isWrite ? .unknown : .readsAnything)
        }
        if whole.hasModifier(.async) { effects.traits.insert(.suspends) }
        guard binding.isStored || binding.kind != .patternBinding else { return }
        // A library's own code can change its variables, and is not in sight.
        if !name.isConstant, model.snapshot.dependencies.module(of: binding) != nil {
            effects.traits.insert(.readsAnything)
        }
        // The first read of a lazy value runs its initializer, and a static or global one is lazy too.
        let isLazy = whole.hasModifier(.lazy) || (binding.kind == .patternBinding && !isMember && !binding.isLocal)
        if isLazy, !isWrite, let value = binding.child(.initializerClause) { effects.callees.append(value) }
        guard !owns(name), !isOwnSetup, isWrite || !name.isConstant else { return }
        // A value's properties are part of the variable that holds it.
        guard !isMember || (model.isReference(receiverType(base, at: place), at: place) != false && !isFresh(base))
        else { return }
        if isWrite { effects.writes.insert(.variable(name)) } else { effects.reads.insert(.variable(name)) }
    }

    private mutating func access(system property: Node, through base: Node?, at place: Node, isWrite: Bool) {
        let (marks, whole) = (property.marks, property.wholeDeclaration)
        if marks.contains(.volatile) { effects.traits.insert(isWrite ? .writesWorld : .readsWorld) }
        if marks.contains(.traps) { effects.traits.insert(.traps) }
        if marks.contains(.callsOut), isWrite || property.accessor(.get) != nil && property.accessor(.set) == nil {
            effects.traits.insert(.unknown)
        }
        runOverrides(namedBy: property, of: [base], at: place)
        guard !whole.isStaticMember, property.enclosingType != nil else {
            if isWrite { effects.traits.insert(.writesWorld) }
            return
        }
        let receiver = receiverType(base, at: place)
        if base?.kind != .superExpression {
            effects.callees += model.overrides(named: property.name ?? "", in: receiver, at: place).flatMap {
                $0.accessors(isWrite: isWrite)
            }
        }
        guard whole.introducer.keyword != .let else { return }
        touch(base, at: place, property: property.name, isWrite: isWrite)
    }

    /// Notes a use of what the system keeps in an object.
    mutating func touch(_ object: Node?, at place: Node, property: String?, isWrite: Bool) {
        let type = receiverType(object, at: place)
        guard type.instance == nil, type.signature == nil, model.isReference(type, at: place) != false,
            !isFresh(object),
            !isInitialized(object, at: place), isWrite || !model.isImmutable(type)
        else { return }
        let location = Effects.Location.system(type, property: property)
        if isWrite { effects.writes.insert(location) } else { effects.reads.insert(location) }
    }

    /// Follows the app's versions of the methods that a member of the SDK calls on its receiver or its arguments.
    mutating func runOverrides(namedBy member: Node, of objects: [Node?], at place: Node) {
        let names = member.arguments(of: .runs)
        for object in objects where !names.isEmpty {
            guard !names.contains("loadView") || !(object == nil || object?.unwrapped.name == "self") else {
                effects.traits.insert(.loadsOwnView)
                continue
            }
            let type = receiverType(object, at: place)
            if type.isUnknown { effects.traits.insert(.unknown) }
            effects.callees += names.flatMap { model.overrides(named: $0, in: type, at: place) }
        }
    }

    /// Whether this is `self` in its initializer, which no other code has yet.
    private func isInitialized(_ object: Node?, at place: Node) -> Bool {
        guard object == nil || object?.name == "self" || object?.kind == .superExpression else { return false }
        return place.ancestors.first(where: \.kind.givesValue).map { $0.kind == .initializerDeclaration && owns($0) }
            == true
    }

    /// Whether the scope has made this object, or the one that the system has made it for.
    private func isFresh(_ object: Node?) -> Bool {
        guard let object = object?.unwrapped else { return false }
        if object.kind == .call { return object.base.flatMap(inference.constructedType) != nil }
        if object.kind == .memberAccess {
            let property = inference.variable(among: inference.candidates(for: object))?.node
            return property?.isInSDK == true && property?.accessor(.get) != nil && property?.accessor(.set) == nil
                && inference.unchainedType(of: object).wrapped == nil && isFresh(object.base)
        }
        guard let local = model.local(readBy: object), owns(local), local.isConstant,
            let value = local.parent?.initialValue
        else { return false }
        return value.unwrapped.kind == .call && isFresh(value)
    }
}

extension Node {
    /// Whether this binding has storage.
    var isStored: Bool { child(.accessorBlock) == nil || accessor(.didSet) != nil || accessor(.willSet) != nil }

    /// Whether the variable with this bound name never changes, once code can read it.
    package var isConstant: Bool {
        guard let owner = ancestors.first(where: { !$0.isPatternPart }) else { return false }
        if ancestors.prefix(while: { $0 != owner }).contains(where: { $0.firstToken.keyword == .var }) { return false }
        switch owner.kind {
        case .patternBinding:
            // A local without a value gets it later.
            return owner.parent?.introducer.keyword == .let && (owner.initialValue != nil || !owner.isLocal)
                && !declaresWeakVariable
        case .parameter: return owner.annotatedType?.qualifiers.contains("inout") != true
        default: return owner.firstToken.keyword != .var && !declaresWeakVariable
        }
    }

    private var isPatternPart: Bool {
        [.argument, .tuple, .call, .bindingPattern, .optionalChain, .sequence].contains(kind)
    }

    /// The code that runs when this binding or subscript is read or set.
    func accessors(isWrite: Bool) -> [Node] {
        guard let block = child(.accessorBlock) else { return [] }
        guard block.body == nil else { return isWrite ? [] : [block] }
        return block.children(.accessor).filter {
            [.get, .read].contains($0.child(.name)?.firstToken.keyword) != isWrite
        }
    }

    /// Whether this attribute of a variable may be a wrapper.
    package var isPropertyWrapper: Bool {
        name.map { $0.isSpelledAsType && !$0.hasPrefix("IB") && !["MainActor", "NSCopying", "Sendable"].contains($0) }
            ?? false
    }
}
