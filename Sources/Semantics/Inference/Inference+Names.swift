import Syntax
import Workspace

/// Which declarations a name in an expression can mean.
extension Inference {
    /// The type that an expression names, as in `Row.header` or `[Int]()`.
    func type(referencedBy node: Node) -> SwiftType? {
        switch node.kind {
        case .identifier:
            guard let name = node.name,
                name.isSpelledAsType || snapshot.index.types[name] != nil
                    || snapshot.index.memberTypeNames[name] != nil,
                model.local(readBy: node).map({ $0.kind == .name }) != false
            else { return nil }
            return type(named: name, at: node)
        case .memberAccess:
            guard let base = node.base, let name = node.name, name.isSpelledAsType else { return nil }
            return type(named: name, after: base, at: node)
        case .specialization:
            guard let base = node.base, let name = base.qualifiedName else { return nil }
            let generic = type(referencedBy: base) ?? SwiftType(.foreign(name, []))
            return specializing(generic, with: node.children.filter(\.kind.isType), at: node)
        case .arrayLiteral, .dictionaryLiteral:
            let parts = node.children.map { type(referencedBy: $0) ?? foreignType(namedBy: $0, within: node) }
            guard parts.count == (node.kind == .arrayLiteral ? 1 : 2), let first = parts[0],
                let last = parts.last ?? nil
            else { return nil }
            return node.kind == .arrayLiteral ? .system("Array", first) : .system("Dictionary", first, last)
        case .optionalChain: return node.base.flatMap(type(referencedBy:))?.optional
        case .tuple where node.suffix == nil || node.enclosingCall != nil:
            let elements = node.arguments.compactMap { argument in
                argument.firstChild.flatMap(type(referencedBy:)).map {
                    SwiftType.Element(label: argument.label, type: $0)
                }
            }
            guard !elements.isEmpty, elements.count == node.arguments.count else { return nil }
            return elements.count == 1 ? elements[0].type : SwiftType(.tuple(elements))
        case .typeExpression: return node.type.map(type(written:))
        default: return nil
        }
    }

    /// Only a type can stand in brackets that are called, as in `[Route]()`.
    private func foreignType(namedBy node: Node, within brackets: Node) -> SwiftType? {
        brackets.enclosingCall == nil ? nil : node.qualifiedName.map { SwiftType(.foreign($0, [])) }
    }

    /// The values and functions that an identifier, a member access or an implicit member can mean.
    func candidates(for node: Node) -> [Candidate] {
        guard let name = node.name else { return [] }
        if node.kind == .implicitMember {
            guard let expected = expectedType(ofChain: node) else { return [] }
            return [expected.nonOptional, expected].lazy.map {
                self.values(named: name, of: $0, isStatic: true, at: node)
            }
            .first { !$0.isEmpty } ?? []
        }
        guard node.kind == .memberAccess, let base = node.base else { return candidates(forBare: name, at: node) }
        if let module = base.kind == .identifier ? base.name : nil, module.isSpelledAsType, isModule(module, at: node) {
            return globals(named: name, at: node)
        }
        let receiver = receiverType(of: base)
        let (owner, isStatic) = (receiver.instance ?? receiver, receiver.instance != nil)
        let found = values(named: name, of: owner, isStatic: isStatic, at: node)
        guard owner.isImplicitlyUnwrapped, let wrapped = owner.wrapped else { return found }
        return found + values(named: name, of: wrapped, isStatic: false, at: node)
    }

    /// The type whose members are reached through `base`. A library's type has only what the app's extensions give it.
    func receiverType(of base: Node) -> SwiftType {
        let type = unchainedType(of: base)
        guard type.isUnknown, let name = base.qualifiedName, snapshot.index.extensions[name] != nil else { return type }
        return SwiftType(.metatype(SwiftType(.foreign(name, []))))
    }

