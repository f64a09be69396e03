import JSONRPC
import SourceText
import TestSupport
import Testing

extension Editor {
    fileprivate func menu(in name: String = Massive.file, at range: JSON = Massive.name, only: JSON = .null) throws
        -> [JSON]
    {
        let params: JSON = ["textDocument": ["uri": uri(name)], "range": range, "context": ["only": only]]
        return try #require(try request("textDocument/codeAction", params)["result"].array)
    }
}

struct MenuTests {
    @Test func putsTheRecommendedFirstByTheirLines() throws {
        try withSampleApp { editor in
            let menu = try editor.menu()
            let recommended = menu.prefix { $0["data"]["recommended"] == true }
            #expect(!menu.dropFirst(recommended.count).contains { $0["data"]["recommended"] == true })
            #expect(menu[0]["data"]["refactoring"] == "slim-controller")
            let lines = try recommended.flatMap {
                try ($0["title"].string ?? "").groups(matching: #"\(−(\d+) lines\)$"#)
            }.compactMap { Int($0[1]) }
            #expect(lines.count > 1 && lines == lines.sorted(by: >))
        }
    }

    @Test func foldsTheRestForAClientThatCanUnfoldThem() throws {
        try withSampleApp {
            $0["experimental"] = ["carveMoreCommand": true]
        } _: { editor in
            let menu = try editor.menu()
            let folded = try #require(menu.last?["command"]["arguments"].array?.first?.array)
            #expect(menu.dropLast().allSatisfy { $0["data"]["recommended"] == true })
            #expect(folded.contains { $0["disabled"] != .null })
            #expect(try editor.request("codeAction/resolve", folded[0])["result"]["edit"] != .null)
            #expect(try editor.menu(only: ["refactor.extract"]).allSatisfy { $0["command"] == .null })
        }
    }

    @Test func mendsAllTheCyclesOfAFileAsOneSourceAction() throws {
        let files = ["Clock.swift": Samples.leaking, "Form.swift": Samples.form]
        try withProject(files) { root in
            let editor = try Editor(root: root)
            let menu = try editor.menu(in: "Clock.swift", at: span(0, 0), only: ["source.fixAll"])
            #expect(menu.map { $0["kind"] } == ["source.fixAll.carve"])
            var texts = Texts(root: root, encoding: .utf16, files: files)
            try texts.apply(workspaceEdit: menu[0]["edit"])
            #expect(texts.files["Clock.swift"]?.ranges(of: "[weak self]").count == 2)
            #expect(try editor.menu(in: "Form.swift", at: span(0, 0), only: ["source.fixAll"]).isEmpty)
        }
    }

    @Test func addsItsAdviceToTheWarningOfAnOpenFile() throws {
        try withSampleApp { editor in
            editor.open(Massive.file, text: try editor.root.appending(Massive.file).read())
            let advised = try editor.diagnostics(of: Massive.file, version: 1) {
                $0[code: "massive-controller"]?["data"]["cure"] != .null
            }
            #expect(advised[code: "massive-controller"]?["message"].string?.contains("Start by") == true)
        }
    }

    /// Helix tells the server of Swift files only, keeps an edit unsaved, and hides disabled actions.
    @Test func servesAClientThatBehavesAsHelix() throws {
        let sample = try FilePath.sampleApp.tree()
        try withProject(sample) { root in
            let editor = try Editor(root: root) { $0["clientInfo"] = ["name": "helix"] }
            var texts = Texts(root: root, encoding: .utf16, files: sample)
            editor.open(Massive.file, text: sample[Massive.file] ?? "")
            let refused = try #require(try editor.menu().first { $0["title"].string?.contains(": refused: ") == true })
            #expect(
                try editor.request("codeAction/resolve", refused)["result"] == refused && refused["disabled"] == .null)

            for (version, id) in [(2, "extract-data-source"), (3, "extract-builder")] {
                let action = try #require(try editor.menu().first { $0["data"]["refactoring"].string == id })
                try texts.apply(workspaceEdit: editor.request("codeAction/resolve", action)["result"]["edit"])
                editor.change(Massive.file, version: version, ["text": .string(texts.files[Massive.file] ?? "")])
                _ = try editor.menu()
                for (name, text) in texts.files where text != sample[name] { try root.appending(name).write(text) }
                editor.notify("textDocument/didSave", ["textDocument": ["uri": editor.uri(Massive.file)]])
            }
            let project = try #require(texts.files["Trails.xcodeproj/project.pbxproj"])
            #expect(project.contains("TrailListDataSource.swift") && project.contains("TrailListDialogs.swift"))
        }
    }
}
