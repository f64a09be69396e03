/// An error or a warning from the compiler.
package struct CompilerMessage: Sendable, Hashable, CustomStringConvertible {
    package let path: String
    package let line: Int
    package let isError: Bool
    package let text: String
    /// The line that the message is about.
    package let code: String

    package var description: String {
        "\(path):\(line): \(isError ? "error" : "warning"): \(text)\n    \(code.drop(while: \.isWhitespace))"
    }
}

extension [CompilerMessage] {
    /// The errors, and the warnings that `earlier` did not have as often. A warning may have moved with its code.
    package func regressions(since earlier: [CompilerMessage]) -> [CompilerMessage] {
        var known = Dictionary(earlier.map { ($0.text, 1) }, uniquingKeysWith: +)
        return filter { message in
            known[message.text, default: 0] -= 1
            return message.isError || known[message.text, default: 0] < 0
        }
    }
}
