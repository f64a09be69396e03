import Foundation

/// The side of a connection that answers.
package protocol MessageHandler {
    /// Whether to stop serving.
    var isFinished: Bool { get }

    func answer(_ method: String, params: JSON) throws(ResponseError) -> Answer
    func notice(_ method: String, params: JSON)
    /// Called when no message is waiting. Long work should stop once the connection is no longer quiet.
    func useIdleTime()
}

/// Hands a peer's messages to a handler one at a time, in order, while another thread reads ahead for cancellations.
///
/// Only a request that the handler postpones is answered out of order.
package final class Connection: @unchecked Sendable {
    package enum Direction: Sendable {
        case incoming, outgoing
    }

    package typealias ThreadStarter = (_ work: @escaping @Sendable () -> Void) -> Void

    /// How long answers are still worked on after the input has ended.
    private static let grace = Duration.seconds(1)
    private static let cancelled = ResponseError(.requestCancelled, "The request was cancelled.")

    private let channel: Channel
    private let observer: ((Direction, JSON) -> Void)?
    private let startThread: ThreadStarter?
    private let inbox = Inbox()
    private var backlog = Backlog()
    /// Guards writing, the observer and the properties below.
    private let lock = NSLock()
    private var lastRequestID = 0
    private var replyHandlers: [JSON: (Result<JSON, ResponseError>) -> Void] = [:]

    /// `observer` sees each well-formed message as it is handled or sent. Without `startThread`, nothing is postponed.
    package init(over channel: Channel, observer: ((Direction, JSON) -> Void)? = nil, startThread: ThreadStarter? = nil)
    {
        self.startThread = startThread
        self.channel = channel
        self.observer = observer
    }

    /// Runs `handler` on this thread until it is finished, or the input ends and all of it is handled.
    package func serve(_ handler: some MessageHandler) {
        Thread.detachNewThread { self.readToEnd() }
        while !handler.isFinished, let item = inbox.take() {
            switch item {
            case .message(let content, let isCancelled):
                if let message = message(in: content) { dispatch(message, isCancelled: isCancelled, to: handler) }
            case .completion(let done):
                finish(done)
            }
            if !handler.isFinished, isQuiet() { handler.useIdleTime() }
        }
        if !handler.isFinished { answerPostponedRequests() }
    }

    /// Waits for every postponed request and answers it. Once the input has ended, what takes long is cancelled instead.
    /// It is for the serving thread.
    package func answerPostponedRequests() {
        _ = backlog.cancel { $0.id == nil }
        var deadline: ContinuousClock.Instant?
        while let entry = backlog.entries.first {
            for done in backlog.running where done.wait(timeout: .now()) == .success { finish(done) }
            _ = entry.done.wait(timeout: .now() + 0.02)
            if inbox.hasEnded { deadline = deadline ?? .now + Self.grace }
            if let deadline, deadline < .now { cancel { _ in true } }
        }
    }

    /// Runs work that no request waits for on another thread, and then `deliver` on the serving one.
    package func compute<Value: Sendable>(
        _ work: @escaping @Sendable (_ isWanted: @escaping @Sendable () -> Bool) -> Value,
        then deliver: @escaping (Value) -> Void
    ) {
        respond(to: nil) {
            .computing(work) { value in
                deliver(value)
                return .result(.null)
            }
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

    private func dispatch(_ message: Message, isCancelled: Bool, to handler: some MessageHandler) {
        switch message {
        case .request(let id, _, _) where isCancelled:
            send(.response(id: id, .failure(Self.cancelled)))
        case .request(let id, let method, let params):
            respond(to: id) { () throws(ResponseError) in try handler.answer(method, params: params) }
        case .notification("$/cancelRequest", let params):
            cancel { $0.id == params["id"] }
        case .notification(let method, let params):
            handler.notice(method, params: params)
        case .response(let id, let result):
            lock.withLock { replyHandlers.removeValue(forKey: id) }?(result)
        }
    }

    private func cancel(where matches: (Backlog.Entry) -> Bool) {
        for id in backlog.cancel(where: matches).compactMap(\.id) { send(.response(id: id, .failure(Self.cancelled))) }
    }

    private func respond(to id: JSON?, with answer: () throws(ResponseError) -> Answer) {
        switch Result(catching: answer) {
        case .failure(let error):
            if let id { send(.response(id: id, .failure(error))) }
        case .success(.result(let json)):
            if let id { send(.response(id: id, .success(json))) }
        case .success(.postponed(let work, let resume)):
            guard startThread != nil else {
                work { true }
                return respond(to: id, with: resume)
            }
            backlog.add(Backlog.Entry(id: id, work: work, resume: resume))
            startWaitingWork()
        }
    }

    private func finish(_ done: DispatchGroup) {
        if let entry = backlog.finish(done) { respond(to: entry.id, with: entry.resume) }
        startWaitingWork()
    }

    private func startWaitingWork() {
        while let entry = backlog.next() {
            startThread? { [inbox, work = entry.work, cancellation = entry.cancellation, done = entry.done] in
                work { !cancellation.isCancelled }
                done.leave()
                inbox.add(completion: done)
            }
        }
    }

    /// If the message is malformed, the peer is told instead.
    private func message(in content: Result<JSON, ResponseError>) -> Message? {
        do throws(Message.Invalid) {
            let json = try content.mapError { Message.Invalid(id: .null, error: $0) }.get()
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
