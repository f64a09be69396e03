import Foundation

/// The side of a connection that answers.
package protocol MessageHandler {
    /// Whether to stop serving.
    var isFinished: Bool { get }

    func answer(_ method: String, params: JSON) throws(ResponseError) -> JSON
    func notice(_ method: String, params: JSON)
    /// Called when no message is waiting. Long work should stop once the connection is no longer quiet.
    func useIdleTime()
}

/// Hands a peer's messages to a handler one at a time, in order, while another thread reads ahead for cancellations.
package final class Connection: @unchecked Sendable {
    package enum Direction: Sendable {
        case incoming, outgoing
    }

    private let channel: Channel
    private let observer: ((Direction, JSON) -> Void)?
    private let inbox = Inbox()
    /// Guards writing, the observer and the properties below.
    private let lock = NSLock()
    private var lastRequestID = 0
    private var replyHandlers: [JSON: (Result<JSON, ResponseError>) -> Void] = [:]

    /// `observer` sees each well-formed message as it is handled or sent.
    package init(over channel: Channel, observer: ((Direction, JSON) -> Void)? = nil) {
        self.channel = channel
        self.observer = observer
    }

    /// Runs `handler` on this thread until it is finished, or the input ends and all of it is handled.
    package func serve(_ handler: some MessageHandler) {
        Thread.detachNewThread { self.readToEnd() }
        while !handler.isFinished, let item = inbox.take() {
            dispatch(item, to: handler)
            if !handler.isFinished, isQuiet() { handler.useIdleTime() }
        }
    }

    /// Whether no message is waiting and none arrives for `seconds`.
    package func isQuiet(for seconds: Double = 0) -> Bool {
        inbox.staysEmpty(for: seconds)
    }

    package func notify(_ method: String, _ params: JSON) {
        send(.notification(method: method, params: params))
    }

    /// Asks the peer without waiting. `onReply` runs on the serving thread, in its turn among the messages.
    package func request(
        _ method: String, _ params: JSON, onReply: @escaping (Result<JSON, ResponseError>) -> Void = { _ in }
    ) {
        let id = lock.withLock {
            lastRequestID += 1
            replyHandlers[.integer(lastRequestID)] = onReply
            return lastRequestID
        }
        send(.request(id: .integer(id), method: method, params: params))
    }

    private func readToEnd() {
        var decoder = FrameDecoder()
        while case let bytes = channel.read(), !bytes.isEmpty {
            inbox.add(decoder.decode(bytes[...]).map { $0.flatMap(Self.parse) })
        }
        inbox.close()
    }

    private static func parse(_ body: [UInt8]) -> Result<JSON, ResponseError> {
        do {
            return .success(try JSON(parsing: body))
        } catch {
            return .failure(ResponseError(.parseError, "The message is not JSON: \(error)."))
        }
    }

    private func dispatch(_ item: Inbox.Item, to handler: some MessageHandler) {
        switch message(in: item) {
        case .request(let id, _, _) where item.isCancelled:
            send(.response(id: id, .failure(ResponseError(.requestCancelled, "The request was cancelled."))))
        case .request(let id, let method, let params):
            send(.response(id: id, Result { () throws(ResponseError) in try handler.answer(method, params: params) }))
        case .notification(let method, let params):
            handler.notice(method, params: params)
        case .response(let id, let result):
            lock.withLock { replyHandlers.removeValue(forKey: id) }?(result)
        case nil:
            break
        }
    }

    /// The item's message. If it is malformed, the peer is told instead.
    private func message(in item: Inbox.Item) -> Message? {
        do throws(Message.Invalid) {
            let json = try item.content.mapError { Message.Invalid(id: .null, error: $0) }.get()
            let message = try Message(json: json)
            lock.withLock { observer?(.incoming, json) }
            return message
        } catch {
            send(.response(id: error.id, .failure(error.error)), isObserved: false)
            return nil
        }
    }

    private func send(_ message: Message, isObserved: Bool = true) {
        let json = message.json
        lock.withLock {
            if isObserved { observer?(.outgoing, json) }
            if !channel.write(frame(json.bytes)) { inbox.close() }
        }
    }
}
