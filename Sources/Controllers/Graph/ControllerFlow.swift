import Naming
import Semantics
import Syntax
import Workspace

/// Where values of the controller's own type can come from, for receivers whose type is not evident.
package final class ControllerFlow: Sendable {
    private let family: [NominalType]
    private let home: SourceFile
    private let analysis: Analysis
    /// The family's names and their aliases.
    package let typeNames: Set<String>
    private let knownCarriers = Memo<Bool, Set<String>>()
    private let knownFiles = Memo<Bool, [SourceFile]>()
    private let knownDeclarations = Memo<String, [Node]>()

    init(of family: [NominalType], near home: SourceFile, in analysis: Analysis) {
        self.home = home
        self.family = family
        self.analysis = analysis
        let names = family.map(\.symbol.simpleName)
        let aliases = names.flatMap { analysis.snapshot.index.heirs[$0] ?? [] }.filter {
            $0.node.kind == .typeAliasDeclaration
        }
        typeNames = Set(names + aliases.map(\.simpleName))
    }

    /// The names of the declarations through which code can get the controller by its own type.
    package var carriers: Set<String> {
        knownCarriers.value(for: true) {
            var carriers = Set(typeNames.flatMap(nodes(spelling:)).flatMap(Self.carriers))
            // A property without a written type can take the controller's from a carrier.
            var pending = Array(carriers)
            while let name = pending.popLast() {
                let heirs = nodes(spelling: name).filter { mention in
                    guard let binding = mention.chainEnd.parent?.parent else { return false }
                    return binding.kind == .patternBinding && binding.annotatedType == nil
                        && (mention.enclosingCall ?? mention) == mention.chainEnd
                }
                pending += heirs.flatMap(Self.carriers).filter { carriers.insert($0).inserted }
            }
            return carriers
        }
    }

    /// The files that can hold the controller by its own type: those that name it, or a declaration of that type.
    package var acquaintedFiles: [SourceFile] {
        knownFiles.value(for: true) {
            let found =
                typeNames.union(carriers).flatMap(files(mentioning:))
                + family.flatMap(\.parts).map(analysis.snapshot.file)
            return Set(found.map(\.path)).sorted().compactMap(analysis.snapshot.sourceFile)
        }
    }

    /// Whether a value is the controller or one of its subclasses; nil if it may be.
    package func isController(_ expression: Node) -> Bool? {
        if let inferred = analysis.inferType(of: expression) { return family.contains { $0 === inferred.type } }
        return mayHoldController(expression, depth: 0) ? nil : false
    }

    /// Whether `self` is the controller in this code although it is none of the controller's: `where Self: Controller`.
    func isBoundToController(_ node: Node) -> Bool {
        guard let part = node.enclosingType, part.kind == .extensionDeclaration,
            !family.contains(where: { $0.parts.contains(part) })
        else { return false }
        let extended = analysis.type(around: node)?.declaration
        let bounds =
            [part.child(.whereClause)]
            + (extended?.kind == .protocolDeclaration
                ? [extended?.child(.inheritanceClause), extended?.child(.whereClause)] : [])
        return namesFamily(bounds.compactMap { $0 })
    }

    /// Follows a chain from its end to the first declaration that settles what it can hold.
    private func mayHoldController(_ expression: Node, depth: Int) -> Bool {
        guard depth < 6 else { return true }
        for link in sequence(first: expression.unwrapped, next: { $0.base?.unwrapped }) {
            switch link.kind {
            case .call, .specialization, .subscriptCall:
                if namesFamily(link.children.dropFirst()) || passesController(link, depth: depth) { return true }
            case .selfExpression, .superExpression: return false
            case .identifier, .boundName, .memberAccess:
                guard let name = link.name, !typeNames.contains(name) else { return true }
                if link.base == nil, let local = analysis.model.scopes(around: link).declaration(of: name, at: link) {
                    return mayHoldController(local: local, depth: depth)
                }
                if link.base == nil, name.hasPrefix("$") {
                    return mayPassController(to: link.ancestors.first { $0.kind == .closure }, depth: depth)
                }
                let declarations = declarations(named: name)
                if declarations.contains(where: { mayHoldController(declaredBy: $0, depth: depth) }) { return true }
                if !declarations.isEmpty, !SDK.library.mentions(name), !declarations.contains(where: isGeneric) {
                    return false
                }
            case .literal, .interpolatedString, .implicitMember: return false
            default:
                return link.children.contains {
                    $0.kind == .cast ? namesFamily([$0]) : mayHoldController($0, depth: depth + 1)
                }
            }
        }
        return false
    }

    private func mayHoldController(local: Node, depth: Int) -> Bool {
        guard let owner = local.parent else { return true }
        if owner.annotatedType != nil || owner.initialValue != nil {
            return mayHoldController(declaredBy: owner, depth: depth)
        }
        switch owner.kind {
        case .optionalBinding, .capture: return mayHoldController(local, depth: depth + 1)
        case .forStatement: return local.nextSibling.map { mayHoldController($0, depth: depth + 1) } ?? true
        case .parameter: return mayPassController(to: owner.parent?.parent, depth: depth)
        default: return true
        }
    }

    private func mayPassController(to closure: Node?, depth: Int) -> Bool {
        closure?.receivingCall.map { passesController($0, depth: depth) } == true
            || (closure?.receivingCall?.base ?? closure?.assignedTarget).map { mayHoldController($0, depth: depth + 1) }
                ?? true
    }

    /// Whether a call is given the controller, which a generic function can hand back: `subscribe(with: self) { … }`.
    private func passesController(_ call: Node, depth: Int) -> Bool {
        call.arguments.contains { $0.firstChild.map { namesController($0.unwrapped, depth: depth + 1) } == true }
    }

    /// Whether a value is `self`, holds the controller by its own type, or is one that was handed back to a closure.
    private func namesController(_ value: Node, depth: Int) -> Bool {
        if value.kind == .selfExpression { return family.contains { $0 === analysis.type(around: value) } }
        let type = analysis.model.outline(of: value)
        guard type.isUnknown else {
            return type.contains { part in family.contains { $0.declaration == part.declaration } }
        }
        guard [.identifier, .boundName, .memberAccess].contains(value.kind), let name = value.name else { return false }
        guard depth < 6 else { return true }
        guard value.base == nil else { return false }
        func isHandedBack(to closure: Node?) -> Bool {
            closure?.receivingCall.map { passesController($0, depth: depth) } == true
        }
        guard let local = analysis.model.scopes(around: value).declaration(of: name, at: value),
            let owner = local.parent
        else { return name.hasPrefix("$") && isHandedBack(to: value.ancestors.first { $0.kind == .closure }) }
        guard owner.annotatedType == nil else { return false }
        if owner.kind == .parameter { return isHandedBack(to: owner.parent?.parent) }
        let source = owner.initialValue?.unwrapped ?? ([.optionalBinding, .capture].contains(owner.kind) ? local : nil)
        return source.map { namesController($0, depth: depth + 1) } == true
    }

    private func mayHoldController(declaredBy declaration: Node, depth: Int) -> Bool {
        if declaration.annotatedType == nil, let value = declaration.initialValue {
            return mayHoldController(value, depth: depth + 1)
        }
        let bounds = declaration.annotatedType?.text.words.flatMap { declaration.genericBounds(of: $0) ?? [] } ?? []
        return namesFamily(bounds)
            || namesFamily(
                declaration.children.filter { ![.codeBlock, .accessorBlock, .initializerClause].contains($0.kind) })
    }

    private func namesFamily(_ nodes: some Sequence<Node>) -> Bool {
        nodes.contains {
            $0.subtree.contains { ($0.kind.isType || $0.kind == .identifier) && typeNames.contains($0.name ?? "") }
        }
    }

    /// The properties, functions and cases of that name, anywhere.
    private func declarations(named name: String) -> [Node] {
        knownDeclarations.value(for: name) {
            guard !name.isSpelledAsType else { return [] }
            return nodes(spelling: name)
                .filter { $0.kind == .name || $0.kind == .boundName }.compactMap(\.parent)
                .filter { [.patternBinding, .functionDeclaration, .enumCaseElement].contains($0.kind) && !$0.isLocal }
        }
    }

    /// Whether a declaration's type can depend on its receiver.
    private func isGeneric(_ declaration: Node) -> Bool {
        declaration.annotatedType.map { analysis.model.outline(written: $0).isOpen } ?? false
    }

    private func files(mentioning name: String) -> [SourceFile] {
        analysis.snapshot.files(mentioning: name, near: home)
    }

    private func nodes(spelling name: String) -> [Node] { analysis.snapshot.nodes(spelling: name, near: home) }

    /// The names of the declaration whose type `mention` is part of, through which other files get the controller.
    private static func carriers(of mention: Node) -> [String] {
        guard let declaration = mention.ancestors.first(where: { $0.kind.isDeclaration && !$0.isLocal }),
            declaration.child(.memberBlock) == nil, declaration.body?.contains(mention) != true,
            !declaration.isFilePrivate
        else { return [] }
        return declaration.declaredNames.filter { $0 != "init" }
    }
}
