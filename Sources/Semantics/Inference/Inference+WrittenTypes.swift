import Syntax
import Workspace

/// What the names of types mean where they are written.
extension Inference {
    func type(written node: Node) -> SwiftType {
        type(.written, of: node) {
            var type = workOutType(written: node)
            // `inout` and `@escaping` are a parameter's, and no part of its type.
            if type.isComplete, node.kind != .qualifiedType || node.qualifiers == ["any"] { type.written = node }
            return type
        }
    }

    private func workOutType(written node: Node) -> SwiftType {
        let parts = node.children.filter(\.kind.isType)
        guard let first = parts.first, node.kind != .namedType else {
            guard node.kind == .namedType, let name = node.name else {
                return node.kind == .tupleType ? .void : .unknown
            }
            guard name != "_" else { return .unknown }
            return specializing(type(named: name, at: node) ?? SwiftType(.foreign(name, [])), with: parts, at: node)
        }
        switch node.kind {
        case .memberType:
            let found = node.name.flatMap { type(named: $0, after: first, at: node) } ?? .unknown
            return specializing(found, with: Array(parts.dropFirst()), at: node)
        case .optionalType, .unwrappedType:
            var type = SwiftType(.optional(type(written: first)))
            type.isImplicitlyUnwrapped = node.kind == .unwrappedType
            return type
        case .arrayType: return .system("Array", type(written: first))
        case .dictionaryType: return .system("Dictionary", type(written: first), type(written: parts[parts.count - 1]))
        case .tupleType:
            guard parts.count > 1 else { return type(written: first) }
            return SwiftType(.tuple(parts.map { .init(label: $0.tupleLabel, type: type(written: $0)) }))
        case .compositionType: return SwiftType(.composition(parts.map(type(written:))))
        case .functionType:
            let result = parts[parts.count - 1]
            let effects = node.tree.tokens[first.tokenIndices.upperBound..<result.tokenIndices.lowerBound].map(
                \.keyword)
            var traits = SwiftType.Traits(isAsync: effects.contains(.async), canThrow: effects.contains(.throws))
            if first.children.contains(where: { $0.kind == .qualifiedType && $0.qualifiers != ["any"] }) {
                traits.insert(.hasQualifiedParameter)
            }
            let parameters = first.children.filter(\.kind.isType).map(type(written:))
            return SwiftType(.function(parameters, type(written: result), traits))
        default: return resolve(qualified: node, around: first)
        }
    }

    private func resolve(qualified node: Node, around inner: Node) -> SwiftType {
        if node.isVariadic { return .system("Array", type(written: inner)) }
        if node.qualifiers.contains("some") { return SwiftType(.parameter(node)) }
        let type = type(written: inner)
        guard case .function(let parameters, let result, var traits) = type.form else { return type }
        if node.qualifiers.contains("MainActor") { traits.insert(node.isInSDK ? .isCalledOnMain : .isOnMainActor) }
        if node.qualifiers.contains("Sendable") { traits.insert(.isSendable) }
        return traits == type.signature?.traits ? type : SwiftType(.function(parameters, result, traits))
    }

    /// The type that a name means at `place`, with its own generic arguments unknown.
    func type(named name: String, at place: Node) -> SwiftType? {
        if name == "Any" { return .any }
        if name == "AnyObject" || name == "class" { return .anyObject }
        for scope in place.ancestors {
            let clause = scope.kind == .protocolDeclaration ? nil : scope.child(.genericParameterClause)
            if let parameter = clause?.children.first(where: { $0.name == name }) {
                return SwiftType(.parameter(parameter))
            }
            if scope.kind == .codeBlock,
                let local = memory(for: scope).localTypes.value(
                    for: scope, compute: { scope.items.filter(\.declaresType) }
                ).first(where: { $0.name == name })
            {
                return type(declaredAs: local, within: nil, at: place)
            }
            let isInside =
                scope.kind == .memberBlock || (scope.kind == .whereClause && scope.parent?.child(.memberBlock) != nil)
            guard isInside, let part = scope.parent else { continue }
            let own = selfType(in: part)
            if name == "Self" {
                return isDynamicSelf(place, in: own) ? own.declaration.map { SwiftType(.parameter($0)) } : own
            }
            if let member = memberType(named: name, of: own, at: place) { return member }
        }
        return topLevelType(named: name, at: place)
    }

