import Foundation
import JSONRPC
import SourceText
import TestSupport

/// The real `carve lsp`, and all that it has said.
final class ServerProcess {
    /// Only there so that a server which hangs fails its test.
    private static let patienceInMilliseconds: Int32 = 120_000

    private(set) var received: [JSON] = []
    private let process = Process()
    private let (input, output) = (Pipe(), Pipe())
    private let ended = DispatchSemaphore(value: 0)
    private var decoder = FrameDecoder()

    init(arguments: [String] = []) throws {
        signal(SIGPIPE, SIG_IGN)
        process.executableURL = FilePath.carve.url
        process.arguments = ["lsp"] + arguments
        (process.standardInput, process.standardOutput) = (input, output)
        process.terminationHandler = { [ended] _ in ended.signal() }
        try process.run()
    }

    deinit {
        try? input.fileHandleForWriting.close()
    }

    /// Sends the messages in one write.
    func send(_ messages: JSON...) {
        send(bytes: messages.flatMap { frame($0.bytes) })
    }

    func send(bytes: [UInt8]) {
        _ = writeAll(bytes, to: input.fileHandleForWriting.fileDescriptor)
    }

    /// Reads until `find` gives something.
    @discardableResult
    func wait<Found>(for what: @autoclosure () -> String, _ find: ([JSON]) throws -> Found?) throws -> Found {
        while true {
            if let found = try find(received) { return found }
            guard try readMore() else { throw TestFailure("The server exited or fell silent before \(what())") }
        }
    }

    func response(to id: JSON) throws -> JSON {
        try wait(for: "answering \(id)") { $0.first { $0["id"] == id && $0["method"] == .null } }
    }

    /// The parameters of the messages with a method so far.
    func params(of method: String) -> [JSON] {
        received.filter { $0["method"].string == method }.map { $0["params"] }
    }

    /// Reads to the end of the output, and gives the exit code.
    func exitCode(closingInput: Bool = false) throws -> Int32? {
        if closingInput { try input.fileHandleForWriting.close() }
        while try readMore() {}
        guard ended.wait(timeout: .now() + .milliseconds(Int(Self.patienceInMilliseconds))) == .success else {
            throw TestFailure("The server did not exit.")
        }
        return process.terminationReason == .exit ? process.terminationStatus : nil
    }

    private func readMore() throws -> Bool {
        var request = pollfd(fd: output.fileHandleForReading.fileDescriptor, events: Int16(POLLIN), revents: 0)
        let readyCount = poll(&request, 1, Self.patienceInMilliseconds)
        guard readyCount > 0 else { return readyCount < 0 && errno == EINTR }
        var bytes = [UInt8](repeating: 0, count: 1 << 16)
        let count = read(request.fd, &bytes, bytes.count)
        received += try decoder.decode(bytes.prefix(max(count, 0))).map { try JSON(parsing: $0.get()) }
        return count > 0
    }
}
