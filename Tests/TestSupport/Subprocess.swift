import Foundation
import SourceText

/// A program that has run to its end.
package struct Subprocess: Sendable {
    /// Nil if a signal ended it.
    package let exitCode: Int32?
    package let output: String
    package let errors: String

    /// Runs a program, which is looked up in `PATH`, and blocks until it ends.
    package static func run(_ command: [String], in folder: FilePath? = nil, input: String = "") throws -> Subprocess {
        // Files, unlike pipes, cannot fill up and stall the program.
        try withTemporaryFolder { scratch in
            let streams = ["input", "output", "errors"].map(scratch.appending)
            for (stream, text) in zip(streams, [input, "", ""]) { try stream.write(text) }
            let handles = try streams.map { try FileHandle(forUpdating: $0.url) }
            defer { for handle in handles { try? handle.close() } }

            let process = Process()
            process.executableURL = URL(fileURLWithPath: "/usr/bin/env")
            // Foundation on Linux changes folders for the whole test process, so a shell does that.
            process.arguments = folder.map { ["sh", "-c", #"cd "$0" && exec "$@""#, $0.string] + command } ?? command
            (process.standardInput, process.standardOutput, process.standardError) = (
                handles[0], handles[1], handles[2]
            )
            let ended = DispatchSemaphore(value: 0)
            process.terminationHandler = { _ in ended.signal() }
            try process.run()
            ended.wait()
            return Subprocess(
                exitCode: process.terminationReason == .exit ? process.terminationStatus : nil,
                output: try streams[1].read(), errors: try streams[2].read())
        }
    }
}

private let blockingQueue = {
    let queue = OperationQueue()
    queue.maxConcurrentOperationCount = ProcessInfo.processInfo.activeProcessorCount
    return queue
}()

/// Runs blocking work, as much at a time as there are cores, without holding up the threads that other tests need.
package func offloading<Value: Sendable>(_ work: @escaping @Sendable () throws -> Value) async throws -> Value {
    try await withCheckedThrowingContinuation { continuation in
        blockingQueue.addOperation { continuation.resume(with: Result(catching: work)) }
    }
}
