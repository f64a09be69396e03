import JSONRPC
import LanguageServer
import SourceText
import TestSupport
import Testing

private func showingProgress(_ capabilities: inout JSON) {
    capabilities["window"] = ["workDoneProgress": true]
}

extension Editor {
    fileprivate func action(ofKind kind: JSON = "refactor.rewrite.slim") throws -> JSON {
        let params: JSON = [
            "textDocument": ["uri": uri(Massive.file)], "range": Massive.name, "context": ["only": [kind]],
        ]
        return try #require(request("textDocument/codeAction", params)["result"].array?.first)
    }

    /// The reports on anything but the index.
    fileprivate var progress: [JSON] {
        server.params(of: "$/progress").filter { $0["token"].string?.hasPrefix("carve/index") == false }
    }

    fileprivate func waitForProgress(_ kind: JSON) throws -> JSON {
        try server.wait(for: "the progress's \(kind)") { _ in progress.first { $0["value"]["kind"] == kind } }
    }
}

struct SlimmingTests {
    @Test func onlySlimmingReportsProgress() throws {
        try withSampleApp(adjust: showingProgress) { editor in
            let other = try editor.action(ofKind: "refactor.extract.dataSource")
            #expect(try editor.request("codeAction/resolve", other)["result"]["edit"] != .null)
            let slim = try editor.action()
            #expect(editor.progress.isEmpty)

            editor.notify("window/workDoneProgress/cancel", ["token": ["of": "nothing"]])
            #expect(try editor.request("codeAction/resolve", slim)["result"]["edit"] != .null)
            let values = editor.progress.map { $0["value"] }
            #expect(values.first == ["kind": "begin", "title": "Slimming", "cancellable": true, "percentage": 0])
            #expect(values.last == ["kind": "end"])
            let percentages = values.compactMap { $0["percentage"].integer }
            #expect(percentages == percentages.sorted() && percentages.last.map((1...100).contains) == true)
        }
    }

    @Test(arguments: ["$/cancelRequest", "window/workDoneProgress/cancel"])
    func stopsWhenCancelled(method: String) throws {
        try racingOnSampleApp(adjust: showingProgress) { editor in
            let slim = try editor.action()
            editor.server.send(Message.request(id: "slim", method: "codeAction/resolve", params: slim).json)
            editor.notify(method, ["id": "slim", "token": try editor.waitForProgress("begin")["token"]])
            guard try editor.server.response(to: "slim")["error"]["code"] == -32800 else { return false }
            _ = try editor.waitForProgress("end")
            let stoppedCount = editor.progress.count

            #expect(try editor.request("codeAction/resolve", slim)["result"]["edit"] != .null)
            return stoppedCount < editor.progress.count - stoppedCount
        }
    }

    @Test func aClientThatCannotResolveGetsACommand() throws {
        try withSampleApp {
            showingProgress(&$0)
            $0["textDocument"]["codeAction"]["resolveSupport"] = .null
            $0["workspace"]["applyEdit"] = true
        } _: { editor in
            let slim = try editor.action()
            #expect(slim["edit"] == .null && editor.progress.isEmpty)
            let commands = editor.initializeResult["capabilities"]["executeCommandProvider"]["commands"]
            #expect(commands == [slim["command"]["command"]])

            #expect(try editor.request("workspace/executeCommand", slim["command"])["error"] == .null)
            let request = try editor.first("workspace/applyEdit")
            var texts = Texts(root: editor.root, encoding: .utf16, files: try editor.root.tree())
            try texts.apply(workspaceEdit: request["params"]["edit"])
            _ = try Subprocess.run([FilePath.carve.string, "apply", "slim-controller", Massive.file], in: editor.root)
            #expect(try texts.files == editor.root.tree() && texts.files != FilePath.sampleApp.tree())

            editor.server.send(Message.response(id: request["id"], .success(["applied": false])).json)
            #expect(try editor.first("window/showMessage")["params"]["message"].string?.contains("did not") == true)
            for params: JSON in [["command": "other"], ["command": slim["command"]["command"], "arguments": []]] {
                #expect(try editor.request("workspace/executeCommand", params)["error"]["code"] == -32602)
            }
        }
    }

    @Test func aClientThatCannotTakeALaterEditIsToldWhy() throws {
        try withSampleApp {
            $0["textDocument"]["codeAction"]["resolveSupport"] = .null
        } _: { editor in
            let slim = try editor.action()
            #expect(slim["edit"] == .null && slim["disabled"]["reason"].string?.contains("`carve apply`") == true)
        }
    }
}
