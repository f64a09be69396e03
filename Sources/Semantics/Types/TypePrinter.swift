import SourceText
import Syntax
import Workspace

/// Spells a type so that another file, with the imports of `place`'s, can write it. It follows the source where it can.
struct TypePrinter {
    let inference: Inference
    let place: Node
    /// Whether a protocol that the source does not spell needs `any`.
    let spellsAny: Bool

    private var snapshot: Snapshot { inference.snapshot }

    func spelling(of type: SwiftType) -> String? {
        guard !type.isUnknown, !type.mayBeOptional else { return nil }
        if let written = type.written, let text = spelling(written: written) { return text }
        guard let parts = spellings(of: type.parts) else { return nil }
        switch type.form {
        case .nominal(let declaration, _):
            if type.isSystem("Array") { return "[\(parts[0])]" }
            if type.isSystem("Dictionary") { return "[\(parts[0]): \(parts[1])]" }
            guard canName(declaration) else { return nil }
            let name = prefix(for: declaration) + SwiftType.name(of: declaration, arguments: parts)
            return declaration.kind == .protocolDeclaration && spellsAny ? "any " + name : name
        case .foreign(let name, _): return canName(foreign: name) ? name + SwiftType.list(parts) : nil
        case .optional(let wrapped): return enclosing(parts[0], of: wrapped) + (type.isImplicitlyUnwrapped ? "!" : "?")
        case .tuple(let elements):
            let labeled = zip(elements, parts).map { ($0.label.map { $0 + ": " } ?? "") + $1 }
            return parts.isEmpty ? "Void" : "(\(labeled.joined(separator: ", ")))"
        case .function(_, _, let traits):
            guard !traits.contains(.hasQualifiedParameter) else { return nil }
            let attributes =
                (traits.contains(.isOnMainActor) ? "@MainActor " : "")
                + (traits.contains(.isSendable) ? "@Sendable " : "")
            return attributes
                + "(\(parts.dropLast().joined(separator: ", ")))\(traits.effects) -> \(parts[parts.count - 1])"
        case .metatype(let instance):
            return instance.declaration?.kind == .protocolDeclaration
                ? nil : enclosing(parts[0], of: instance) + ".Type"
        case .composition: return parts.isEmpty ? "Any" : nil
        case .parameter, .member, .unknown: return nil
        }
    }

    private func spellings(of types: [SwiftType]) -> [String]? {
        let texts = types.compactMap(spelling(of:))
        return texts.count == types.count ? texts : nil
    }

    private func enclosing(_ text: String, of type: SwiftType) -> String {
        let isLoose = text.hasPrefix("any ") || text.contains("&") || (type.signature != nil && text.contains("->"))
        return isLoose && !(type.written?.kind == .tupleType && type.written.flatMap(spelling(written:)) != nil)
            ? "(\(text))" : text
    }

    /// The source's text with each name qualified, unless one of them means nothing elsewhere.
    private func spelling(written: Node) -> String? {
        if written.kind == .identifier || written.isInSDK {
            // Only the SDK's well-known aliases, such as `TimeInterval`, are better than what they stand for.
            let alias = written.name.flatMap { SDK.library.index.types[$0]?.first?.node }
            return alias?.kind == .typeAliasDeclaration && written.firstChild == nil ? written.name : nil
        }
        var (text, done) = ("", written.range.lowerBound)
        let names = written.subtree.filter { $0.kind == .namedType }.sorted {
            $0.range.lowerBound < $1.range.lowerBound
        }
        for node in names {
            guard let range = node.nameRange, let name = qualifiedName(of: node) else { return nil }
            text += written.tree.text[done..<range.lowerBound] + name
            done = range.upperBound
        }
        text += written.tree.text[done..<written.range.upperBound]
        let members = written.subtree.filter { $0.kind == .memberType }.compactMap {
            inference.type(written: $0).declaration
        }
        return text.contains(where: \.isNewline) || text.contains("/") || !members.allSatisfy(canName) ? nil : text
    }

    private func qualifiedName(of node: Node) -> String? {
        guard let name = node.name, name != "Self" else { return nil }
        let type = inference.type(written: node)
        guard !type.contains(where: { $0.parameter != nil }) else { return nil }
        if let symbol = snapshot.type(named: name, at: node),
            symbol.node.kind == .typeAliasDeclaration || symbol.node == type.declaration
        {
            let isInGeneric = symbol.node.ancestors.contains { $0.child(.genericParameterClause) != nil }
            return canName(symbol.node) && !isInGeneric ? symbol.name : nil
        }
        if node.parent?.kind == .memberType, node.parent?.firstChild == node, inference.isModule(name, at: node) {
            return canName(foreign: name) || SDK.library.hasModule(named: name) ? name : nil
        }
        if let declaration = type.declaration, snapshot.dependencies.module(of: declaration) != nil {
            return declaration.qualifiedTypeName == name && canName(declaration) ? name : nil
        }
        if case .foreign(name, _) = type.form { return canName(foreign: name) ? name : nil }
        let isSystems = name == "Any" || SDK.library.index.types[name] != nil
        return isSystems && type.declaration.map(canName) != false
            && inference.type(named: name, at: place.tree.root)?.head == inference.type(named: name, at: node)?.head
            ? name : nil
    }

    /// The app's own type can hide one of the SDK's.
    private func prefix(for declaration: Node) -> String {
        let first = declaration.enclosingTypeNames.first ?? declaration.name ?? ""
        guard let module = SDK.library.module(of: declaration), snapshot.type(named: first, at: place) != nil else {
            return ""
        }
        return module + "."
    }

    private func canName(_ declaration: Node) -> Bool {
        let file = snapshot.file(of: place)
        if let module = SDK.library.module(of: declaration) {
            return inference.model.systemModules(of: file).contains(module)
        }
        if snapshot.dependencies.module(of: declaration) != nil {
            return snapshot.dependencies.isImported(declaration, by: file)
        }
        guard !declaration.isLocal else { return false }
        let kinship = snapshot.kinship(of: snapshot.file(of: declaration).path, to: file)
        let isPublic = [.public, .open].contains(declaration.accessModifier?.firstToken.keyword ?? .none)
        let isInReach =
            kinship >= .imported || (kinship == .unknown && (!isPublic || canName(foreign: declaration.name ?? "")))
        return isInReach && (kinship == .sameFile || !declaration.isFilePrivate)
    }

    /// Only a file that spells a library's name shows that it imports the library.
    private func canName(foreign name: String) -> Bool {
        name == "AnyObject" || !place.tree.nodes(spelling: String(name.prefix { $0 != "." })).isEmpty
    }
}
