import Naming
import Syntax
import Workspace

/// A declaration that a name can mean, as a member of some type or on its own.
struct Candidate {
    /// A binding, a function, an initializer, a subscript, a case, or a local's name.
    let node: Node
    /// What the generic parameters and `Self` of its type stand for.
    var bindings: Inference.Bindings = [:]
    /// How far up the receiver's lineage it is declared.
    var level = 0
}

/// What a type inherits from and adopts, and the members that it has from each.
extension Inference {
    /// The type, its superclasses and then its protocols, each before what it refines.
    func lineage(of type: SwiftType, at place: Node) -> [SwiftType] {
        func work() -> [SwiftType] {
            var (order, seen) = ([SwiftType](), Set<SwiftType>())
            func visit(_ type: SwiftType, depth: Int) {
                guard depth < 32, seen.insert(type.head).inserted else { return }
                for next in supertypes(of: type, at: place).reversed() { visit(next, depth: depth + 1) }
                order.append(type)
            }
            visit(type, depth: 0)
            let isProtocol: (SwiftType) -> Bool = { $0.declaration?.kind == .protocolDeclaration }
            return order.reversed().filter { !isProtocol($0) } + order.reversed().filter(isProtocol)
        }
        // What a generic parameter conforms to depends on the place.
        guard type.parameter == nil, !type.isDependent else {
            return guarding(type, place, or: [type], work)
        }
        let key = Seen(subject: type, file: file(of: place).map(ObjectIdentifier.init))
        // Equal types can be written differently, and the first of a lineage is the very one that was asked about.
        return [type]
            + remembering(key, in: memory(for: type, at: place).lineages, or: [type], work).filter { $0 != type }
    }

    func supertypes(of type: SwiftType, at place: Node) -> [SwiftType] {
        switch type.form {
        case .composition(let parts): return parts
        case .parameter, .member: return bounds(of: type, at: place)
        default: break
        }
        let bindings = bindings(of: type)
        var found = parts(of: type, at: place).flatMap(\.inheritedTypes).map {
            substituting(bindings, in: self.type(written: $0), at: place)
        }
        if let declaration = type.declaration {
            if let raw = rawType(of: declaration) { found = [.system("RawRepresentable")] + found.filter { $0 != raw } }
            if declaration.kind == .protocolDeclaration {
                found += declaration.genericRequirements.filter { $0.subject.text == "Self" }.map {
                    self.type(written: $0.bound)
                }
            }
        } else if case .foreign(let name, _) = type.form, let base = name.conventionalControllerBase {
            found.append(.system(base))
        }
        return found.filter { !$0.isUnknown }
    }

    private func rawType(of declaration: Node) -> SwiftType? {
        guard declaration.kind == .enumDeclaration, let first = declaration.inheritedTypes.first.map(type(written:))
        else { return nil }
        return first.declaration?.kind == .structDeclaration ? first : nil
    }

    /// What the declaration of a generic parameter, and the `where` clauses around `place`, say of it.
    private func bounds(of type: SwiftType, at place: Node) -> [SwiftType] {
        var found: [SwiftType] = []
        if let node = type.parameter {
            found =
                node.kind.isNominalType
                ? [declaredType(of: node)] : node.children.filter(\.kind.isType).map(self.type(written:))
        } else if case .member(let base, let name) = type.form {
            found = members(named: name, of: base, at: place).flatMap(\.node.inheritedTypes).map(self.type(written:))
        }
        // A clause cannot be asked about while its own names are being looked up.
        let scopes = place.ancestors.filter {
            $0.kind.isDeclaration && $0.child(.whereClause)?.contains(place) == false
        }
        for scope in scopes + [type.parameter?.parent?.parent].compactMap(\.self).filter({ !$0.contains(place) }) {
            found += scope.genericRequirements.filter { self.type(written: $0.subject) == type }.map {
                self.type(written: $0.bound)
            }
        }
        return found
    }

    /// A type's declaration, and the extensions that code at `place` can see.
    func parts(of type: SwiftType, at place: Node) -> [Node] {
        let (head, file) = (type.wrapped == nil ? type.head : .system("Optional"), file(of: place))
        // A type of the workspace has the same parts wherever it is seen from.
        let isOwn = head.declaration.map { !$0.isInSDK && snapshot.dependencies.module(of: $0) == nil } == true
        let key = Seen(subject: head, file: isOwn ? nil : file.map(ObjectIdentifier.init))
        return remembering(key, in: memory(for: head, at: place).parts, or: []) {
            func added(to names: [String]) -> [Node] {
                guard let file else { return [] }
                let fetched = names.flatMap { imported(snapshot.dependencies.index.extensions[$0], at: place) }
                return names.flatMap { name in
                    snapshot.visible(snapshot.index.extensions[name] ?? [], from: file).filter {
                        snapshot.types(named: name, from: snapshot.file(of: $0.node)).isEmpty
                    }
                }.map(\.node) + fetched.map(\.node)
            }
            if case .foreign(let name, _) = head.form { return added(to: [name]) }
            guard let declaration = head.declaration else { return [] }
            let name = declaration.qualifiedTypeName
            if let module = snapshot.dependencies.module(of: declaration) {
                let own =
                    snapshot.dependencies.index.extensions[name]?.map(\.node).filter { $0.tree === declaration.tree }
                    ?? []
                return ([declaration] + own + added(to: [name, module + "." + name])).uniqued()
            }
            guard declaration.isInSDK else {
                let symbol = Symbol(name: name, node: declaration)
                return [declaration] + (declaration.isLocal ? [] : snapshot.extensions(of: symbol).map(\.node))
            }
            let aliases = (SDK.library.index.heirs[name] ?? []).filter {
                $0.node.kind == .typeAliasDeclaration && $0.node.enclosingType == nil
            }
            let qualified = SDK.library.module(of: declaration).map { [$0 + "." + name] } ?? []
            // An app's member hides the SDK's.
            return added(to: [name] + aliases.map(\.name) + qualified) + [declaration]
                + (SDK.library.index.extensions[name] ?? []).map(\.node).filter { file == nil || model.isLinked($0) }
        }
    }

