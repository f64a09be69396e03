/// How a file indents and ends its lines.
package struct TextStyle: Sendable, Equatable {
    /// One level of indentation.
    package var indentation: String
    package var lineEnding: String

    /// Takes the commonest line ending, and the commonest step in indentation after an opening brace.
    package init(of text: SourceText) {
        var steps: [String: Int] = [:]
        var windowsLines = 0
        var opener: String?
        for line in 0..<text.lineCount {
            let (start, end) = (text.start(ofLine: line), text.end(ofLine: line))
            if text.start(ofLine: line + 1) - end == 2 { windowsLines += 1 }
            guard let last = text.bytes[start..<end].last(where: { !$0.isBlank }) else { continue }
            if let opener, case let own = text.indentation(at: start), own.hasPrefix(opener), own != opener {
                steps[String(own.dropFirst(opener.count)), default: 0] += 1
            }
            opener = last == UInt8(ascii: "{") ? text.indentation(at: start) : nil
        }
        indentation = steps.max { ($0.value, $0.key) < ($1.value, $1.key) }?.key ?? "    "
        lineEnding = windowsLines * 2 >= text.lineCount ? "\r\n" : "\n"
    }

    /// `text` with each of its line endings replaced by this style's.
    package func endingLines(of text: String) -> String {
        text.split(omittingEmptySubsequences: false) { $0 == "\n" || $0 == "\r\n" }.joined(separator: lineEnding)
    }
}
