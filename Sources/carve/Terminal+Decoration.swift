import Foundation
import JSONRPC

/// Colour and progress, for a person at a terminal and for no one else.
extension Terminal {
    enum Style: Int {
        case bold = 1
        case faint = 2
        case red = 31
        case green = 32
        case yellow = 33
        case cyan = 36
    }

    private static let environment = ProcessInfo.processInfo.environment
    private static let usesColor = isInteractive(STDOUT_FILENO) && environment["NO_COLOR", default: ""].isEmpty
    private static let clearLine = "\r\u{1B}[K"

    static func styled(_ text: String, _ style: Style) -> String {
        usesColor ? "\u{1B}[\(style.rawValue)m\(text)\u{1B}[0m" : text
    }

    static func colored(diff: String) -> String {
        guard usesColor else { return diff }
        let styles: [(prefix: String, style: Style)] = [
            ("+++ ", .bold), ("--- ", .bold), ("+", .green), ("-", .red), ("@@", .cyan),
        ]
        return diff.components(separatedBy: "\n").map { line in
            styles.first { line.hasPrefix($0.prefix) }.map { styled(line, $0.style) } ?? line
        }.joined(separator: "\n")
    }

    /// Runs `work`, and shows on one line how many things it has done, in strides. Fewer than four strides are done
    /// before anyone could look.
    static func showingProgress<Result>(
        _ activity: String, of things: String, stride: Int,
        _ work: (@escaping (_ total: Int) -> (@Sendable (_ done: Int) -> Void)?) -> Result
    ) -> Result {
        guard isInteractive(STDERR_FILENO) else { return work { _ in nil } }
        var isShown = false
        defer { if isShown { _ = writeAll(Array(clearLine.utf8), to: STDERR_FILENO) } }
        return work { total in
            guard total >= 4 * stride else { return nil }
            isShown = true
            return { done in
                guard done % stride == 0 else { return }
                _ = writeAll(Array("\(clearLine)\(activity) \(done)/\(total) \(things)".utf8), to: STDERR_FILENO)
            }
        }
    }

    private static func isInteractive(_ descriptor: Int32) -> Bool {
        isatty(descriptor) == 1 && environment["TERM"] != "dumb"
    }
}
