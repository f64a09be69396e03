import JSONRPC

/// Shows how far the reading of the workspace is.
final class IndexProgress {
    /// After the first reading, fewer files than this are done before anyone could look.
    private static let noticeableCount = 200

    private let client: Client
    private var runCount = 0
    private var current: WorkDoneProgress?

    init(client: Client) {
        self.client = client
    }

    /// Starts a report if it is worth one, and gives what to tell how many files are done.
    func begin(total: Int) -> (@Sendable (Int) -> Void)? {
        guard runCount == 0 || total >= Self.noticeableCount else { return nil }
        runCount += 1
        current = WorkDoneProgress("Indexing", token: "carve/index/\(runCount)", for: client)
        guard let current else { return nil }
        return { done in
            guard done * 10 / total > (done - 1) * 10 / total else { return }
            current.report("\(done)/\(total) files", percentage: done * 100 / total)
        }
    }

    func end() {
        current?.end()
        current = nil
    }
}
