import SourceText
import Syntax

/// Finds the declaration that a name means in a given file, since names repeat across targets and projects.
extension Snapshot {
    /// How closely two files are built together.
    package enum Kinship: Int, Comparable, Sendable {
        /// In different projects, with no import between them.
        case unrelated
        /// In different targets of one project or its packages.
        case otherTarget
        /// At least one is in no known target, as in a generated project.
        case unknown
        case imported, sameTarget, sameFile

        package static func < (left: Self, right: Self) -> Bool { left.rawValue < right.rawValue }
    }

    /// How code in `user` stands to what the file at `path` declares.
    package func kinship(of path: FilePath, to user: SourceFile) -> Kinship {
        if path == user.path { return .sameFile }
        let (theirs, ours) = (memberships(of: path), memberships(of: user.path))
        if theirs.isEmpty, let module = packageModule(of: path) {
            guard let own = packageModule(of: user.path) ?? (ours.isEmpty ? nil : user.path) else { return .unknown }
            if own == module { return .sameTarget }
            return user.imports.contains { $0.name == module.name } ? .imported : .otherTarget
        }
        if theirs.isEmpty || ours.isEmpty { return .unknown }
        if theirs.contains(where: ours.contains) { return .sameTarget }
        if theirs.contains(where: { their in user.imports.contains { $0.name == their.target.moduleName } }) {
            return .imported
        }
        return theirs.contains { their in ours.contains { $0.project == their.project } } ? .otherTarget : .unrelated
    }

    /// Those of `symbols` that code in `file` can see.
    package func visible(_ symbols: [Symbol], from file: SourceFile) -> [Symbol] {
        symbols.filter { symbol in
            symbol.node.tree === file.tree
                || (!symbol.node.isFilePrivate && kinship(of: self.file(of: symbol.node).path, to: file) > .unrelated)
        }
    }

    /// The types of that qualified name which are nearest to `file`. Several are a tie.
    package func types(named name: String, from file: SourceFile) -> [Symbol] {
        let candidates = visible(index.types[name] ?? [], from: file)
        guard candidates.count > 1 else { return candidates }
        let ranks = candidates.map { symbol in
            let path = self.file(of: symbol.node).path
            return kinship(of: path, to: file).rawValue << 16 + path.sharedDepth(with: file.path)
        }
        let best = ranks.max()
        return zip(candidates, ranks).filter { $0.1 == best }.map(\.0)
    }

    /// The type or alias that `name` means where `node` stands.
    package func type(named name: String, at node: Node) -> Symbol? {
        let file = file(of: node)
        var scope = node.enclosingTypeNames[...]
        while true {
            if let found = types(named: (scope + [name]).joined(separator: "."), from: file).first { return found }
            guard scope.popLast() != nil else { break }
        }
        // The qualifier can be a module.
        guard let dot = name.firstIndex(of: "."), file.imports.contains(where: { $0.name?[...] == name[..<dot] }) else {
            return nil
        }
        return types(named: String(name[name.index(after: dot)...]), from: file).first
    }

    /// The extensions of a type of the workspace.
    package func extensions(of type: Symbol) -> [Symbol] {
        (index.extensions[type.name] ?? []).filter { types(named: type.name, from: file(of: $0.node)).contains(type) }
    }

    /// The names that `name` stands for at `node`, through aliases and compositions, each with its declaration.
    package func expanding(_ name: String, at node: Node) -> [(name: String, symbol: Symbol?)] {
        var pending = [(name: name, node: node)]
        var seen: Set<Symbol> = []
        var found: [(name: String, symbol: Symbol?)] = []
        while let next = pending.popLast() {
            let symbol = type(named: next.name, at: next.node)
            if let symbol, symbol.node.kind == .typeAliasDeclaration {
                guard seen.insert(symbol).inserted else { continue }
                pending += (symbol.node.type?.composedNames ?? []).reversed().map { ($0, symbol.node) }
            } else {
                found.append((symbol?.name ?? next.name.lastNameComponent, symbol))
            }
        }
        return found
    }

    /// The Swift files that may hold the word `name` and could see what `file` declares.
    package func files(mentioning name: String, near file: SourceFile) -> [SourceFile] {
        let hash = NameHash(name)
        return sourceFiles.filter {
            $0.tree.mayMention(hash) && (projects.count < 2 || kinship(of: file.path, to: $0) > .unrelated)
        }
    }

    /// Every place that spells `name` in those files.
    package func nodes(spelling name: String, near file: SourceFile) -> [Node] {
        knownSpellings.value(for: [name, file.path.string]) {
            files(mentioning: name, near: file).flatMap { $0.tree.nodes(spelling: name) }
        }
    }
}
