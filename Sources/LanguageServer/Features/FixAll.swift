import Controllers
import Editing
import JSONRPC
import Naming
import Refactorings
import Workspace

/// Offers one action that mends all the retain cycles of a file. It comes with its edit, so an editor can run it on save.
struct FixAll {
    static let kind = "source.fixAll.carve"

    let workspace: EditorWorkspace

    static func isAsked(by params: JSON) -> Bool {
        let only = params["context"]["only"].array?.compactMap(\.string) ?? []
        return !only.isEmpty && only.allSatisfy { $0.hasPrefix("source") }
            && only.contains { kind == $0 || kind.hasPrefix($0 + ".") }
    }

    func list(_ params: JSON) throws(ResponseError) -> Answer {
        let uri = try params.string(at: "textDocument", "uri")
        let analysis = workspace.analysis()
        guard let file = workspace.path(of: uri).flatMap({ workspace.usersFile(at: $0, in: analysis) }) else {
            return .result([])
        }
        return .computing { [settings = workspace.store.settings(for: file.path)] _ in
            try? CycleRepair(in: [file.path], analysis: analysis, settings: settings)
        } then: { repair throws(ResponseError) in
            guard workspace.analysis().snapshot.sourceFile(at: file.path)?.text.content == file.text.content else {
                throw ResponseError(.contentModified, "The file has changed since the request.")
            }
            guard let repair, repair.mendedCount > 0, let edit = try? workspace.handOut(repair.edit, isChosen: false)
            else { return .result([]) }
            return .result([
                [
                    "title": "Mend \(repair.mendedCount.counting("retain cycle"))", "kind": .string(Self.kind),
                    "edit": edit,
                ]
            ])
        }
    }
}
