import Foundation
import JSONRPC
import Testing

/// Answers `echo` and, later, `slow` with their params, and on `ask` puts a question to the peer.
private final class Echo: MessageHandler {
    let connection: Connection
    var isFinished = false
    private let gate = DispatchSemaphore(value: 0)

    init(connection: Connection) {
        self.connection = connection
    }

    func answer(_ method: String, params: JSON) throws(ResponseError) -> Answer {
        if method == "slow" {
            return .postponed { [gate] isWanted in
                while isWanted(), gate.wait(timeout: .now() + 0.01) == .timedOut {}
            } resume: {
                .result(params)
            }
        }
        // The slow work can end only once this request has had its turn.
        if params == ["release"] { gate.signal() }
        guard method == "echo" else { throw ResponseError(.methodNotFound, method) }
        return .result(params)
    }

    func notice(_ method: String, params: JSON) {
        isFinished = method == "exit"
        guard method == "ask" else { return }
        connection.request("question", .null) { [connection] in connection.notify("heard", [(try? $0.get()) ?? "no"]) }
    }

    func useIdleTime() {}
}

private final class Buffer: @unchecked Sendable {
    private let lock = NSLock()
    private var bytes: [UInt8] = []

    func add(_ more: [UInt8]) -> Bool {
        lock.withLock { bytes += more }
        return true
    }

    func drain() -> [UInt8] {
        lock.withLock {
            defer { bytes = [] }
            return bytes
        }
    }
}

/// What is sent back for `bodies`, which all arrive at once.
private func exchange(_ bodies: String...) throws -> [JSON] { try exchange(bodies) }

private func exchange(_ bodies: [String]) throws -> [JSON] {
    let (input, output) = (Buffer(), Buffer())
    _ = input.add(bodies.flatMap { frame(Array($0.utf8)) })
    let connection = Connection(
        over: Channel(read: { input.drain() }, write: { output.add($0) }), startThread: { Thread.detachNewThread($0) })
    connection.serve(Echo(connection: connection))
    var decoder = FrameDecoder()
    return try decoder.decode(output.drain()[...]).map { try JSON(parsing: $0.get()) }
}

private func echo(id: String) -> String {
    #"{"jsonrpc": "2.0", "id": \#(id), "method": "echo", "params": [\#(id)]}"#
}

struct ConnectionTests {
    @Test func answersInOrderWithTheRequestsID() throws {
        let answers = try exchange(echo(id: "2"), echo(id: #""a""#))
        #expect(
            answers == [["jsonrpc": "2.0", "id": 2, "result": [2]], ["jsonrpc": "2.0", "id": "a", "result": ["a"]]])
    }

    @Test(arguments: [
        ("{", JSON.null, -32700),
        ("", .null, -32700),
        ("[]", .null, -32600),
        (#"{"id": 7, "method": "echo"}"#, 7, -32600),
        (#"{"jsonrpc": "2.0", "id": 7}"#, 7, -32600),
        (#"{"jsonrpc": "2.0", "id": 7, "method": 1}"#, 7, -32600),
        (#"{"jsonrpc": "2.0", "id": 7, "method": "echo", "params": 1}"#, 7, -32600),
        (#"{"jsonrpc": "2.0", "id": {}, "method": "echo"}"#, .null, -32600),
        (#"{"jsonrpc": "2.0", "id": 7, "method": "other"}"#, 7, -32601),
    ])
    func answersWithAnErrorAndGoesOn(body: String, id: JSON, code: Int) throws {
        let answers = try exchange(body, echo(id: "8"))
        #expect(answers.map { $0["id"] } == [id, 8])
        #expect(answers.map { $0["error"]["code"].integer } == [code, nil])
    }

    @Test func cancelsOnlyTheWaitingRequestThatIsNamed() throws {
        func cancel(_ id: Int) -> String {
            #"{"jsonrpc": "2.0", "method": "$/cancelRequest", "params": {"id": \#(id)}}"#
        }
        let answers = try exchange(echo(id: "1"), echo(id: "2"), cancel(2), cancel(3), echo(id: "3"))
        #expect(answers.map { $0["error"]["code"].integer } == [nil, -32800, nil])
    }

    @Test func aSlowRequestHoldsUpNoOtherAndIsAnsweredBeforeTheEnd() throws {
        let slow = #"{"jsonrpc": "2.0", "id": 1, "method": "slow", "params": [1]}"#
        let answers = try exchange(slow, echo(id: "2"), echo(id: #""release""#))
        #expect(answers.map { $0["result"] } == [[2], ["release"], [1]])
    }

    @Test func manySlowRequestsHoldUpNoQuickOneAndEndWithTheInput() throws {
        let slow = (1...12).map { #"{"jsonrpc": "2.0", "id": \#($0), "method": "slow", "params": []}"# }
        let answers = try exchange(slow + [echo(id: "13")])
        #expect(answers.first?["result"] == [13])
        #expect(answers.dropFirst().map { $0["error"]["code"] } == slow.map { _ in -32800 })
    }

    @Test func cancelsARequestThatIsUnderWay() throws {
        let (input, output, asked) = (Buffer(), Buffer(), DispatchSemaphore(value: 0))

        let cancel = Message.notification(method: "$/cancelRequest", params: ["id": 1])
        _ = input.add(frame(Message.request(id: 1, method: "slow", params: []).json.bytes))
        asked.signal()
        let channel = Channel(
            read: {
                asked.wait()
                return input.drain()
            }, write: { output.add($0) })
        let connection = Connection(
            over: channel,
            startThread: { work in
                _ = input.add(frame(cancel.json.bytes))
                asked.signal()
                Thread.detachNewThread {
                    work()

                    asked.signal()
                }
            })
        connection.serve(Echo(connection: connection))
        var decoder = FrameDecoder()
        #expect(
            try decoder.decode(output.drain()[...]).map { try JSON(parsing: $0.get())["error"]["code"] } == [-32800])
    }

    @Test func handsEachReplyToItsQuestionOnce() throws {
        let ask = #"{"jsonrpc": "2.0", "method": "ask"}"#
        let yes = #"{"jsonrpc": "2.0", "id": 2, "result": "yes"}"#
        let sent = try exchange(ask, ask, yes, yes, #"{"jsonrpc": "2.0", "id": 1, "error": {"code": 1}}"#)
        #expect(sent.map { $0["method"] } == ["question", "question", "heard", "heard"])
        #expect(sent.suffix(2).map { $0["params"] } == [["yes"], ["no"]])
    }

    @Test func stopsOnceTheHandlerIsFinished() throws {
        #expect(try exchange(echo(id: "1"), #"{"jsonrpc": "2.0", "method": "exit"}"#, echo(id: "2")).count == 1)
    }
}
