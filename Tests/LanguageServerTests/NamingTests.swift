import JSONRPC
import TestSupport
import Testing

private func withAction(command: Bool = false, _ body: (Editor, JSON) throws -> Void) throws {
    try withProject(["List.swift": Samples.list, "Form.swift": Samples.form]) { root in
        let editor = try Editor(root: root) {
            $0["capabilities"]["experimental"] = ["carveApplyCommand": .bool(command)]
        }
        try body(editor, try #require(editor.actions(in: "List.swift").first))
    }
}

struct NamingTests {
    @Test func aChosenNameReplacesTheSuggestion() throws {
        try withAction { editor, offered in
            #expect(offered["data"]["name"] == "ListDataSource")
            var action = offered
            action["data"]["name"] = "Rows"
            let changes = try editor.request("codeAction/resolve", action)["result"]["edit"]["documentChanges"]
            #expect(changes.array?.first?["uri"] == editor.uri("Rows.swift"))
        }
    }

    @Test(arguments: [
        ("FormViewController" as JSON, "is taken"), ("Form", "there is a file"), ("class", "is not a name"),
        ("../Rows", "is not a name"), ("", "needs a name"), ("Void", "would hide"), ("UISwitch", "would hide"),
        (7, "name"),
    ])
    func aBadNameIsAnInvalidParameter(name: JSON, cause: String) throws {
        try withAction { editor, offered in
            var action = offered
            action["data"]["name"] = name
            let error = try editor.request("codeAction/resolve", action)["error"]
            #expect(error["code"] == -32602)
            #expect(error["message"].string?.contains(cause) == true)
        }
    }

    @Test func aClientWithTheCommandGetsTheEditOnlyThroughIt() throws {
        try withAction(command: true) { editor, action in
            #expect(try editor.request("codeAction/resolve", action)["result"] == action)
            let data = try #require(action["command"]["arguments"].array?.first)
            #expect(try editor.request("codeAction/resolve", ["title": "", "data": data])["result"]["edit"] != .null)
        }
    }
}
