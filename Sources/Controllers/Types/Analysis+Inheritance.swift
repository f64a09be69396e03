import Semantics
import Syntax
import Workspace

extension Analysis {
    package func type(_ symbol: Symbol) -> NominalType {
        knownTypes.value(for: symbol) { NominalType(symbol: symbol, in: self) }
    }

    /// The type of the workspace that `name` means at `node`, through any alias.
    package func type(named name: String, at node: Node) -> NominalType? {
        let found = snapshot.expanding(name, at: node)
        return found.count == 1 ? found.first?.symbol.map(type) : nil
    }

    /// The type of the workspace in whose declaration or extension `node` lies.
    package func type(around node: Node) -> NominalType? {
        guard let part = node.enclosingType else { return nil }
        let file = snapshot.file(of: node)
        if let declared = file.types.first(where: { $0.node == part }) { return type(declared) }
        let extended = file.extensions.first { $0.node == part }
        return extended.flatMap { snapshot.types(named: $0.name, from: file).first }.map(type)
    }

    /// A class's base classes in the workspace, nearest first, and the first name beyond them. A cycle ends the chain.
    func ancestry(of symbol: Symbol) -> (baseClasses: [Symbol], externalBase: String?) {
        var chain = [symbol]
        while let last = chain.last, last.node.kind == .classDeclaration, let name = last.inheritedNames.first,
            let base = snapshot.expanding(name, at: last.node).first
        {
            guard let next = base.symbol else { return (Array(chain.dropFirst()), base.name) }
            // A class can take the name of the library class that it inherits from.
            if next == last, name.contains(".") { return (Array(chain.dropFirst()), name.lastNameComponent) }
            guard next.node.kind == .classDeclaration, !chain.contains(next) else { break }
            chain.append(next)
        }
        return (Array(chain.dropFirst()), nil)
    }

    /// The type and its base classes in the workspace, nearest first.
    package func lineage(of type: NominalType) -> [NominalType] { [type] + type.baseClasses.map(self.type) }

    /// Every class of the workspace below `type`.
    package func subclasses(of type: NominalType) -> [NominalType] {
        var found: [Symbol] = []
        var seen: Set = [type.symbol]
        var pending = [type.symbol]
        while let next = pending.popLast() {
            for heir in snapshot.index.heirs[next.simpleName] ?? [] where seen.insert(heir).inserted {
                let isSubclass = ancestry(of: heir).baseClasses.contains(type.symbol)
                if isSubclass { found.append(heir) }
                if isSubclass || heir.node.kind == .typeAliasDeclaration { pending.append(heir) }
            }
        }
        return found.map(self.type)
    }

    /// Every protocol that the type adopts, through its base classes and other protocols too.
    package func allConformances(of type: NominalType) -> [NominalType.Conformance] {
        var found = lineage(of: type).flatMap(\.conformances)
        var seen: Set<Symbol> = []
        var index = 0
        while index < found.count {
            if let symbol = found[index].symbol, seen.insert(symbol).inserted {
                found += self.type(symbol).conformances
            }
            index += 1
        }
        return found
    }

    package func requirements(of conformance: NominalType.Conformance) -> Requirements {
        model.requirements(of: conformance.name, declaredAs: conformance.symbol, at: conformance.node)
    }

    /// The members that a type has from elsewhere in the workspace, by name, in levels from the nearest:
    /// base classes, extensions of the classes beyond them, and protocols with their extensions.
    package func inheritedMembers(of type: NominalType) -> [[String: [Member]]] {
        knownInheritedMembers.value(for: type.symbol) {
            let file = snapshot.file(of: type.declaration)
            func extensionMembers(ofExternal names: [String]) -> [Member] {
                snapshot.visible(names.flatMap { snapshot.index.extensions[$0] ?? [] }, from: file).flatMap(
                    \.node.members)
            }
            let framework =
                type.frameworkClass?.lineage.map(\.name) ?? []
            let classNames = Set(framework + [type.externalBase].compactMap { $0 }).sorted()
            // An extension of a framework class can make every controller adopt a protocol.
            let retroactive = snapshot.visible(classNames.flatMap { snapshot.index.extensions[$0] ?? [] }, from: file)
                .flatMap { part in part.inheritedNames.flatMap { snapshot.expanding($0, at: part.node) } }
            let adopted = allConformances(of: type).map { (name: $0.name, symbol: $0.symbol) } + retroactive
            let implied =
                adopted.filter { $0.symbol == nil }.flatMap { Requirements.system($0.name)?.names ?? [] }
                + (type.frameworkClass?.protocols ?? [])
            let protocols = adopted + implied.map { (name: $0, symbol: nil) }
            var seen: Set<String> = []
            let provided = protocols.filter { seen.insert($0.name).inserted }.flatMap { name, symbol in
                symbol.map { self.type($0).members } ?? extensionMembers(ofExternal: [name])
            }
            let external = extensionMembers(ofExternal: classNames + (framework.isEmpty ? [] : ["NSObjectProtocol"]))
            return type.baseClasses.map { self.type($0).membersByName }
                + [external, provided].map { Dictionary(grouping: $0, by: \.name) }
        }
    }

    /// The members of that name which a type inherits from the workspace, protocol requirements too.
    package func inheritedMembers(named name: String, of type: NominalType) -> [Member] {
        inheritedMembers(of: type).flatMap { $0[name] ?? [] }
    }
}
