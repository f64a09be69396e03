import JSONRPC

/// The editor: what it can do, and the ways to tell it something.
struct Client: Sendable {
    let connection: Connection
    let positionEncoding: PositionEncoding
    /// Whether it takes actions with edits, and not only commands.
    let takesActionLiterals: Bool
    let resolvesEdits: Bool
    let showsDisabledActions: Bool
    /// Neovim applies `documentChanges` without saying so; that it can create files implies it.
    let canCreateFiles: Bool
    let takesDocumentChanges: Bool
    /// Whether it applies carve's edits itself, in a command, to ask for a name before and to save afterwards.
    let hasApplyCommand: Bool
    /// Whether it has the command of a lens, which opens the actions at a place.
    let hasShowActionsCommand: Bool
    /// Whether it has the command that lists further actions.
    let hasMoreCommand: Bool
    /// Helix says that it shows disabled actions, and hides them, as it does an action's failure.
    let hidesRefusals: Bool
    /// Whether carve may ask it to apply an edit.
    let appliesEdits: Bool
    let takesRelatedInformation: Bool
    let takesMarkdownHover: Bool
    let refreshesLenses: Bool
    let showsProgress: Bool
    let canWatchFiles: Bool
    let answersConfiguration: Bool
    let registersConfiguration: Bool

    init(capabilities: JSON, name: String?, connection: Connection) {
        hidesRefusals = name == "helix"
        hasMoreCommand = capabilities["experimental"]["carveMoreCommand"] == true
        self.connection = connection
        let (workspace, action) = (capabilities["workspace"], capabilities["textDocument"]["codeAction"])
        positionEncoding = capabilities["general"]["positionEncodings"].lists("utf-8") ? .utf8 : .utf16
        takesActionLiterals = action["codeActionLiteralSupport"] != .null
        resolvesEdits = action["dataSupport"] == true && action["resolveSupport"]["properties"].lists("edit")
        showsDisabledActions = action["disabledSupport"] == true
        canCreateFiles = workspace["workspaceEdit"]["resourceOperations"].lists("create")
        takesDocumentChanges = canCreateFiles || workspace["workspaceEdit"]["documentChanges"] == true
        takesRelatedInformation = capabilities["textDocument"]["publishDiagnostics"]["relatedInformation"] == true
        hasApplyCommand = capabilities["experimental"]["carveApplyCommand"] == true
        hasShowActionsCommand = capabilities["experimental"]["carveShowActionsCommand"] == true
        appliesEdits = workspace["applyEdit"] == true
        takesMarkdownHover = capabilities["textDocument"]["hover"]["contentFormat"].lists("markdown")
        refreshesLenses = workspace["codeLens"]["refreshSupport"] == true
        showsProgress = capabilities["window"]["workDoneProgress"] == true
        canWatchFiles = workspace["didChangeWatchedFiles"]["dynamicRegistration"] == true
        answersConfiguration = workspace["configuration"] == true
        registersConfiguration = workspace["didChangeConfiguration"]["dynamicRegistration"] == true
    }

    func warn(_ message: String) {
        connection.notify("window/showMessage", ["type": 2, "message": "carve: \(message)"])
    }

    func log(_ message: String) {
        connection.notify("window/logMessage", ["type": 2, "message": .string(message)])
    }

    func register(_ method: String, options: JSON) {
        let registration: JSON = ["id": .string(method), "method": .string(method), "registerOptions": options]
        connection.request("client/registerCapability", ["registrations": [registration]])
    }
}

extension JSON {
    fileprivate func lists(_ element: JSON) -> Bool {
        array?.contains(element) == true
    }
}
