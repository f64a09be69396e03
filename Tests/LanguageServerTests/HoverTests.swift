import JSONRPC
import LanguageServer
import SourceText
import TestSupport
import Testing

extension Editor {
    fileprivate func params(_ name: String, _ range: JSON) -> JSON {
        ["textDocument": ["uri": uri(name)], "position": range["start"]]
    }

    fileprivate func hover(in name: String, at range: JSON) throws -> JSON {
        let response = try request("textDocument/hover", params(name, range))
        guard response["error"] == .null else { throw TestFailure("\(response)") }
        return response["result"]
    }
}

struct HoverTests {
    @Test func tellsTheLinesByResponsibilityAndTheBestThreeSteps() throws {
        try withSampleApp {
            $0["textDocument"]["hover"] = ["contentFormat": ["markdown"]]
        } _: { editor in
            let hover = try editor.hover(in: Massive.file, at: Massive.name)
            let text = try #require(hover["contents"]["value"].string)
            func numbers(_ pattern: String) throws -> [Int] {
                try text.groups(matching: pattern).compactMap { Int($0[1]) }
            }
            #expect(hover["contents"]["kind"] == "markdown" && text.contains("- data source: "))
            let shares = try numbers(#"^- [a-z ]+: (\d+) lines?$"#)
            #expect(try numbers(#"^`TrailListViewController` has (\d+) code lines$"#) == [shares.reduce(0, +)])
            let gains = try numbers(#": removes (\d+) lines$"#)
            #expect(gains.count == 3 && gains == gains.sorted(by: >))

            // What is remembered needs no other thread, so it is answered before a later request.
            let params = editor.params(Massive.file, Massive.name)
            editor.server.send(
                Message.request(id: "again", method: "textDocument/hover", params: params).json,
                Message.request(id: "later", method: "unknown", params: .null).json)
            _ = try editor.server.response(to: "later")
            #expect(editor.server.received.first { $0["id"] == "again" }?["result"] == hover)
        }
    }

    @Test func answersOnlyOnAControllersName() throws {
        let other =
            "extension FormViewController {}\nclass Model {}\nclass AppDelegate: UIResponder, UIApplicationDelegate {}\n"
        try withProject(["Form.swift": Samples.form, "Other.swift": other, "Notes.txt": ""]) { root in
            let editor = try Editor(root: root)
            let hover = try editor.hover(in: "Form.swift", at: span(2, 30))
            #expect(hover["range"] == span(2, 22, 40) && hover["contents"]["kind"] == "plaintext")
            #expect(hover["contents"]["value"].string?.hasSuffix("No step is safe and worth taking") == true)
            #expect(try editor.hover(in: "Other.swift", at: span(0, 10))["contents"] == hover["contents"])
            for (name, place) in [
                ("Form.swift", span(2, 21)), ("Form.swift", span(2, 45)), ("Form.swift", span(.max, .min)),
                ("Other.swift", span(1, 7)), ("Other.swift", span(2, 7)), ("Notes.txt", span(0, 0)),
                ("Gone.swift", span(0, 0)),
            ] {
                #expect(try editor.hover(in: name, at: place) == .null)
            }
            #expect(
                try editor.request("textDocument/hover", editor.params("Form.swift", .null))["error"]["code"] == -32602)

            editor.notify("workspace/didChangeConfiguration", ["settings": ["carve": ["hover": false]]])
            #expect(try editor.hover(in: "Form.swift", at: span(2, 30)) == .null)
        }
    }

    @Test func aChangeVoidsAHoverThatIsUnderWay() throws {
        try withProject(["List.swift": Samples.list]) { root in
            let editor = try Editor(root: root)
            editor.open("List.swift", text: Samples.list)
            try editor.diagnostics(of: "List.swift", version: 1)
            let change: JSON = [
                "textDocument": ["uri": editor.uri("List.swift"), "version": 2],
                "contentChanges": [["range": span(3, 0), "text": "var added = 0\n"]],
            ]
            editor.server.send(
                Message.request(id: "a", method: "textDocument/hover", params: editor.params("List.swift", span(2, 30)))
                    .json,
                Message.notification(method: "textDocument/didChange", params: change).json)
            #expect(try editor.server.response(to: "a")["error"]["code"] == -32801)
            let text = try editor.hover(in: "List.swift", at: span(2, 30))["contents"]["value"].string
            #expect(text?.contains("has 17 code lines") == true)
        }
    }

    @Test func aCancelledHoverIsNotRemembered() throws {
        try racingOnSampleApp { editor in
            let params = editor.params(Massive.file, Massive.name)
            editor.server.send(Message.request(id: "a", method: "textDocument/hover", params: params).json)
            // This is answered while the steps are tried.
            _ = try editor.request("unknown")
            editor.notify("$/cancelRequest", ["id": "a"])
            guard try editor.server.response(to: "a")["error"]["code"] == -32800 else { return false }
            let text = try #require(editor.hover(in: Massive.file, at: Massive.name)["contents"]["value"].string)
            #expect(try text.groups(matching: ": removes ").count == 3)
            return true
        }
    }

    @Test(arguments: [
        ("Move `__a__` to `[b](c)`", "Move `__a__` to `[b](c)`"),
        ("[a](b) <i>*c*</i> &amp;", #"\[a\](b) \<i\>\*c\*\<\/i\> \&amp;"#),
        ("``[a](b)`` has", #"\`\`\[a\](b)\`\` has"#), ("`a` `<b>", #"\`a\` \`\<b\>"#),
        ("`a\n\n# b`", "`a  # b`"), ("<\u{301}", "\\<\u{301}"),
    ])
    func namesStayText(text: String, markdown: String) {
        #expect(Markdown.inline(text) == markdown)
    }
}
