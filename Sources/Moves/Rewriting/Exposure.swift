import Controllers
import Editing
import Naming
import Semantics
import SourceText
import Syntax
import Workspace

/// What the new file cannot see where it is now: private declarations, which go along, are widened or are repeated.
package struct Exposure: Sendable {
    /// Top-level declarations that only the moved code uses.
    package let companions: [Node]
    /// Private declarations that are repeated, since the rest of the module would notice them.
    package private(set) var copies: [Node] = []
    /// Declarations that become internal.
    package private(set) var widened: [Node] = []
    /// Top-level types that become internal under another name, by their old one.
    private(set) var renamed: [String: (declaration: Node, name: String)] = [:]
    /// Modifiers such as `private(set)` that go.
    private(set) var openedSetters: [Node] = []

    /// The selectors that a widened overload would make ambiguous, each with what must follow its name.
    private(set) var selectorSuffixes: [Node: String] = [:]
    /// The variables that the new file reads through `self`, and those that it may set.
    private var read: Set<Node> = []
    private var written: Set<Node> = []
    private let move: Move
    private var graph: MemberGraph { move.graph }

    init(for move: Move, link: Link) throws(Refusal) {
        self.move = move
        try move.checkThatFileIsNotNamed()
        companions = move.companions
        for reference in move.references {
            for member in reference.members where !move.moves(member) {
                // The controller's own file hands these over, so only their types have to be seen.
                if move.values.contains(member) || link.callbacks.contains(member)
                    || link.questions.contains(where: { $0.member == member }),
                    member.node.tree === graph.home.tree
                {
                    try widenTypes(inSignatureOf: member.declaration)
                    continue
                }
                try widen(member.declaration)
                guard member.isSettable else { continue }
                if graph.analysis.model.mayChange(valueAt: reference.node) {
                    openSetter(of: member.declaration)
                    written.insert(member.declaration)
                } else {
                    read.insert(member.declaration)
                }
            }
        }
        if case .protocol(let host) = link.kind {
            try widenTypes(named: host.inherited, in: graph.controller.type.parts)
        }
        if link.holdsController || move.request.keepsScope
            || move.references.contains(where: { $0.members.contains(where: \.isStatic) })
        {
            try widen(graph.controller.type.declaration)
        }
        let bodies = graph.controller.type.parts.map { $0.child(.memberBlock)?.firstChild ?? $0 }
        let repeated =
            move.request.repeatedTypes + link.questions.flatMap(\.types) + link.delegations.map(\.protocolName)
            + move.request.events.flatMap(\.passage.function.types)
        try widenTypes(named: repeated.flatMap(\.words), in: move.nodes + bodies)
        for node in move.nodes + companions { try reach(from: node) }
        for member in move.members where move.isShared(member) || move.request.forwarded.contains(member) {
            try widenTypes(inSignatureOf: member.declaration)
        }
        try move.checkThatTypesKeepTheirNames(widening: widened, renaming: renamed.values.map(\.declaration))
        if let name = copies.flatMap(\.text.words).first(where: { renamed[$0] != nil }) {
            throw Refusal("`\(name)` is private, and making it visible would clash with another. Rename one of them.")
        }
    }

    /// Whether other files come to set what only the controller's own could.
    var opensSetter: Bool { !openedSetters.isEmpty || written.contains(where: widened.contains) }

    /// The repeated constants as top-level declarations.
    func copiedDeclarations(in style: TextStyle, for destination: SyntaxTree? = nil) -> [String] {
        copies.filter { copy in destination.map(copy.hasTwin) != true }.map { copy in
            guard let type = copy.enclosingType?.type else { return copy.text }
            return
                "\(copy.accessModifier == nil ? "private " : "")extension \(type.text) {\n\(style.indentation)\(copy.text)\n}"
        }
    }

    /// Whether a widened variable's setter can stay as hidden as it was.
    func keepsSetterHidden(of declaration: Node) -> Bool {
        read.contains(declaration) && !written.contains(declaration)
            && !declaration.modifiers.contains(where: \.limitsSetter)
    }

    // MARK: Following names

    /// Makes the private declarations that moved code names reachable.
    private mutating func reach(from code: Node) throws(Refusal) {
        let declarations = hiddenDeclarations(in: code.tree)
        let structures = graph.knownHiddenStructures.value(for: code.tree.root) {
            declarations.values.joined().compactMap(\.enclosingType).uniqued().filter { $0.kind == .structDeclaration }
        }
        for node in code.subtree
        where !move.request.isLeftOver(node) && !move.request.isInArgument(node) {
            let isMemberName = [.memberAccess, .implicitMember, .memberType].contains(node.kind)
            if node.kind == .call || node.kind == .subscriptCall {
                for special in declarations[node.kind == .call ? "init" : "subscript"] ?? []
                where mayCall(special, with: node) { try need(special) }
            }
            for function in node.functionsCalledUnnamed(among: declarations) { try copy(function) }
            for property in node.memberwiseProperties(among: structures) { try need(property) }
            if [.binaryOperator, .prefixOperation, .operatorReference].contains(node.kind) {
                let symbol = node.tree.text[node.firstToken.range]
                for function in declarations[symbol] ?? []
                where node.text.hasPrefix(function.child(.name)?.text ?? symbol) { try need(function) }
            }
            guard isMemberName || [.identifier, .namedType, .argument].contains(node.kind),
                let name = node.kind == .argument ? node.label : node.name
            else { continue }
            for declaration in declarations[name] ?? [] where mayName(declaration, at: node, isMemberName: isMemberName)
            {
                try need(declaration)
                guard graph.analysis.model.mayChange(valueAt: node) else { continue }
                openSetter(of: declaration)
                written.insert(declaration)
            }
        }
    }

    private func mayName(_ declaration: Node, at node: Node, isMemberName: Bool) -> Bool {
        guard let container = declaration.enclosingType else {
            guard !isMemberName, node.kind != .argument, let name = node.name else { return false }
            let isMember = move.references.contains { $0.node == node && $0.isMember }
            return !isMember && !graph.analysis.model.hasLocal(named: name, at: node)
        }
        if graph.controller.type.parts.contains(container) {
            // An extension of a nested type is no member of the controller, so its names are not resolved.
            if move.request.keepsScope, !move.members.contains(where: { $0.declaration.contains(node) }) {
                return declaration.kind.isNominalType || declaration.kind == .typeAliasDeclaration
                    || declaration.hasModifier(.static)
            }
            return isMemberName && node.firstChild.map { graph.outside.flow.isController($0) != false } == true
                && !move.references.contains { $0.node == node }
        }
        guard !declaration.hasModifier(.private) else { return false }
        // A label can belong to a memberwise initializer, and a companion can use its own type's members by name alone.
        if node.kind == .argument {
            return container.kind == .structDeclaration && node.parent?.calleeName == container.name
        }
        guard isMemberName else { return node.enclosingType.map { !graph.controller.type.parts.contains($0) } ?? false }
        let receiver = node.firstChild.flatMap(graph.analysis.inferType(of:))?.type
        guard let members = receiver.map({ graph.analysis.members(named: node.name ?? "", of: $0) }) else {
            return true
        }
        // A type from outside can be any ancestor of the receiver's.
        return members.contains { $0.declaration == declaration } || graph.analysis.type(around: declaration) == nil
    }

    private func mayCall(_ special: Node, with call: Node) -> Bool {
        guard
            !special.hasModifier(.private)
                || graph.controller.type.parts.contains(where: { $0 == special.enclosingType })
        else { return false }
        if special.kind == .subscriptDeclaration {
            return special.parameters.map { $0.child(.name) == nil ? nil : $0.label } == call.arguments.map(\.label)
        }
        return (call.calleeName == special.enclosingTypeNames.last || call.calleeName == "init")
            && special.parameters(matching: call.arguments) != nil
    }

    /// A file's declarations outside functions that other files cannot read or set, by name.
    private func hiddenDeclarations(in tree: SyntaxTree) -> [String: [Node]] {
        graph.knownHiddenDeclarations.value(for: tree.root) { findHiddenDeclarations(in: tree) }
    }

    private func findHiddenDeclarations(in tree: SyntaxTree) -> [String: [Node]] {
        var found: [String: [Node]] = [:]
        var pending = tree.root.items
        while let item = pending.popLast() {
            if item.child(.memberBlock) != nil { pending += item.items }
            let owner =
                item.enclosingType?.kind == .extensionDeclaration ? graph.analysis.type(around: item)?.declaration : nil
            guard
                item.isFilePrivate || item.modifiers.contains(where: \.limitsSetter)
                    || (owner?.kind == .protocolDeclaration && owner?.isFilePrivate == true)
            else { continue }
            for name in item.declaredNames { found[name, default: []].append(item) }
        }
        return found
    }

    // MARK: Making one declaration reachable

    private func isInNewFile(_ node: Node) -> Bool {
        move.contains(node) || (companions + copies).contains { $0.contains(node) }
    }

    private mutating func need(_ declaration: Node) throws(Refusal) {
        guard !isInNewFile(declaration), !widened.contains(declaration) else { return }
        let container = declaration.enclosingType
        let isInOtherType =
            container?.kind == .extensionDeclaration && container?.child(.whereClause) == nil
            && !graph.controller.type.parts.contains { $0 == container }
        guard container == nil || isInOtherType, declaration.isLiteralConstant, graph.rival(of: declaration) != nil
        else {
            return try widen(declaration)
        }
        copies.append(declaration)
    }

    /// Widened, a function that is called without its name would take over code in other files.
    private mutating func copy(_ function: Node) throws(Refusal) {
        guard !isInNewFile(function) else { return }
        let container = function.enclosingType
        guard
            container == nil
                || (container?.kind == .extensionDeclaration && container?.child(.whereClause) == nil),
            function.compilationConditions.isEmpty
        else { return try widen(function) }
        copies.append(function)
        if let owner = graph.analysis.type(around: function)?.declaration { try widen(owner) }
        try reach(from: function)
    }

    private mutating func widen(_ declaration: Node) throws(Refusal) {
        guard !widened.contains(declaration), !isInNewFile(declaration) else { return }
        if declaration.isFilePrivate {
            if let rival = graph.rival(of: declaration) { try resolveClash(of: declaration, with: rival) }
            selectorSuffixes.merge(try graph.selectorSuffixes(afterWidening: declaration)) { first, _ in first }
            widened.append(declaration)
            if declaration.kind == .protocolDeclaration { try widenWitnesses(of: declaration) }
            try widenTypes(inSignatureOf: declaration)
        }
        // A member is no more visible than its type.
        if let owner = graph.analysis.type(around: declaration)?.declaration, owner != graph.controller.type.declaration
        {
            try widen(owner)
        }
    }

    /// A witness has to be as visible as its protocol.
    private mutating func widenWitnesses(of declaration: Node) throws(Refusal) {
        let hidden = hiddenDeclarations(in: declaration.tree)
        for requirement in declaration.members {
            for witness in hidden[requirement.name] ?? []
            where witness.enclosingType != nil && !witness.hasModifier(.private) {
                try widen(witness)
            }
        }
    }

    /// Many files have a private `Section` or `Constants`. Such a type takes the controller's name as a prefix.
    private mutating func resolveClash(of declaration: Node, with rival: Node) throws(Refusal) {
        let name = declaration.declaredNames.first ?? ""
        let prefixed = graph.controllerStem + name
        // A class's name is seen at run time, as a reuse identifier or in an archive.
        guard declaration.enclosingType == nil,
            [.enumDeclaration, .structDeclaration, .typeAliasDeclaration].contains(declaration.kind),
            graph.snapshot.nodes(spelling: prefixed, near: graph.home).isEmpty, renamed[name] == nil
        else {
            throw Refusal(
                "`\(name)` is private, and making it visible would clash with the `\(name)` at "
                    + "\(graph.snapshot.place(of: rival)). Rename one of them.")
        }
        renamed[name] = (declaration, prefixed)
    }

    private mutating func openSetter(of declaration: Node) {
        guard !isInNewFile(declaration), let modifier = declaration.modifiers.first(where: \.limitsSetter),
            [.private, .fileprivate].contains(modifier.firstToken.keyword), !openedSetters.contains(modifier),
            modifier.firstToken.keyword == .fileprivate
                || graph.controller.type.parts.contains(where: { $0 == declaration.enclosingType })
        else { return }
        openedSetters.append(modifier)
    }

    /// An internal declaration cannot mention a private type.
    private mutating func widenTypes(inSignatureOf declaration: Node) throws(Refusal) {
        var parts = [declaration]
        if declaration.kind.isNominalType {
            let members = graph.analysis.type(around: declaration.items.first ?? declaration)?.members ?? []
            parts += members.map(\.declaration).filter {
                $0.tree === declaration.tree && !$0.isFilePrivate && !isInNewFile($0)
            }
        }
        try widenTypes(named: parts.flatMap(\.exposedNames), in: [declaration])
    }

    private mutating func widenTypes(named names: [String], in places: [Node]) throws(Refusal) {
        for place in places {
            let declarations = hiddenDeclarations(in: place.tree)
            for type in names.uniqued().flatMap({ declarations[$0] ?? [] })
            where type.kind.isNominalType || type.kind == .typeAliasDeclaration {
                let isInScope =
                    type.enclosingType == nil || !type.hasModifier(.private)
                    || place.enclosingTypeNames.starts(with: type.enclosingTypeNames)
                if isInScope { try widen(type) }
            }
        }
    }
}
