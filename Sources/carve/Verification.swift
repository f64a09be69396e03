import Foundation

/// The user's own build or tests, which have the last word on an edit.
struct Verification {
    /// Set for the command, so that a carve inside it does not wait for the one outside.
    static let variable = "CARVE_VERIFYING"
    /// How long an interrupted command gets to end by itself.
    private static let grace = Duration.seconds(5)

    let command: String

    /// Runs the command in the current folder, with its output on standard error, and tells how it failed.
    func fault() throws(Failure) -> String? {
        let process = Process()
        process.executableURL = URL(fileURLWithPath: "/bin/sh")
        process.arguments = ["-c", command]
        process.environment = ProcessInfo.processInfo.environment.merging([Self.variable: "1"]) { $1 }
        // It runs in a process group of its own, which would be stopped for reading the terminal.
        (process.standardInput, process.standardOutput) = (FileHandle.nullDevice, FileHandle.standardError)
        do {
            try process.run()
        } catch {
            throw Failure("cannot run `\(command)`: \(error.localizedDescription)")
        }
        wait(for: process) { Interruption.isPending }
        if Interruption.isPending {
            let deadline = ContinuousClock.now + Self.grace
            kill(-process.processIdentifier, SIGTERM)
            wait(for: process) { ContinuousClock.now > deadline }
            kill(-process.processIdentifier, SIGKILL)
            throw Failure.interrupted
        }
        guard process.terminationReason == .exit else {
            return "`\(command)` was ended by signal \(process.terminationStatus)"
        }
        return process.terminationStatus == 0 ? nil : "`\(command)` failed with exit code \(process.terminationStatus)"
    }

    private func wait(for process: Process, until givesUp: () -> Bool) {
        while process.isRunning, !givesUp() { usleep(10_000) }
    }
}