    /// The members of that name which a type has, its own first.
    func members(named name: String, of type: SwiftType, at place: Node) -> [Candidate] {
        func search() -> [Found] {
            let hash = NameHash(name)
            return lineage(of: type, at: place).enumerated().flatMap { level, owner in
                parts(of: owner, at: place).filter { $0.tree.mayMention(hash) }.flatMap { part in
                    members(named: name, in: part).filter { isVisible($0.declaration, at: place) }
                        .map {
                            // The app's extensions of the SDK come first, and hide what they repeat.
                            Found($0, level == 0 ? nil : owner, 2 * level + (part.isInSDK ? 1 : 0))
                        }
                }
            }
        }
        let key = Seen(subject: Lookup(type: type, name: name), file: ObjectIdentifier(place.tree))
        // The bindings of a generic type are printed as they were written, so its answers are not shared.
        let isKept = type.declaration != nil && type.arguments.isEmpty && !place.isInSDK
        let found = isKept ? remembering(key, in: model.memory.inheritedMembers, or: [], search) : search()
        return found.map { member, inherited, level in
            let owner = inherited ?? type
            var bindings = bindings(of: owner)
            if let declaration = owner.declaration { bindings[declaration] = type.certain }
            return Candidate(node: member.node, bindings: bindings, level: level)
        }
    }

    /// A member that is private to another file, or internal to another module, hides no overload.
    private func isVisible(_ member: Node, at place: Node) -> Bool {
        guard member.tree !== place.tree else { return true }
        guard !member.isFilePrivate else { return false }
        guard let home = file(of: member), let user = file(of: place), !member.isExported,
            !user.imports.contains(where: { $0.hasAttribute("testable") })
        else { return true }
        return snapshot.kinship(of: home.path, to: user) != .imported
    }

    private func members(named name: String, in part: Node) -> [Member] {
        memory(for: part).members.value(for: part) { Dictionary(grouping: part.members, by: \.name) }[name] ?? []
    }

    /// Whether every member of a type is in sight. The SDK's text may still lack some.
    func isWhollyDeclared(_ type: SwiftType, at place: Node) -> Bool {
        lineage(of: type, at: place).allSatisfy {
            if case .foreign = $0.form { $0 == .anyObject || $0.written?.isInSDK == true } else { !$0.isUnknown }
        }
    }

    /// A nested type, an alias, a generic parameter or an associated type of `base`.
    func memberType(named name: String, of base: SwiftType, at place: Node) -> SwiftType? {
        guard !base.isUnknown else { return nil }
        if let argument = bindings(of: base).first(where: { $0.key.name == name }) { return argument.value }
        if name == "RawValue", let raw = base.declaration.flatMap(rawType) { return raw }
        // A type's own members can be named in its inheritance clause, so they are found without its lineage.
        let own = base.declaration.flatMap { members(named: name, in: $0).first(where: \.node.declaresType)?.node }
        if let own { return type(declaredAs: own, within: base, at: place) }
        guard mayNameMemberType(name) else { return nil }
        let candidates = members(named: name, of: base, at: place)
        let associated = candidates.first { $0.node.kind == .associatedTypeDeclaration }
        if associated != nil, base.parameter != nil || base.isDependent { return SwiftType(.member(base, name)) }
        return guarding(base, name, or: .unknown) { () -> SwiftType? in
            if let found = candidates.first(where: \.node.declaresType) {
                return substituting(found.bindings, in: type(declaredAs: found.node, within: nil, at: place), at: place)
            }
            for owner in lineage(of: base, at: place) {
                let primary = owner.declaration?.child(.genericParameterClause)?.children.map(\.name) ?? []
                if let given = zip(primary, owner.arguments.suffix(primary.count)).first(where: { $0.0 == name }) {
                    return given.1
                }
            }
            guard associated != nil else { return nil }
            // The app's types may leave it to a witness, whatever the default.
            let isDefaulted = base.declaration?.isInSDK == true || ["AllCases", "Element"].contains(name)
            let fallback = isDefaulted ? candidates.first { $0.node.type != nil } : nil
            return fallback.flatMap { found in
                found.node.type.map { substituting(found.bindings, in: type(written: $0), at: place) }
            } ?? .unknown
        }
    }

    /// Most names are no type's member, and the search through a lineage is spared for those.
    private func mayNameMemberType(_ name: String) -> Bool {
        SDK.library.index.memberTypeNames[name] != nil || snapshot.index.memberTypeNames[name] != nil
            || snapshot.dependencies.index.memberTypeNames[name] != nil
    }
}

extension SwiftType {
    /// This type without its generic arguments.
    var head: SwiftType {
        switch form {
        case .nominal(let declaration, _): SwiftType(.nominal(declaration, []))
        case .foreign(let name, _): SwiftType(.foreign(name, []))
        default: self
        }
    }

    var isDependent: Bool {
        if case .member = form { true } else { false }
    }
}
