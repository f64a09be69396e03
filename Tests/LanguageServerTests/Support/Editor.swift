import JSONRPC
import LanguageServer
import SourceText
import TestSupport

/// A client of the real server. It names files by their paths from `root`.
final class Editor {
    static let fullCapabilities: JSON = [
        "workspace": ["workspaceEdit": ["resourceOperations": ["create"]]],
        "textDocument": [
            "publishDiagnostics": ["relatedInformation": true],
            "codeAction": [
                "codeActionLiteralSupport": [:], "disabledSupport": true, "dataSupport": true,
                "resolveSupport": ["properties": ["edit"]],
            ],
        ],
    ]

    let server: ServerProcess
    let root: FilePath
    private(set) var initializeResult = JSON.null
    private var lastID = 0

    /// `adjust` may change the parameters of `initialize`.
    init(root: FilePath, arguments: [String] = [], adjust: (inout JSON) -> Void = { _ in }) throws {
        self.root = root
        server = try ServerProcess(arguments: arguments)
        var params: JSON = ["processId": 4242, "rootUri": .string(root.uri), "capabilities": Self.fullCapabilities]
        adjust(&params)
        initializeResult = try request("initialize", params)["result"]
        notify("initialized", [:])
    }

    func uri(_ name: String) -> JSON { .string(root.appending(name).uri) }

    /// The whole response.
    func request(_ method: String, _ params: JSON = .null) throws -> JSON {
        lastID += 1
        server.send(Message.request(id: .integer(lastID), method: method, params: params).json)
        return try server.response(to: .integer(lastID))
    }

    func notify(_ method: String, _ params: JSON = .null) {
        server.send(Message.notification(method: method, params: params).json)
    }

    func open(_ name: String, text: String) {
        notify("textDocument/didOpen", ["textDocument": ["uri": uri(name), "version": 1, "text": .string(text)]])
    }

    func change(_ name: String, version: Int, _ changes: JSON...) {
        let document: JSON = ["uri": uri(name), "version": .integer(version)]
        notify("textDocument/didChange", ["textDocument": document, "contentChanges": .array(changes)])
    }

    func close(_ name: String) {
        notify("textDocument/didClose", ["textDocument": ["uri": uri(name)]])
    }

    /// The actions that extract a data source. The default range is in the name of either sample's controller.
    func actions(in name: String, at range: JSON = span(2, 30), context: JSON = [:]) throws -> [JSON] {
        let params: JSON = ["textDocument": ["uri": uri(name)], "range": range, "context": context]
        let response = try request("textDocument/codeAction", params)
        guard let actions = response["result"].array else { throw TestFailure("\(response)") }
        return actions.filter { $0["data"]["refactoring"] == "extract-data-source" }
    }

    /// Waits until the last diagnostics that were published for a file satisfy `isWanted`.
    @discardableResult
    func diagnostics(of name: String, version: Int? = nil, where isWanted: ([JSON]) -> Bool = { _ in true }) throws
        -> [JSON]
    {
        try server.wait(for: "the diagnostics of \(name), after \(server.received.suffix(3))") { received in
            guard let params = received.last(where: { $0["params"]["uri"] == uri(name) })?["params"],
                params["version"].integer == version, let diagnostics = params["diagnostics"].array
            else { return nil }
            return isWanted(diagnostics) ? diagnostics : nil
        }
    }

    /// Waits for the first message with a method.
    func first(_ method: String) throws -> JSON {
        try server.wait(for: method) { $0.first { $0["method"].string == method } }
    }
}

/// A range on one line.
func span(_ line: Int, _ start: Int, _ end: Int? = nil) -> JSON {
    [
        "start": ["line": .integer(line), "character": .integer(start)],
        "end": ["line": .integer(line), "character": .integer(end ?? start)],
    ]
}

extension [JSON] {
    /// The diagnostic with a code.
    subscript(code code: String) -> JSON? { first { $0["code"].string == code } }
}
