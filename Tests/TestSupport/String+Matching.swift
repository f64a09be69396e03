import Foundation

extension String {
    /// The lines without their line feeds. A last line feed starts no further line.
    package var lines: [String] {
        let lines = utf8.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
        return (lines.last?.isEmpty == true ? lines.dropLast() : lines).map { String(Substring($0)) }
    }

    /// Each match of a regular expression, as the whole match and then its groups. `^` and `$` match at every line.
    package func groups(matching pattern: String) throws -> [[String]] {
        var matches: [[String]] = []
        _ = try replacing(pattern: pattern) { groups in
            matches.append(groups)
            return ""
        }
        return matches
    }

    /// Replaces each match of a regular expression by what `replacement` makes of the match and its groups.
    package func replacing(pattern: String, with replacement: ([String]) throws -> String) throws -> String {
        // Swift's own `Regex` is far slower, and has no lookbehind.
        let expression = try NSRegularExpression(pattern: pattern, options: .anchorsMatchLines)
        let units = Array(utf16)
        func text(_ range: Range<Int>?) -> String { String(decoding: units[range ?? 0..<0], as: UTF16.self) }
        var result = ""
        var done = 0
        for match in expression.matches(in: self, range: NSRange(units.indices)) {
            result += text(done..<match.range.location)
            result += try replacement((0..<match.numberOfRanges).map { text(Range(match.range(at: $0))) })
            done = match.range.upperBound
        }
        return result + text(done..<units.count)
    }
}
