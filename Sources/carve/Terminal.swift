import Foundation
import JSONRPC
import SourceText
import Workspace

/// Standard output for results, and standard error for all else.
enum Terminal {
    private static let currentFolder = FileSystem.currentFolder

    /// A reader that has seen enough, as `head` does, is no failure; a full disk is one.
    static func output(_ text: String) throws(Failure) {
        guard writeAll(Array(text.utf8), to: STDOUT_FILENO) || errno == EPIPE else {
            throw Failure("cannot write the output (\(FileSystem.lastError))")
        }
    }

    static func note(_ message: String) {
        let lines = message.split(separator: "\n  ").map { String($0).escapingControls }
        _ = writeAll(Array("carve: \(lines.joined(separator: "\n  "))\n".utf8), to: STDERR_FILENO)
    }

    /// A path as the user sees it: from the current folder if it is below that, and else in full.
    static func spell(_ path: FilePath) -> String {
        guard path.isInside(currentFolder) else { return path.string }
        return path == currentFolder ? "." : path.relative(to: currentFolder)
    }
}

extension String {
    /// This text with its control characters spelled out, so that a name can neither start a line nor steer a terminal.
    var escapingControls: String {
        unicodeScalars.map {
            $0.properties.generalCategory == .control ? "\\u{\(String($0.value, radix: 16))}" : String($0)
        }.joined()
    }
}
