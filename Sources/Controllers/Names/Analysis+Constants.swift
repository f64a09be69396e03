import Semantics
import Syntax
import Workspace

extension Analysis {
    /// The value of a plain string literal, of a constant or a raw value that is one, or of a class's description.
    package func constantString(_ expression: Node, depth: Int = 0) -> String? {
        let node = expression.unwrapped
        guard depth < 8 else { return nil }
        switch node.kind {
        case .literal:
            let content = node.text.dropFirst().dropLast()
            return node.text.hasPrefix("\"") && !content.contains { $0 == "\\" || $0 == "\"" } ? String(content) : nil
        case .call:
            guard node.base?.text == "String", node.arguments.count == 1, node.lastChild?.label == "describing",
                let value = node.lastChild?.firstChild, value.name == "self", let name = value.base?.qualifiedName,
                name != "Self", let type = type(named: name, at: node),
                type.declaration.child(.genericParameterClause) == nil
            else { return nil }
            return type.symbol.simpleName
        case .memberAccess where node.name == "rawValue":
            guard let element = node.base.flatMap(fixedMember), element.kind == .enumCase,
                element.part.inheritedTypes.first?.text == "String",
                type(around: element.node)?.members(named: "rawValue").isEmpty == true
            else { return nil }
            guard let written = element.node.initialValue else { return element.name }
            return constantString(written, depth: depth + 1)
        case .identifier, .memberAccess:
            return constantBinding(of: node)?.initialValue.flatMap { constantString($0, depth: depth + 1) }
        default: return nil
        }
    }

    private func constantBinding(of use: Node) -> Node? {
        guard let name = use.name else { return nil }
        var binding = fixedMember(use)?.node
        if use.kind == .identifier, let local = model.scopes(around: use).declaration(of: name, at: use) {
            binding = local.parent
        } else if use.kind == .identifier, type(around: use).map({ members(named: name, of: $0).isEmpty }) != false {
            let globals = snapshot.visible(snapshot.index.globals[name] ?? [], from: snapshot.file(of: use))
            let own = globals.filter { $0.node.tree === use.tree }
            let nearest = own.isEmpty ? globals : own
            binding = nearest.count == 1 ? nearest.first?.node.children.first { $0.name == name } : nil
        }
        return binding?.kind == .patternBinding && binding?.parent?.introducer.keyword == .let ? binding : nil
    }

    /// The one member that a name means, alone or after `self` or a type.
    private func fixedMember(_ use: Node) -> Member? {
        guard use.kind == .identifier || use.kind == .memberAccess, let name = use.name else { return nil }
        let isOwn = use.base.map { ["self", "Self"].contains($0.unwrapped.text) } ?? true
        let owner = isOwn ? type(around: use) : use.base?.qualifiedName.flatMap { type(named: $0, at: use) }
        let found = owner.map { members(named: name, of: $0) } ?? []
        return found.count == 1 ? found.first : nil
    }
}