    /// In a class's signatures, `Self` is the receiver's class.
    private func isDynamicSelf(_ place: Node, in own: SwiftType) -> Bool {
        own.declaration?.kind == .classDeclaration && place.kind.isType && !place.isLocal
    }

    private func topLevelType(named name: String, at place: Node) -> SwiftType? {
        let own = file(of: place).flatMap { snapshot.types(named: name, from: $0).first }
        guard
            let symbol = own ?? imported(snapshot.dependencies.index.types[name], at: place).first
                ?? system(SDK.library.index.types[name], at: place).first
        else { return nil }
        return type(declaredAs: symbol.node, within: nil, at: place)
    }

    /// Those of the dependencies' symbols that the imports at `place` bring.
    func imported(_ symbols: [Symbol]?, at place: Node) -> [Symbol] {
        guard let symbols, let file = file(of: place) else { return [] }
        return symbols.filter { snapshot.dependencies.isImported($0.node, by: file) }
    }

    /// Those of the SDK's symbols that the imports at `place` bring.
    func system(_ symbols: [Symbol]?, at place: Node) -> [Symbol] {
        guard let symbols, let file = file(of: place) else { return symbols ?? [] }
        let modules = model.systemModules(of: file)
        return symbols.filter { SDK.library.module(of: $0.node).map(modules.contains) == true }
    }

    /// What `qualifier.name` means, where the qualifier is a type or a module, written as a type or as an expression.
    func type(named name: String, after qualifier: Node, at place: Node) -> SwiftType? {
        let isWritten = qualifier.kind.isType
        if let module = qualifier.qualifiedName, isModule(module, at: place) {
            let own = file(of: place).flatMap { _ in snapshot.type(named: module + "." + name, at: place) }
            let fetched = snapshot.dependencies.index.types[name]?.first {
                snapshot.dependencies.module(of: $0.node) == module
            }
            let declared = SDK.library.hasModule(named: module) ? SDK.library.index.types[name]?.first : own ?? fetched
            return declared.map { type(declaredAs: $0.node, within: nil, at: place) }
                ?? (isWritten ? SwiftType(.foreign(module + "." + name, [])) : nil)
        }
        guard let base = isWritten ? type(written: qualifier) : type(referencedBy: qualifier) else { return nil }
        if name == "Type" || name == "Protocol" { return SwiftType(.metatype(base)) }
        if let member = memberType(named: name, of: base, at: place) { return member }
        guard isWritten else { return nil }
        switch base.form {
        case .foreign(let outer, []): return SwiftType(.foreign(outer + "." + name, []))
        case .nominal(let outer, []) where outer.isInSDK:
            return SwiftType(.foreign(outer.qualifiedTypeName + "." + name, []))
        default: return nil
        }
    }

    func isModule(_ name: String, at place: Node) -> Bool {
        (SDK.library.hasModule(named: name) || file(of: place)?.importedModules.contains(name) == true
            || snapshot.dependencies.module(of: place) == name)
            && type(named: name, at: place) == nil
    }

