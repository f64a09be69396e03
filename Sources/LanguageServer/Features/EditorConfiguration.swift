import JSONRPC

/// Gets the editor's settings, in whichever way it gives them, to the workspace.
final class EditorConfiguration {
    private static let section = "carve"

    private let options: JSON
    private let workspace: EditorWorkspace

    init(options: JSON, workspace: EditorWorkspace) {
        self.options = options
        self.workspace = workspace
        workspace.store.overrides = [options]
    }

    func start() {
        if workspace.client.registersConfiguration {
            workspace.client.register("workspace/didChangeConfiguration", options: ["section": .string(Self.section)])
        }
        pull()
    }

    /// Some editors send the new settings, and others only say that there are some.
    func change(to settings: JSON) {
        if workspace.client.answersConfiguration, settings[Self.section] == .null {
            pull()
        } else {
            workspace.store.overrides = [options, settings[Self.section]]
        }
    }

    private func pull() {
        guard workspace.client.answersConfiguration else { return }
        let params: JSON = ["items": [["section": .string(Self.section)]]]
        workspace.client.connection.request("workspace/configuration", params) { [options, workspace] reply in
            if case .success(let values) = reply {
                workspace.store.overrides = [options, values.array?.first ?? .null]
            }
        }
    }
}
