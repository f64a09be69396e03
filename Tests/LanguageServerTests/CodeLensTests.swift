import JSONRPC
import SourceText
import TestSupport
import Testing

private let files = [
    "List.swift": Samples.list, "Form.swift": Samples.form, "More.swift": "extension ListViewController {}\n",
    ".carve.json": Samples.strictSettings,
]

extension Editor {
    fileprivate func lenses(in name: String = "List.swift") throws -> [JSON] {
        try #require(request("textDocument/codeLens", ["textDocument": ["uri": uri(name)]])["result"].array)
    }

    fileprivate var refreshCount: Int { server.params(of: "workspace/codeLens/refresh").count }

    fileprivate func waitForRefresh(_ count: Int) throws {
        try server.wait(for: "refresh \(count)") { _ in refreshCount == count ? true : nil }
    }
}

struct CodeLensTests {
    @Test func isOnTheDeclarationOfAMassiveController() throws {
        try withProject(files) { root in
            let editor = try Editor(root: root) {
                $0["capabilities"]["experimental"] = ["carveShowActionsCommand": true]
            }
            let name = span(2, 22, 40)
            let command: JSON = [
                "title": "16 code lines: refactor…", "command": "carve.showActions",
                "arguments": [editor.uri("List.swift"), name["start"]],
            ]
            #expect(try editor.lenses() == [["range": name, "command": command]])
            for other in ["Form.swift", "More.swift", "Gone.swift"] { #expect(try editor.lenses(in: other).isEmpty) }
            #expect(try editor.request("textDocument/codeLens", [:])["error"]["code"] == -32602)

            let plain = try Editor(root: root)
            #expect(try plain.lenses().map { $0["command"] } == [["title": "16 code lines", "command": ""]])
        }
    }

    @Test func isRefreshedWhenSomethingElseChangesIt() throws {
        try withProject(files) { root in
            let editor = try Editor(root: root) {
                $0["capabilities"]["workspace"]["codeLens"] = ["refreshSupport": true]
            }
            editor.open("List.swift", text: Samples.list)
            #expect(try editor.lenses().count == 1)
            editor.change("List.swift", version: 2, ["range": span(3, 0), "text": "var added = 0\n"])
            try editor.diagnostics(of: "List.swift", version: 2)
            #expect(try editor.lenses().first?["command"]["title"] == "17 code lines")
            editor.open("Form.swift", text: Samples.form + "\n")
            try editor.diagnostics(of: "Form.swift", version: 1)
            #expect(try editor.lenses().count == 1 && editor.refreshCount == 0)

            editor.open("More.swift", text: "extension ListViewController {\nfunc more() {}\n}\n")
            try editor.waitForRefresh(1)
            #expect(try editor.lenses().first?["command"]["title"] == "20 code lines")

            editor.notify("workspace/didChangeConfiguration", ["settings": ["carve": ["codeLens": false]]])
            try editor.waitForRefresh(2)
            #expect(try editor.lenses().isEmpty)
        }
    }
}