    /// The type that a declaration of a type or an alias gives, as a member of `outer`.
    func type(declaredAs declaration: Node, within outer: SwiftType?, at place: Node) -> SwiftType {
        var bindings = outer.map(bindings(of:)) ?? [:]
        // Inside a generic type, its bare name has the arguments of `Self`.
        if !isInside(declaration, place) {
            for parameter in declaration.ownGenericParameters { bindings[parameter] = .unknown }
        }
        guard declaration.kind == .typeAliasDeclaration else {
            return substituting(bindings, in: declaredType(of: declaration), at: place)
        }
        guard var type = declaration.type.map(type(written:)) else { return .unknown }
        if place.kind.isType {
            for (parameter, argument) in zip(declaration.ownGenericParameters, place.writtenGenericArguments) {
                bindings[parameter] = self.type(written: argument)
            }
        }
        type = substituting(bindings, in: type, at: place)
        if declaration.isInSDK, declaration.enclosingType == nil, place.kind == .identifier { type.written = place }
        return type
    }

    private func isInside(_ declaration: Node, _ place: Node) -> Bool {
        !declaration.ownGenericParameters.isEmpty && declaration.kind.isNominalType
            && place.ancestors.contains {
                $0.kind == .memberBlock && $0.parent.map(selfType)?.declaration == declaration
            }
    }

    /// A type as its own code sees it, with its generic parameters for arguments.
    func declaredType(of declaration: Node) -> SwiftType {
        type(.declared, of: declaration) {
            let own = declaration.ownGenericParameters.map { SwiftType(.parameter($0)) }
            if declaration.isInSDK, declaration.name == "Optional", let wrapped = own.first { return wrapped.optional }
            let outer = declaration.isLocal ? [] : declaration.enclosingType.map(selfType)?.arguments ?? []
            return SwiftType(.nominal(declaration, outer + own))
        }
    }

    /// The type of `self` in a type's declaration or extension.
    func selfType(in part: Node) -> SwiftType {
        let type = part.kind == .extensionDeclaration ? extendedType(of: part) : declaredType(of: part)
        guard let declaration = type.declaration, declaration.kind == .protocolDeclaration else { return type }
        return SwiftType(.parameter(declaration))
    }

    func extendedType(of part: Node) -> SwiftType {
        guard let type = part.type.map(type(written:)) else { return .unknown }
        if type.wrapped != nil, let optional = SwiftType.system("Optional").declaration {
            return type.completed(by: declaredType(of: optional))
        }
        return type.declaration.map { type.completed(by: declaredType(of: $0)) } ?? type
    }

    func specializing(_ type: SwiftType, with written: [Node], at place: Node) -> SwiftType {
        guard !written.isEmpty else { return type }
        let arguments = written.map(self.type(written:))
        switch type.form {
        case .foreign(let name, []): return SwiftType(.foreign(name, arguments))
        case .optional(let wrapped) where wrapped.isUnknown: return arguments[0].optional
        case .nominal(let declaration, let all)
        where declaration.name == (place.kind == .specialization ? place.firstChild : place)?.name:
            return SwiftType(.nominal(declaration, all.dropLast(arguments.count) + arguments))
        default: return type
        }
    }

    /// What a type's generic parameters stand for in it.
    func bindings(of type: SwiftType) -> Bindings {
        guard !type.parts.isEmpty,
            let declaration = type.wrapped == nil ? type.declaration : SwiftType.system("Optional").declaration
        else { return [:] }
        return Dictionary(
            zip(declaredType(of: declaration).parts, type.parts).compactMap { parameter, argument in
                parameter.parameter.map { ($0, argument) }
            }
        ) { first, _ in first }
    }
}

extension SwiftType.Traits {
    init(isAsync: Bool, canThrow: Bool) {
        self = [isAsync ? .isAsync : [], canThrow ? .canThrow : []]
    }
}

extension Node {
    package var declaresType: Bool { kind.isNominalType || kind == .typeAliasDeclaration }

    /// A protocol's angle brackets only name its primary associated types.
    var ownGenericParameters: [Node] {
        kind == .protocolDeclaration ? [] : child(.genericParameterClause).map { Array($0.children) } ?? []
    }

    fileprivate var writtenGenericArguments: [Node] {
        Array(children.filter(\.kind.isType).dropFirst(kind == .memberType ? 1 : 0))
    }
}
