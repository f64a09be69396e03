import JSONRPC
import TestSupport
import Testing

private let notes = """
    import UIKit

    final class NotesViewController: UIViewController {
        private var count = 0
        private var words: [String] = []

        override func viewDidLoad() {
            add()
            collect()
        }

        // MARK: Counting

        private func add() { count += 1 }
        private func collect() { words.append("") }
    }
    """

struct MemberChoiceTests {
    private func withSection(_ body: (Editor, JSON) throws -> Void) throws {
        try withProject(["Notes.swift": notes]) { root in
            let editor = try Editor(root: root)
            let actions =
                try editor.request(
                    "textDocument/codeAction",
                    ["textDocument": ["uri": editor.uri("Notes.swift")], "range": span(11, 14), "context": [:]])[
                    "result"
                ].array ?? []
            try body(editor, try #require(actions.first { $0["data"]["refactoring"] == "extract-class" }))
        }
    }

    @Test func aChoiceIsWeighedBeforeItIsMade() throws {
        try withSection { editor, action in
            #expect(action["data"]["members"] == ["add()", "collect()"])
            var data = action["data"]
            (data["members"], data["name"]) = (["add()"], .null)
            let smaller = try editor.request("carve/members", ["data": data])["result"]
            #expect(smaller["moved"] == ["count", "add()"])
            #expect(smaller["members"].array?.count == 5)

            data["members"] = ["add()", "viewDidLoad()"]
            let blocked = try editor.request("carve/members", ["data": data])["result"]
            #expect(blocked["blockers"].array?.map { $0["code"] } == ["override"])
        }
    }

    @Test func theChosenMembersReplaceTheSuggestion() throws {
        try withSection { editor, offered in
            var action = offered
            action["data"]["members"] = ["collect()"]
            action["data"]["name"] = "Words"
            let edit = try editor.request("codeAction/resolve", action)["result"]["edit"]["documentChanges"]
            let text = try #require(
                edit.array?.first { $0["textDocument"]["uri"] == editor.uri("Words.swift") }?["edits"].array?.first?[
                    "newText"
                ].string)
            #expect(text.contains("func collect()") && !text.contains("func add()"))

            action["data"]["members"] = ["nothing"]
            #expect(
                try editor.request("codeAction/resolve", action)["error"]["message"].string?.contains("is no member")
                    == true)
        }
    }
}
