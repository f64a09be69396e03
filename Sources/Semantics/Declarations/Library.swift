import Syntax
import Workspace

/// The declarations of modules that are not the app's own. They are never edited and never get a finding.
package final class Library: Sendable {
    package let index: SymbolIndex
    private let modulesByTree: [ObjectIdentifier: String]
    private let trees: [SyntaxTree]
    private let exports: [String: [String]]

    init(modules: [(name: String, files: [SourceFile])]) {
        index = SymbolIndex(of: modules.flatMap(\.files))
        trees = modules.flatMap(\.files).map(\.tree)
        let owners = modules.flatMap { name, files in files.map { (ObjectIdentifier($0.tree), name) } }
        modulesByTree = Dictionary(owners) { first, _ in first }
        let exported = modules.map { name, files in
            (name, files.flatMap(\.imports).filter { $0.hasAttribute("_exported") }.compactMap(\.name))
        }
        exports = Dictionary(exported, uniquingKeysWith: +)
    }

    package func hasModule(named name: String) -> Bool { exports[name] != nil }

    /// Whether any of its files spells a name.
    package func mentions(_ name: String) -> Bool { trees.contains { !$0.nodes(spelling: name).isEmpty } }

    package func nodes(spelling name: String) -> [Node] { trees.flatMap { $0.nodes(spelling: name) } }

    /// The module that declares `node`, if that is one of these.
    package func module(of node: Node) -> String? { modulesByTree[ObjectIdentifier(node.tree)] }

    /// Those modules, and all that come with them.
    package func modules(broughtBy imports: [String]) -> Set<String> {
        var (found, pending) = (Set<String>(), imports)
        while let name = pending.popLast() {
            if found.insert(name).inserted { pending += exports[name] ?? [] }
        }
        return found
    }
}
