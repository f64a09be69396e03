import Foundation
import JSONRPC
import LanguageServer
import SourceText
import TestSupport
import Testing

private let samples = ["List.swift": Samples.list, "Form.swift": Samples.form]

/// The files after `carve apply` on `List.swift`, which involves no positions.
private func applied(to files: [String: String]) throws -> [String: String] {
    try withProject(files) { root in
        let run = try Subprocess.run([FilePath.carve.string, "apply", "extract-data-source", "List.swift"], in: root)
        guard run.exitCode == 0 else { throw TestFailure(run.errors) }
        return try root.tree()
    }
}

extension Editor {
    fileprivate func onlyAction(in name: String = "List.swift", context: JSON = [:]) throws -> JSON {
        let actions = try actions(in: name, context: context)
        guard actions.count == 1 else { throw TestFailure("Expected one action: \(actions)") }
        return actions[0]
    }

    fileprivate func resolve(_ action: JSON) throws -> JSON {
        try request("codeAction/resolve", action)
    }
}

struct CodeActionTests {
    @Test(arguments: [PositionEncoding.utf16, .utf8], ["\n", "\r\n", "\u{FEFF}"])
    func givesTheSameFilesAsTheCommandLine(encoding: PositionEncoding, style: String) throws {
        let text = style == "\u{FEFF}" ? Samples.list : Samples.list.replacingOccurrences(of: "\n", with: style)
        let files = ["List.swift": (style == "\u{FEFF}" ? style : "") + text]
        let expected = try applied(to: files)
        try withProject(files) { root in
            let editor = try Editor(root: root) {
                $0["capabilities"]["general"] = ["positionEncodings": [.string(encoding.rawValue)]]
            }
            for version: JSON in [.null, 1] {
                if version == 1 { editor.open("List.swift", text: text) }
                let action = try editor.onlyAction()
                #expect(action["kind"] == "refactor.extract.dataSource")
                #expect(action["edit"] == .null)
                let edit = try editor.resolve(action)["result"]["edit"]
                var texts = Texts(root: root, encoding: encoding, files: files)
                try texts.apply(workspaceEdit: edit)
                #expect(texts.files == expected)
                #expect(
                    edit["documentChanges"].array?.last?["textDocument"] == [
                        "uri": editor.uri("List.swift"), "version": version,
                    ])
            }
        }
    }

    @Test func sendsTheEditAtOnceToAClientThatCannotResolve() throws {
        try withProject(samples) { root in
            let editor = try Editor(root: root) {
                $0["capabilities"]["textDocument"]["codeAction"]["resolveSupport"] = .null
            }
            var texts = Texts(root: root, encoding: .utf16, files: samples)
            try texts.apply(workspaceEdit: editor.onlyAction()["edit"])
            #expect(try texts.files == applied(to: samples))
        }
    }

    @Test func worksOnALoneUnsavedFileWithNoRoot() throws {
        try withProject([:]) { root in
            let editor = try Editor(root: root) { $0["rootUri"] = .null }
            editor.open("List.swift", text: Samples.list)
            var texts = Texts(root: root, encoding: .utf16, files: ["List.swift": Samples.list])
            try texts.apply(workspaceEdit: editor.resolve(editor.onlyAction())["result"]["edit"])
            #expect(try texts.files == applied(to: ["List.swift": Samples.list]))
        }
    }

    @Test func spellsPathsAsTheEditorDoes() throws {
        try withProject(["Real/List.swift": Samples.list]) { root in
            try root.appending("Link").link(to: "Real")
            let editor = try Editor(root: root.appending("Link"))
            var texts = Texts(root: editor.root, encoding: .utf16, files: ["List.swift": Samples.list])
            try texts.apply(workspaceEdit: editor.resolve(editor.onlyAction())["result"]["edit"])
            #expect(texts.files.keys.sorted() == ["List.swift", "ListDataSource.swift"])
        }
    }

    @Test(arguments: [("refactor", 1), ("refactor.extract", 1), ("refactor.ext", 0), ("quickfix", 0), ("source", 0)])
    func filtersByKind(only: String, count: Int) throws {
        try withProject(samples) { root throws in
            #expect(try Editor(root: root).actions(in: "List.swift", context: ["only": [.string(only)]]).count == count)
        }
    }

    @Test(arguments: [
        ("refactor.extract.viewModel", "extract-view-model"), ("refactor.extract.actions", "extract-actions"),
        ("refactor.extract.storyboardObject", "extract-storyboard-object"),
        ("refactor.extract.childController", "extract-child-controller"),
    ])
    func oneKindGivesTheActionsOfOneRefactoring(kind: String, id: String) throws {
        try withProject(FilePath.sampleApp.tree()) { root in
            let editor = try Editor(root: root)
            func listed(in context: JSON) throws -> [JSON] {
                let document: JSON = ["uri": editor.uri("Trails/TrailListViewController.swift")]
                let params: JSON = ["textDocument": document, "range": span(8, 14), "context": context]
                return try #require(editor.request("textDocument/codeAction", params)["result"].array)
            }
            let all = try listed(in: [:])
            let own = all.filter { $0["data"]["refactoring"].string == id }
            try #require(!own.isEmpty && own.count < all.count)
            #expect(try listed(in: ["only": [.string(kind)]]) == own)
        }
    }

    @Test(arguments: [true, false])
    func isAQuickFixForTheDiagnosticThatItCures(keepsData: Bool) throws {
        try withProject(samples) { root in
            let editor = try Editor(root: root)
            editor.open("List.swift", text: Samples.list)
            var finding = try #require(
                editor.diagnostics(of: "List.swift", version: 1)[code: "data-source-in-controller"])
            if !keepsData { finding["data"] = .null }
            let fix = try editor.onlyAction(context: ["diagnostics": [finding]])
            #expect([fix["kind"], fix["diagnostics"], fix["data"]["recommended"]] == ["quickfix", [finding], true])
            let refactoring = try editor.onlyAction(context: ["diagnostics": [finding], "only": ["refactor"]])
            #expect(refactoring["kind"] == "refactor.extract.dataSource")

            let beside = try editor.actions(in: "List.swift", at: span(2, 0), context: ["diagnostics": [finding]])
            #expect(try beside.map { try editor.resolve($0)["result"]["edit"] != .null } == [true])

            finding["source"] = "another"
            #expect(try editor.onlyAction(context: ["diagnostics": [finding]])["kind"] == refactoring["kind"])
        }
    }

    @Test func whatIsNotRecommendedIsNoQuickFix() throws {
        try withProject(samples) { root in
            let editor = try Editor(root: root)
            editor.open("List.swift", text: Samples.longList)
            let finding = try #require(
                editor.diagnostics(of: "List.swift", version: 1)[code: "data-source-in-controller"])
            let action = try editor.onlyAction(context: ["diagnostics": [finding]])
            #expect([action["kind"], action["data"]["recommended"]] == ["refactor.extract.dataSource", .null])
        }
    }

    @Test func saysWhyAnActionIsDisabled() throws {
        try withProject(samples) { root in
            let editor = try Editor(root: root)
            let action = try editor.onlyAction(in: "Form.swift")
            let reason = try #require(action["disabled"]["reason"].string)
            #expect(reason.contains("`tableView(_:cellForRowAt:)` calls `super`"))
            #expect(try editor.resolve(action)["error"]["message"].string == reason)

            let older = try Editor(root: root) {
                $0["capabilities"]["textDocument"]["codeAction"]["disabledSupport"] = false
            }
            #expect(try older.actions(in: "Form.swift", context: ["triggerKind": 2]).isEmpty)
            #expect(older.server.params(of: "window/showMessage").isEmpty)
            #expect(try older.actions(in: "Form.swift", context: ["triggerKind": 1]).isEmpty)
            #expect(older.server.params(of: "window/showMessage").map { $0["message"] } == ["carve: \(reason)"])
        }
    }

    @Test func tellsAClientThatCannotCreateFilesWhyNothingIsOffered() throws {
        try withProject(samples) { root in
            let editor = try Editor(root: root) { $0["capabilities"]["workspace"] = [:] }
            #expect(try editor.onlyAction()["disabled"]["reason"].string?.contains("cannot create files") == true)

            let bare = try Editor(root: root) { $0["capabilities"] = [:] }
            for _ in 1...2 { #expect(try bare.actions(in: "List.swift").isEmpty) }
            #expect(bare.server.params(of: "window/showMessage").count == 1)
        }
    }

    enum Interference: CaseIterable {
        case typing, writing, deleting, extending, takingThePath, takingThePathWithABuffer
    }

    @Test(arguments: Interference.allCases)
    func refusesAnActionThatIsStale(after interference: Interference) throws {
        try withProject(samples) { root in
            let editor = try Editor(root: root)
            let action = try editor.onlyAction()
            switch interference {
            case .typing: editor.open("List.swift", text: Samples.list + "// more\n")
            case .writing:
                try root.appending("List.swift").write(Samples.list.replacingOccurrences(of: "\"a\"", with: "\"z\""))
            case .deleting: try root.appending("List.swift").remove()
            case .extending: try root.appending("More.swift").write("extension ListViewController { func more() {} }")
            case .takingThePath: try root.appending("ListDataSource.swift").link(to: "Nothing")
            case .takingThePathWithABuffer: editor.open("ListDataSource.swift", text: "// mine")
            }
            #expect(try editor.resolve(action)["error"]["code"] == -32803)
        }
    }

    @Test func resolvesAfterChangesThatDoNotConcernIt() throws {
        try withProject(["List.swift": "\u{FEFF}" + Samples.list]) { root in
            let editor = try Editor(root: root)
            editor.open("List.swift", text: Samples.list)
            let action = try editor.onlyAction()
            editor.close("List.swift")
            try root.appending("Other.swift").write("struct Other {}")
            #expect(try editor.resolve(action)["result"]["edit"] != .null)
        }
    }

    @Test func makesNoEditToADocumentWhoseChangeItMissed() throws {
        try withProject(samples) { root in
            let editor = try Editor(root: root)
            editor.open("List.swift", text: Samples.list)
            editor.change("List.swift", version: 2, ["range": "here", "text": "x"])
            editor.change("List.swift", version: 3, ["range": span(0, 0), "text": " "])
            #expect(try editor.resolve(editor.onlyAction())["error"]["message"].string?.contains("missed") == true)
            editor.change("List.swift", version: 4, ["text": .string(Samples.list)])
            #expect(try editor.resolve(editor.onlyAction())["result"]["edit"] != .null)
        }
    }

    @Test func aListingThatAChangeOvertakesIsVoid() throws {
        try withProject(["List.swift": Samples.list]) { root in
            let editor = try Editor(root: root)
            editor.open("List.swift", text: Samples.list)
            try editor.diagnostics(of: "List.swift", version: 1)
            let document: JSON = ["uri": editor.uri("List.swift"), "version": 2]
            let list: JSON = ["textDocument": document, "range": span(2, 30)]
            let change: JSON = ["textDocument": document, "contentChanges": [["range": span(0, 0), "text": "\n"]]]
            // One write this small arrives whole, so the change is ahead of the planning's end.
            editor.server.send(
                Message.request(id: "a", method: "textDocument/codeAction", params: list).json,
                Message.notification(method: "textDocument/didChange", params: change).json)
            #expect(try editor.server.response(to: "a")["error"]["code"] == -32801)
            #expect(try editor.actions(in: "List.swift", at: span(3, 30)).count == 1)
        }
    }

    @Test func doesNotOfferFromStaleText() throws {
        try withProject(samples) { root in
            let editor = try Editor(root: root)
            #expect(try editor.onlyAction()["disabled"] == .null)
            try root.appending("List.swift").write("// Nothing is left.\n")
            #expect(try editor.actions(in: "List.swift").isEmpty)
        }
    }

    @Test func editsTheUnsavedTextOfTheProjectAndStoryboard() throws {
        var files = try FilePath.sampleApp.tree()
        try withProject(files) { root in
            let editor = try Editor(root: root)
            for name in ["Trails.xcodeproj/project.pbxproj", "Trails/Base.lproj/Main.storyboard"] {
                files[name] = files[name]?.replacingOccurrences(of: "\n", with: "\n\n")
                editor.open(name, text: files[name] ?? "")
            }
            let name = "Trails/TrailListViewController.swift"
            let action = try #require(editor.actions(in: name, at: span(8, 15)).first)
            var texts = Texts(root: root, encoding: .utf16, files: files)
            try texts.apply(workspaceEdit: editor.resolve(action)["result"]["edit"])
            try withProject(files) { saved in
                _ = try Subprocess.run([FilePath.carve.string, "apply", "extract-data-source", name], in: saved)
                #expect(try texts.files == saved.tree())
            }
        }
    }
}
