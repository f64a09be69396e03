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

        package var mayShareModule: Bool { self == .unknown || self >= .sameTarget }

        package static func < (left: Self, right: Self) -> Bool { left.rawValue < right.rawValue }
    }

    struct TypeQuery: Hashable {
        let name: String
        let file: ObjectIdentifier
    }

    /// How code in `user` stands to what the file at `path` declares.
    package func kinship(of path: FilePath, to user: SourceFile) -> Kinship {
        guard path.pathExtension != "swiftinterface", dependencies.file(of: user.tree) == nil else { return .unrelated }
        return (sourceFile(at: path).map { placement(of: $0.tree) } ?? placement(of: path))
            .kinship(to: placement(of: user.tree), importing: user.importedModules)
    }

    /// Those of `symbols` that code in `file` can see.
    package func visible(_ symbols: [Symbol], from file: SourceFile) -> [Symbol] {
        guard !symbols.isEmpty, dependencies.file(of: file.tree) == nil else { return [] }
        let ours = placement(of: file.tree)
        return symbols.filter { symbol in
            symbol.node.tree === file.tree
                || (placement(of: symbol.node.tree).kinship(to: ours, importing: file.importedModules) > .unrelated
                    && !symbol.node.isFilePrivate)
        }
    }

    /// The types of that qualified name which are nearest to `file`. Several are a tie.
    package func types(named name: String, from file: SourceFile) -> [Symbol] {
        let namesakes = index.types[name] ?? []
        guard namesakes.count > 1, dependencies.file(of: file.tree) == nil else {
            return visible(namesakes, from: file)
        }
        return knownTypes.value(for: TypeQuery(name: name, file: ObjectIdentifier(file))) {
            let (candidates, ours) = (visible(namesakes, from: file), placement(of: file.tree))
            let ranks = candidates.map { symbol in
                let theirs = placement(of: symbol.node.tree)
                return theirs.kinship(to: ours, importing: file.importedModules).rawValue << 16
                    + theirs.path.sharedDepth(with: file.path)
            }
            let best = ranks.max()
            return zip(candidates, ranks).filter { $0.1 == best }.map(\.0)
        }
    }

    /// The type or alias that `name` means where `node` stands.
    package func type(named name: String, at node: Node) -> Symbol? {
        let file = file(of: node)
        var scope = node.enclosingTypeNames[...]
        while true {
            if let found = types(named: (scope + [name]).joined(separator: "."), from: file).first { return found }
            guard scope.popLast() != nil else { break }
        }
        // The qualifier can be a module, and is often written because the app has a type of the same name.
        guard let dot = name.firstIndex(of: "."), case let module = String(name[..<dot]),
            file.imports.contains(where: { $0.name == module })
        else { return nil }
        return visible(index.types[String(name[name.index(after: dot)...])] ?? [], from: file).first {
            placement(of: $0.node.tree).isPart(ofModule: module)
        }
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
        guard dependencies.file(of: file.tree) == nil else { return [] }
        let (hash, ours) = (NameHash(name), placement(of: file.tree))
        return sourceFiles.filter {
            $0.tree.mayMention(hash)
                && (projects.count < 2
                    || ours.kinship(to: placement(of: $0.tree), importing: $0.importedModules) > .unrelated)
        }
    }

    /// Every place that spells `name` in those files.
    package func nodes(spelling name: String, near file: SourceFile) -> [Node] {
        knownSpellings.value(for: [name, file.path.string]) {
            files(mentioning: name, near: file).flatMap { $0.tree.nodes(spelling: name) }
        }
    }

    /// The functions and methods of that base name.
    package func functions(named name: String, near file: SourceFile) -> [Node] {
        nodes(spelling: name, near: file).compactMap {
            $0.kind == .name && $0.parent?.kind == .functionDeclaration ? $0.parent : nil
        }
    }
}