    private func candidates(forBare name: String, at node: Node) -> [Candidate] {
        if let local = model.scopes(around: node).declaration(of: name, at: node), local.isInBody {
            return [Candidate(node: local.kind == .name ? local.parent ?? local : local)]
        }
        guard !Scopes.isImplicit(name, at: node) else { return [] }
        var isStatic = node.isInStaticContext
        for part in sequence(first: node, next: \.enclosingType).dropFirst() {
            let own = selfType(in: part)
            let found = [isStatic, !isStatic].lazy.map { self.values(named: name, of: own, isStatic: $0, at: node) }
                .first { !$0.isEmpty }
            // An instance's code finds a global before a member that the call cannot mean.
            if let found { return found + (node.enclosingCall == nil ? [] : globals(named: name, at: node)) }
            isStatic = true
        }
        return globals(named: name, at: node)
    }

    func globals(named name: String, at place: Node) -> [Candidate] {
        let own = file(of: place).map { snapshot.visible(snapshot.index.globals[name] ?? [], from: $0) } ?? []
        return
            (own + imported(snapshot.dependencies.index.globals[name], at: place)
            + system(SDK.library.index.globals[name], at: place)).map { symbol in
                let binding = symbol.node.children.first { $0.kind == .patternBinding && $0.name == name }
                return Candidate(node: binding ?? symbol.node, level: symbol.node.isInSDK ? 1001 : 1000)
            }
    }

    func values(named name: String, of type: SwiftType, isStatic: Bool, at place: Node) -> [Candidate] {
        members(named: name, of: type, at: place).filter { candidate in
            let declaration = candidate.node.wholeDeclaration
            guard !declaration.declaresType, declaration.kind != .associatedTypeDeclaration else { return false }
            // A selector names an instance's method through its type.
            return (declaration.isStaticMember == isStatic || (isStatic && place.namesSelector))
                && mayApply(candidate, at: place)
        }
    }

    /// Whether the `where` clause of a member's extension can hold for its receiver.
    func mayApply(_ candidate: Candidate, at place: Node) -> Bool {
        guard let part = candidate.node.enclosingType, part.kind == .extensionDeclaration else { return true }
        var solution = Solution(variables: [])
        return part.genericRequirements.allSatisfy { requirement in
            let sides = [requirement.subject, requirement.bound].map {
                substituting(candidate.bindings, in: type(written: $0), at: place)
            }
            return sides[0].parameter != nil || fit(sides[0], to: sides[1], in: &solution, at: place) != .impossible
        }
    }

    /// The one variable or case among candidates, which hides those further up.
    func variable(among candidates: [Candidate]) -> Candidate? {
        let variables = candidates.filter { $0.node.child(.parameterClause) == nil }
        let nearest = variables.filter { $0.level == variables.map(\.level).min() }
        return nearest.dropFirst().allSatisfy { type(of: $0, at: $0.node) == type(of: nearest[0], at: $0.node) }
            ? nearest.first : nil
    }

    /// The type of what a candidate declares, as a value.
    func type(of candidate: Candidate, at place: Node) -> SwiftType {
        let node = candidate.node
        let declared: SwiftType
        switch node.kind {
        case .boundName: declared = type(ofVariable: node)
        case .patternBinding:
            let type = node.child(.boundName).map(type(ofVariable:)) ?? .unknown
            declared = node.wholeDeclaration.hasModifier(.optional) ? type.optional : type
        case .initializerDeclaration: return .unknown
        case .enumCaseElement where node.child(.tupleType) == nil:
            declared = node.enclosingType.map(selfType) ?? .unknown
        default:
            guard let overload = overload(of: candidate, at: place), overload.solution.variables.isEmpty else {
                return .unknown
            }
            return SwiftType(.function(overload.parameters.map(\.type), overload.result, overload.traits))
        }
        return substituting(candidate.bindings, in: declared, at: place)
    }
}

extension Node {
    /// Whether this declaration is reached through its type.
    var isStaticMember: Bool {
        kind == .enumCaseDeclaration || kind == .initializerDeclaration || hasModifier(.static) || hasModifier(.class)
    }

    /// Whether this name declares a local or a parameter, and not a member of a local type.
    fileprivate var isInBody: Bool { (kind == .name ? parent : parent?.wholeDeclaration)?.parent?.kind != .memberBlock }

    var isInStaticContext: Bool {
        ancestors.first { $0.kind.isDeclaration && $0.parent?.kind != .codeBlock }
            .map { $0.hasModifier(.static) || $0.hasModifier(.class) } ?? false
    }
}
