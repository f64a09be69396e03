import Controllers
import Diagnostics
import JSONRPC
import Naming
import SourceText
import Syntax
import Workspace

/// Puts a lens on each massive controller's declaration. It only counts lines, and plans nothing.
final class CodeLenses {
    /// The client's command that opens the actions. Its arguments are a URI and a position.
    private static let command = "carve.showActions"

    private let workspace: EditorWorkspace
    /// What the editor has for its open documents, and for which version of each.
    private var shown: [FilePath: (version: JSON, lenses: [JSON])] = [:]

    init(workspace: EditorWorkspace) {
        self.workspace = workspace
    }

    func list(_ params: JSON) throws(ResponseError) -> Answer {
        guard let path = workspace.path(of: try params.string(at: "textDocument", "uri")) else { return .result([]) }
        let lenses = lenses(at: path)
        shown[path] = workspace.documents[path].map { ($0.version, lenses) }
        return .result(.array(lenses))
    }

    /// Has the editor ask again if settings or other files have changed a document's lenses.
    func refreshIfChanged() {
        guard workspace.client.refreshesLenses else { return }
        // After a change to the document itself, the editor asks unbidden.
        shown = shown.filter { workspace.documents[$0.key]?.version == $0.value.version }
        let outdated = shown.filter { lenses(at: $0.key) != $0.value.lenses }.keys
        guard !outdated.isEmpty else { return }
        for path in outdated { shown[path] = nil }
        workspace.client.connection.request("workspace/codeLens/refresh", .null)
    }

    private func lenses(at path: FilePath) -> [JSON] {
        let analysis = workspace.analysis()
        let settings = workspace.store.settings(for: path)
        guard settings.showsCodeLens, let file = workspace.usersFile(at: path, in: analysis) else { return [] }
        return file.types.compactMap(analysis.controller).compactMap { controller in
            let lines = controller.codeLines
            guard lines >= settings.massiveControllerLines else { return nil }
            let range = workspace.positions(in: file.text, at: path)
                .range(of: controller.type.declaration.headerName.range)
            let size = lines.counting("code line")
            // By convention, a lens with an empty command is only a label.
            let command: JSON =
                workspace.client.hasShowActionsCommand
                ? [
                    "title": "\(size): refactor…", "command": .string(Self.command),
                    "arguments": [.string(workspace.uri(of: path)), range["start"]],
                ]
                : ["title": .string(size), "command": ""]
            return ["range": range, "command": command]
        }
    }
}
