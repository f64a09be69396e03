import JSONRPC
import LanguageServer
import TestSupport
import Testing

private let massive = "massive-controller"
private let strictList = ["List.swift": Samples.list, ".carve.json": Samples.strictSettings]

private func threshold(_ lines: Int) -> JSON { ["thresholds": [massive: .integer(lines)]] }

struct PublishingTests {
    @Test func aClosedFileGetsWarningsAndAnOpenOneEverything() throws {
        try withProject(strictList) { root in
            let editor = try Editor(root: root)
            let closed = try editor.diagnostics(of: "List.swift")
            #expect(closed.map { $0["code"].string } == [massive])
            #expect(closed.map { [$0["severity"], $0["source"], $0["range"]] } == [[2, "carve", span(2, 22, 40)]])

            editor.open("List.swift", text: Samples.list)
            let finding = try #require(
                editor.diagnostics(of: "List.swift", version: 1)[code: "data-source-in-controller"])
            #expect(finding["data"]["cure"] == "extract-data-source")
            #expect(finding["relatedInformation"].array?.first?["location"]["uri"] == editor.uri("List.swift"))

            editor.close("List.swift")
            #expect(try editor.diagnostics(of: "List.swift") == closed)
        }
    }

    @Test func answersEveryOpenAndChangeEvenWithNothing() throws {
        try withProject([:]) { root in
            let editor = try Editor(root: root)
            editor.open("New.swift", text: "let a = 1")
            #expect(try editor.diagnostics(of: "New.swift", version: 1).isEmpty)
            editor.change("New.swift", version: 2, ["text": "let a = 2"])
            #expect(try editor.diagnostics(of: "New.swift", version: 2).isEmpty)
        }
    }

    @Test(arguments: [(PositionEncoding.utf16, 22), (.utf8, 25)])
    func followsIncrementalChanges(encoding: PositionEncoding, nameColumn: Int) throws {
        try withProject(strictList) { root in
            let editor = try Editor(root: root) {
                $0["capabilities"]["general"] = ["positionEncodings": [.string(encoding.rawValue)]]
            }
            #expect(editor.initializeResult["capabilities"]["positionEncoding"].string == encoding.rawValue)
            editor.open("List.swift", text: Samples.list)
            editor.change(
                "List.swift", version: 2, ["range": span(0, 0), "text": "\r\n"],
                ["range": span(3, nameColumn, nameColumn + 4), "text": "Longer"])
            let warning = try editor.diagnostics(of: "List.swift", version: 2)[code: massive]
            #expect(warning?["range"] == span(3, nameColumn, nameColumn + "LongerViewController".count))
        }
    }

    @Test func answersABurstOfChangesOnce() throws {
        try withProject([:]) { root in
            let editor = try Editor(root: root)
            editor.open("A.swift", text: "")
            try editor.diagnostics(of: "A.swift", version: 1)
            // The server reads a write of this size in one piece.
            let changes = (2...4).map { version -> JSON in
                ["textDocument": ["uri": editor.uri("A.swift"), "version": .integer(version)], "contentChanges": []]
            }
            editor.server.send(
                bytes: changes.flatMap {
                    frame(Message.notification(method: "textDocument/didChange", params: $0).json.bytes)
                })
            try editor.diagnostics(of: "A.swift", version: 4)
            #expect(editor.server.params(of: "textDocument/publishDiagnostics").map { $0["version"] } == [1, 4])
        }
    }

    @Test func aChangeInOneFileReachesAnother() throws {
        try withProject(["Form.swift": Samples.form, ".carve.json": Samples.strictSettings]) { root in
            let editor = try Editor(root: root)
            editor.open(
                "More.swift",
                text: "extension FormViewController {\n" + (1...9).map { "func f\($0)() {}\n" }.joined() + "}")
            #expect(try editor.diagnostics(of: "Form.swift")[code: massive] != nil)
            editor.close("More.swift")
            try editor.diagnostics(of: "Form.swift", where: \.isEmpty)
        }
    }

    @Test(arguments: ["workspace/didChangeWatchedFiles", "textDocument/didSave"])
    func aDeletedFileLosesItsDiagnostics(hint: String) throws {
        try withProject(strictList) { root in
            let editor = try Editor(root: root) {
                $0["capabilities"]["workspace"]["didChangeWatchedFiles"] = ["dynamicRegistration": true]
            }
            let registration = try editor.first("client/registerCapability")["params"]["registrations"].array?.first
            #expect(registration?["method"] == "workspace/didChangeWatchedFiles")
            try editor.diagnostics(of: "List.swift") { !$0.isEmpty }
            try root.appending("List.swift").remove()
            editor.notify(hint, ["changes": [["uri": editor.uri("List.swift"), "type": 3]]])
            try editor.diagnostics(of: "List.swift", where: \.isEmpty)
        }
    }

    @Test func foldersComeAndGo() throws {
        try withProject(["A/List.swift": Samples.list, "B/List.swift": Samples.list]) { root in
            let editor = try Editor(root: root) {
                $0["workspaceFolders"] = [["uri": .string(root.appending("A").uri)]]
                $0["initializationOptions"] = threshold(10)
            }
            #expect(try editor.diagnostics(of: "A/List.swift")[code: massive] != nil)
            editor.notify(
                "workspace/didChangeWorkspaceFolders",
                ["event": ["added": [["uri": editor.uri("B")]], "removed": [["uri": editor.uri("A")]]]])
            #expect(try editor.diagnostics(of: "B/List.swift")[code: massive] != nil)
            try editor.diagnostics(of: "A/List.swift", where: \.isEmpty)
        }
    }

    @Test func theEditorsSettingsOverrideTheFile() throws {
        try withProject(strictList) { root in
            let editor = try Editor(root: root) { $0["capabilities"]["workspace"]["configuration"] = true }
            let question = try editor.first("workspace/configuration")
            #expect(question["params"] == ["items": [["section": "carve"]]])
            editor.server.send(Message.response(id: question["id"], .success([["rules": [massive: "error"]]])).json)
            try editor.diagnostics(of: "List.swift") { $0[code: massive]?["severity"] == 1 }

            editor.notify("workspace/didChangeConfiguration", ["settings": ["carve": threshold(1000)]])
            try editor.diagnostics(of: "List.swift", where: \.isEmpty)

            editor.notify("workspace/didChangeConfiguration", ["settings": .null])
            let again = try editor.server.wait(for: "asking again") {
                $0.first { $0["method"] == question["method"] && $0 != question }
            }
            editor.server.send(Message.response(id: again["id"], .success([.null])).json)
            try editor.diagnostics(of: "List.swift") { $0[code: massive]?["severity"] == 2 }
        }
    }

    @Test func tellsOfBadSettingsOnceAndFollowsTheirRepair() throws {
        try withProject(["List.swift": Samples.list, ".carve.json": "{\n,}"]) { root in
            let editor = try Editor(root: root)
            let message = try editor.first("window/showMessage")["params"]["message"]
            #expect(message == "carve: .carve.json:2: expected a key in double quotes; using the defaults")
            editor.open("List.swift", text: Samples.list)
            #expect(try editor.diagnostics(of: "List.swift", version: 1)[code: massive] == nil)

            try root.appending(".carve.json").write(Samples.strictSettings)
            editor.notify(
                "workspace/didChangeWatchedFiles", ["changes": [["uri": editor.uri(".carve.json"), "type": 2]]])
            try editor.diagnostics(of: "List.swift", version: 1) { $0[code: massive] != nil }
            #expect(editor.server.params(of: "window/showMessage").count == 1)
        }
    }

    @Test func halfTypedCodeKeepsItsWarning() throws {
        try withProject(strictList) { root in
            let editor = try Editor(root: root)
            editor.open("List.swift", text: Samples.list)
            editor.change("List.swift", version: 2, ["range": span(7, 8), "text": "if let x = f(\n"])
            #expect(try editor.diagnostics(of: "List.swift", version: 2)[code: massive] != nil)
        }
    }
}
