import Foundation
import JSONRPC
import LanguageServer
import Workspace

/// `carve lsp`.
enum Serve: Command {
    static let name = "lsp"
    static let flags: Set = ["--stdio"]
    static let options: Set = ["--record"]
    static let help = """
        Usage: carve lsp [--stdio] [--record FILE]

        Serves the Language Server Protocol 3.17 on standard input and output.

          --record FILE    Save the traffic, which includes the text of open files
          --stdio          Accepted for editors that pass it; there is no other way

        Exits with 0 after a `shutdown` request, and with 1 if the editor leaves without one.
        """

    static func run(_ arguments: Arguments) throws(Failure) -> ExitCode {
        if let operand = arguments.operands.first { throw Failure(misuse: "unexpected `\(operand)`") }
        let recorder = try arguments.values["--record"].map(recorder)
        let channel = Channel(input: STDIN_FILENO, output: STDOUT_FILENO)
        return serveLanguageClient(over: channel, recorder: recorder) ? .success : .failure
    }

    private static func recorder(writingTo path: String) throws(Failure) -> Recorder {
        let descriptor = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0o666)
        guard descriptor >= 0 else { throw Failure(misuse: "cannot record to \(path) (\(FileSystem.lastError))") }
        var isWritable = true
        return Recorder { bytes in
            guard isWritable, !writeAll(bytes, to: descriptor) else { return }
            isWritable = false
            Terminal.note("stopped recording to \(path) (\(FileSystem.lastError))")
        }
    }
}
