import JSONRPC
import SourceText
import Workspace

/// Routes an initialized client's messages to the features.
final class Session {
    private let client: Client
    private let workspace: EditorWorkspace
    private let configuration: EditorConfiguration
    private let actions: CodeActions
    private let resolver: ActionResolver
    private let hover: Hover
    private let lenses: CodeLenses
    private let diagnostics: DiagnosticsPublisher
    private let problems: ProblemReporter
    private var isReady = false

    init(initializeParams params: JSON, connection: Connection) {
        client = Client(
            capabilities: params["capabilities"], name: params["clientInfo"]["name"].string, connection: connection)
        workspace = EditorWorkspace(client: client)
        configuration = EditorConfiguration(options: params["initializationOptions"], workspace: workspace)
        actions = CodeActions(workspace: workspace)
        resolver = ActionResolver(workspace: workspace)
        hover = Hover(workspace: workspace)
        lenses = CodeLenses(workspace: workspace)
        diagnostics = DiagnosticsPublisher(workspace: workspace)
        problems = ProblemReporter(workspace: workspace)
        workspace.changeFolders(adding: rootFolders(in: params), removing: [])
    }

    var capabilities: JSON {
        var all: JSON = [
            "positionEncoding": .string(client.positionEncoding.rawValue),
            "textDocumentSync": ["openClose": true, "change": 2, "save": true],
            "codeActionProvider": [
                "codeActionKinds": ["quickfix", "refactor", .string(FixAll.kind)], "resolveProvider": true,
            ],
            "hoverProvider": true, "codeLensProvider": ["resolveProvider": false],
            "workspace": ["workspaceFolders": ["supported": true, "changeNotifications": true]],
        ]
        if !client.resolvesEdits { all["executeCommandProvider"] = ["commands": [.string(ActionResolver.command)]] }
        return all
    }

    func answer(_ method: String, params: JSON) throws(ResponseError) -> Answer {
        switch method {
        case "textDocument/codeAction":
            try FixAll.isAsked(by: params) ? FixAll(workspace: workspace).list(params) : actions.list(params)
        case "codeAction/resolve": try resolver.resolve(params)
        case "workspace/executeCommand": try resolver.execute(params)
        case "carve/members": try MemberPicker(workspace: workspace).answer(params)
        case "textDocument/hover": try hover.answer(params)
        case "textDocument/codeLens": try lenses.list(params)
        default: throw ResponseError(.methodNotFound, "carve does not answer `\(method)`.")
        }
    }

    func notice(_ method: String, params: JSON) {
        do throws(ResponseError) {
            switch method {
            case "initialized": start()
            case "textDocument/didOpen": diagnostics.owe(try workspace.open(params))
            case "textDocument/didChange":
                actions.abandonPlanning()
                hover.abandonTrials()
                workspace.adviser.abandonPlanning()
                diagnostics.owe(try workspace.change(params))
            case "textDocument/didClose": try workspace.close(params)
            case "textDocument/didSave": workspace.store.needsScan = true
            case "window/workDoneProgress/cancel": resolver.cancel(progress: params["token"])
            case "workspace/didChangeWatchedFiles": workspace.noteChanges(params["changes"].array ?? [])
            case "workspace/didChangeConfiguration": configuration.change(to: params["settings"])
            case "workspace/didChangeWorkspaceFolders":
                let event = params["event"]
                workspace.changeFolders(adding: folders(in: event["added"]), removing: folders(in: event["removed"]))
            default: break
            }
        } catch {
            client.log("Ignored `\(method)`: \(error.message)")
        }
    }

    func useIdleTime() {
        // A request that was sent together with a change should not wait for that change's diagnostics.
        guard isReady, client.connection.isQuiet(for: 0.002) else { return }
        diagnostics.publishOwed()
        problems.reportNew()
        lenses.refreshIfChanged()
        diagnostics.publishChanged()
    }

    /// Sends what the client is still owed.
    func finish() {
        diagnostics.publishOwed()
    }

    private func start() {
        guard !isReady else { return }
        isReady = true
        configuration.start()
        if client.canWatchFiles {
            let patterns = [
                "**/*.{swift,pbxproj,storyboard,xib,m,mm,xcconfig}", "**/*Info*.plist", "**/\(Settings.fileName)",
            ]
            let watchers = patterns.map { ["globPattern": .string($0)] as JSON }
            client.register("workspace/didChangeWatchedFiles", options: ["watchers": .array(watchers)])
        }
    }
}

/// The folders that an `initialize` request names, in whichever of the protocol's three ways.
func rootFolders(in params: JSON) -> [FilePath] {
    let listed = folders(in: params["workspaceFolders"])
    guard listed.isEmpty else { return listed }
    let path = params["rootPath"].string.flatMap { $0.hasPrefix("/") ? FilePath($0) : nil }
    return (params["rootUri"].string.flatMap(FilePath.init(uri:)) ?? path).map { [$0] } ?? []
}

private func folders(in list: JSON) -> [FilePath] {
    list.array?.compactMap { $0["uri"].string.flatMap(FilePath.init(uri:)) } ?? []
}
