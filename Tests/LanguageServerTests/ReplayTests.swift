import Foundation
import JSONRPC
import LanguageServer
import SourceText
import TestSupport
import Testing

private let sessionsFolder = FilePath.packageRoot.appending("protocol-fixtures/sessions")
private let sessionNames = ((try? FileManager.default.contentsOfDirectory(atPath: sessionsFolder.string)) ?? [])
    .filter { !$0.hasPrefix(".") }.sorted()

/// Plays a recording's client against the real server, and stands in for the editor's work on the files.
///
/// The server speaks only between messages, of the state that they have brought it to. So what it said at a point of the
/// recording, it must come to say if the replay waits there, however the two runs are timed.
private struct Replay {
    let server: ServerProcess
    let root: FilePath
    let mask: MachineMask
    var buffers: Texts
    /// The files as the edits of this run, not of the recording, leave them.
    var edited: Texts
    /// Held back until its answer is due, since the server stops publishing when it gets it.
    private var shutdown: JSON?

    init(root: FilePath, encoding: PositionEncoding) throws {
        self.root = root
        server = try ServerProcess()
        mask = MachineMask(roots: [root])
        buffers = Texts(root: root, encoding: encoding, files: try root.tree())
        edited = buffers
    }

    mutating func send(_ recorded: JSON) throws {
        let message = mask.unmasking(recorded)
        let document = message["params"]["textDocument"]
        switch message["method"] {
        case "shutdown":
            shutdown = message
            return
        case "textDocument/didOpen":
            let name = try buffers.name(of: document["uri"])
            buffers.files[name] = document["text"].string
            // Neovim can save a file of an edit before it tells the server that the file is open.
            try root.appending(name).write(buffers.files[name] ?? "")
        case "textDocument/didChange":
            for change in message["params"]["contentChanges"].array ?? [] {
                try buffers.replace(change["range"], with: change["text"], in: buffers.name(of: document["uri"]))
            }
        case "textDocument/didSave":
            let name = try buffers.name(of: document["uri"])
            try root.appending(name).write(buffers.files[name] ?? "")
        default: break
        }
        server.send(message)
    }

    mutating func expect(_ recorded: JSON) throws {
        switch recorded["method"] {
        case .null: try expect(response: recorded)
        case "textDocument/publishDiagnostics": try expect(diagnostics: recorded["params"])
        // How many of these there are depends on timing, and so do the ids of the requests among them.
        case "$/progress", "window/workDoneProgress/create", "workspace/codeLens/refresh": break
        default: try server.wait(for: "saying \(recorded)") { $0.map(mask.masking).first { $0 == recorded } }
        }
    }

    private mutating func expect(response recorded: JSON) throws {
        if let shutdown, shutdown["id"] == recorded["id"] { server.send(shutdown) }
        let response = try server.response(to: recorded["id"])
        // Whether a cancellation came in time is a matter of chance.
        guard recorded["error"]["code"] != -32800 else { return }
        let (old, new) = (recorded.description, mask.masking(response).description)
        guard new == old else {
            throw notAsRecorded(
                unifiedDiff(from: SourceText(old), to: SourceText(new), path: "answer \(recorded["id"])"))
        }
        guard response["result"]["edit"] != .null else { return }
        edited = buffers
        try edited.apply(workspaceEdit: response["result"]["edit"])
    }

    private func expect(diagnostics recorded: JSON) throws {
        func latest() -> JSON {
            server.params(of: "textDocument/publishDiagnostics").map(mask.masking).last {
                $0["uri"] == recorded["uri"]
            }?["diagnostics"] ?? []
        }
        try server.wait(for: "publishing \(recorded), and not \(latest())") { _ in
            withoutAdvice(latest()) == withoutAdvice(recorded["diagnostics"]) ? true : nil
        }
    }

    /// Whether a warning has its advice yet is a matter of chance, since another thread plans that.
    private func withoutAdvice(_ diagnostics: JSON) -> [JSON]? {
        diagnostics.array?.map { diagnostic in
            var plain = diagnostic
            guard plain["code"] == "massive-controller", let message = plain["message"].string else { return plain }
            // The name and the size come before the colon, and need no planning.
            (plain["message"], plain["data"]) = (.string(String(message.prefix { $0 != ":" })), "")
            return plain
        }
    }
}

private func notAsRecorded(_ difference: String) -> TestFailure {
    TestFailure("Not as recorded. If that is meant, run `Editors/test --record`.\n\(difference)")
}

struct ReplayTests {
    @Test func thereAreSessions() {
        #expect(
            sessionNames.contains("neovim-extract-data-source") && sessionNames.contains("vscode-three-refactorings"))
    }

    @Test(arguments: sessionNames)
    func replays(session: String) throws {
        let folder = sessionsFolder.appending(session)
        let entries = try Recording(text: SourceText(folder.appending("recording.txt").read())).entries
        let encoding = entries.lazy.compactMap { $0.message["result"]["capabilities"]["positionEncoding"].string }.first
        let expected = SampleDiff("sessions/\(session)/expected.diff")
        try withProject(FilePath.sampleApp.tree()) { root in
            var replay = try Replay(root: root, encoding: try #require(encoding.flatMap(PositionEncoding.init)))
            for entry in entries {
                if entry.direction == .incoming {
                    try replay.send(entry.message)
                } else {
                    try replay.expect(entry.message)
                }
            }
            #expect(try replay.server.exitCode(closingInput: true) == 0)
            for files in [replay.edited.files, try root.tree()] {
                if let mismatch = try expected.mismatch(with: files) { throw notAsRecorded(mismatch) }
            }
        }
    }
}
