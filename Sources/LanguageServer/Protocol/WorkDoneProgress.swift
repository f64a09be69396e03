import JSONRPC

/// One piece of work whose progress the editor shows. Any thread may report on it.
struct WorkDoneProgress: Sendable {
    let token: JSON
    private let connection: Connection

    /// Begins the report. There is none for a client that cannot show it.
    init?(_ title: String, token: JSON, isCancellable: Bool = false, for client: Client) {
        guard client.showsProgress else { return nil }
        self.token = token
        connection = client.connection
        connection.request("window/workDoneProgress/create", ["token": token])
        var begin: JSON = ["kind": "begin", "title": .string(title), "percentage": 0]
        if isCancellable { begin["cancellable"] = true }
        send(begin)
    }

    func report(_ message: String, percentage: Int) {
        send(["kind": "report", "message": .string(message), "percentage": .integer(percentage)])
    }

    func end() {
        send(["kind": "end"])
    }

    private func send(_ value: JSON) {
        connection.notify("$/progress", ["token": token, "value": value])
    }
}
