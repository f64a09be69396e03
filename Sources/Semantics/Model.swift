import Syntax
import Workspace

/// What the code of one snapshot means. It is cheap to make and remembers its answers.
package final class Model: Sendable {
    package let snapshot: Snapshot
    let memory = Inference.Memory()
    let knownScopes = Memo<Node, Scopes>()
    let knownRequirements = Memo<[Node: String], Requirements>()
    let knownEffects = Memo<Node, Effects>()
    let knownTimelessness = Memo<Node, Bool>()
    let knownLaterUses = Memo<[Node], [Node]>()
    let knownChanges = Memo<Node, Bool>()
    let knownSubtypes = Memo<Node, [Node]>()
    private let knownLibraries = Memo<String, Bool>()
    private let knownModules = Memo<ObjectIdentifier, Set<String>>()

    package init(of snapshot: Snapshot) {
        self.snapshot = snapshot
    }

    /// The modules whose names a file can use. UIKit often comes through a bridging header or another module.
    func systemModules(of file: SourceFile) -> Set<String> {
        knownModules.value(for: ObjectIdentifier(file)) {
            SDK.library.modules(broughtBy: ["Swift", "Foundation", "UIKit"] + file.importedModules)
        }
    }

    /// Whether the app has the module of one of the SDK's declarations. Its members need no import in each file.
    func isLinked(_ declaration: Node) -> Bool {
        guard let name = SDK.library.module(of: declaration), SDK.libraryModules.contains(where: { $0.name == name })
        else { return true }
        return knownLibraries.value(for: name) { snapshot.sourceFiles.contains { $0.importedModules.contains(name) } }
    }

    /// Whether a file imports a library whose declarations are not in sight.
    package func importsUnknownModule(_ file: SourceFile) -> Bool {
        file.importedModules.contains { !SDK.library.hasModule(named: $0) }
    }
}
