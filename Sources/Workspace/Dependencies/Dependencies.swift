import SourceText
import Syntax

/// The public declarations of the libraries that the app imports, as far as they are on the disk.
///
/// They are no files of the workspace, so they are never edited and never get a finding.
package final class Dependencies: Sendable, Equatable {
    static let none = Dependencies(of: [:])

    package let index: SymbolIndex
    private let modules: [ObjectIdentifier: (name: String, file: SourceFile)]
    private let exports: [String: [String]]

    /// `interfaces` has one file for each module.
    package init(of interfaces: [String: SourceFile]) {
        index = SymbolIndex(of: interfaces.sorted { $0.key < $1.key }.map(\.value))
        modules = Dictionary(uniqueKeysWithValues: interfaces.map { (ObjectIdentifier($1.tree), ($0, $1)) })
        exports = interfaces.mapValues { $0.imports.filter { $0.hasAttribute("_exported") }.compactMap(\.name) }
    }

    package func module(of node: Node) -> String? { modules[ObjectIdentifier(node.tree)]?.name }

    func file(of tree: SyntaxTree) -> SourceFile? { modules[ObjectIdentifier(tree)]?.file }

    /// Whether a file imports the module of a declaration, or one that exports it.
    package func isImported(_ declaration: Node, by file: SourceFile) -> Bool {
        guard let name = module(of: declaration) else { return false }
        return declaration.tree === file.tree
            || file.importedModules.contains { $0 == name || exports[$0]?.contains(name) == true }
    }

    package func nodes(spelling name: String) -> [Node] {
        modules.values.sorted { $0.name < $1.name }.flatMap { $0.file.tree.nodes(spelling: name) }
    }

    package static func == (left: Dependencies, right: Dependencies) -> Bool { left === right }
}
