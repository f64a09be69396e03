import JSONRPC
import LanguageServer
import SourceText
import TestSupport
import Testing

struct RecordingTests {
    @Test func aRecordingIsTheSameWhereverItIsMade() throws {
        let texts = try (1...2).map { number in
            try withProject(["List.swift": Samples.list]) { root in
                let file = root.appending("../recording.txt")
                let editor = try Editor(root: root, arguments: ["--record", file.string]) {
                    ($0["processId"], $0["rootPath"]) = (.integer(number), .string(root.string))
                }
                editor.server.send(bytes: frame(Array("not JSON".utf8)))
                _ = try editor.request("codeAction/resolve", #require(editor.actions(in: "List.swift").first))
                #expect(try editor.server.exitCode(closingInput: true) == 1)
                return try file.read()
            }
        }
        #expect(texts[0] == texts[1])
        let entries = try Recording(text: SourceText(texts[0])).entries
        #expect(
            entries.map(\.direction) == [.incoming, .outgoing, .incoming, .incoming, .outgoing, .incoming, .outgoing])
        #expect(entries.first?.message["params"]["rootUri"] == "file://$ROOT")
    }

    @Test func masksEachRootButNotTheTextOfDocuments() {
        let mask = MachineMask(roots: [FilePath("/a b"), FilePath("/a b/c")])
        let message: JSON = ["file:///a%20b/x%23": ["/a b/c/y", "/a bc", "file:///a%20b/c"], "text": "/a b"]
        let masked: JSON = ["file://$ROOT/x%23": ["$ROOT2/y", "/a bc", "file://$ROOT2"], "text": "/a b"]
        #expect(mask.masking(message) == masked)
        #expect(mask.unmasking(masked) == message)
    }

    @Test(arguments: [("carve recording 2\n", 1), ("carve recording 1\n\n--> {}\n\n<-- {\n  1\n}\n", 6)])
    func namesTheLineOfAFault(text: String, line: Int) {
        do {
            _ = try Recording(text: SourceText(text))
            Issue.record("It parsed.")
        } catch {
            #expect(error.line == line)
        }
    }
}
