import JSONRPC

/// Shows how far the reading of the workspace is.
final class IndexProgress {
    /// After the first reading, fewer files than this are done before anyone could look.
    private static let noticeableCount = 200

    private let client: Client
    private var runCount = 0
    private var token: JSON?

    init(client: Client) {
        self.client = client
    }

    /// Starts a report if it is worth one, and gives what to tell how many files are done.
    func begin(total: Int) -> (@Sendable (Int) -> Void)? {
        guard client.showsProgress, runCount == 0 || total >= Self.noticeableCount else { return nil }
        runCount += 1
        let token: JSON = "carve/index/\(runCount)"
        self.token = token
        client.connection.request("window/workDoneProgress/create", ["token": token])
        Self.send(["kind": "begin", "title": "Indexing", "percentage": 0], token: token, to: client)
        return { [client] done in
            guard done * 10 / total > (done - 1) * 10 / total else { return }
            let report: JSON = [
                "kind": "report", "message": "\(done)/\(total) files", "percentage": .integer(done * 100 / total),
            ]
            Self.send(report, token: token, to: client)
        }
    }

    func end() {
        if let token { Self.send(["kind": "end"], token: token, to: client) }
        token = nil
    }

    private static func send(_ value: JSON, token: JSON, to client: Client) {
        client.connection.notify("$/progress", ["token": token, "value": value])
    }
}
