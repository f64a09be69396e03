/// How a file indents, ends and fills its lines.
package struct TextStyle: Sendable, Equatable {
    /// One level of indentation.
    package var indentation: String
    package var lineEnding: String
    package var putsBracesOnOwnLine: Bool
    /// The columns that generated lines should keep to.
    package var width: Int

    /// Takes the commonest line ending, and the commonest step in indentation after an opening brace.
    package init(of text: SourceText) {
        var steps: [String: Int] = [:]
        var windowsLines = 0
        var opener: String?
        var (braces, loneBraces, widths) = (0, 0, [Int]())
        for line in 0..<text.lineCount {
            let (start, end) = (text.start(ofLine: line), text.end(ofLine: line))
            if text.start(ofLine: line + 1) - end == 2 { windowsLines += 1 }
            guard let last = text.bytes[start..<end].last(where: { !$0.isBlank }) else { continue }
            if let opener, case let own = text.indentation(at: start), own.hasPrefix(opener), own != opener {
                steps[String(own.dropFirst(opener.count)), default: 0] += 1
            }
            opener = last == UInt8(ascii: "{") ? text.indentation(at: start) : nil
            if let opener {
                braces += 1
                if text.bytes[start + opener.utf8.count] == last { loneBraces += 1 }
            }
            widths.append(end - start - text.bytes[start..<end].prefix(while: \.isBlank).count)
        }
        indentation = steps.max { ($0.value, $0.key) < ($1.value, $1.key) }?.key ?? "    "
        putsBracesOnOwnLine = loneBraces * 3 > braces
        // A long file with no long line keeps to a limit. A short one tells nothing.
        width =
            widths.count < 100 ? 120 : min(max((widths.sorted().dropLast(widths.count / 50).last ?? 0) + 8, 100), 140)
        lineEnding = windowsLines * 2 >= text.lineCount ? "\r\n" : "\n"
    }

    /// `text` with each of its line endings replaced by this style's.
    package func endingLines(of text: String) -> String {
        text.split(omittingEmptySubsequences: false) { $0 == "\n" || $0 == "\r\n" }.joined(separator: lineEnding)
    }
}
