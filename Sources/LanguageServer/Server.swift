import JSONRPC
import Workspace

/// carve's version.
package let carveVersion = "0.1.0"

/// Serves the Language Server Protocol until the client leaves, and tells whether it shut the server down first.
///
/// It must run on a deep thread.
package func serveLanguageClient(over channel: Channel, recorder: Recorder? = nil) -> Bool {
    // A recording can be replayed only if no answer depended on timing.
    let connection =
        recorder.map { Connection(over: channel, observer: $0.record) }
        ?? Connection(over: channel, startThread: startDeepThread)
    let server = Server(connection: connection)
    connection.serve(server)
    return server.isShutDown
}

/// The protocol's lifecycle: what may be said when.
private final class Server: MessageHandler {
    private let connection: Connection
    private var session: Session?
    private(set) var isShutDown = false
    private(set) var isFinished = false

    init(connection: Connection) {
        self.connection = connection
    }

    func answer(_ method: String, params: JSON) throws(ResponseError) -> Answer {
        guard !isShutDown else { throw ResponseError(.invalidRequest, "The server has been shut down.") }
        switch (method, session) {
        case ("initialize", nil):
            guard params.object != nil else { throw ResponseError(.invalidParams, "`params` must be an object.") }
            let session = Session(initializeParams: params, connection: connection)
            self.session = session
            return .result([
                "capabilities": session.capabilities,
                "serverInfo": ["name": "carve", "version": .string(carveVersion)],
            ])
        case (_, nil):
            throw ResponseError(.serverNotInitialized, "The first request must be `initialize`.")
        case ("initialize", _):
            throw ResponseError(.invalidRequest, "The server is initialized already.")
        case ("shutdown", let session?):
            connection.answerPostponedRequests()
            session.finish()
            isShutDown = true
            return .result(.null)
        case (_, let session?):
            return try session.answer(method, params: params)
        }
    }

    func notice(_ method: String, params: JSON) {
        if method == "exit" {
            isFinished = true
        } else if !isShutDown {
            session?.notice(method, params: params)
        }
    }

    func useIdleTime() {
        if !isShutDown { session?.useIdleTime() }
    }
}
