import SourceText
import Syntax

extension Node {
    /// The edits that keep arguments under the first one, where `edits` make the text before it longer or shorter.
    func realigning(after edits: [TextEdit], in range: Range<Int>) -> [TextEdit] {
        let text = tree.text
        let editsByLine = Dictionary(grouping: edits) { text.line(at: $0.range.lowerBound) }
        // For each line, its shift by each line that opens a list around it. The innermost list comes first.
        var shifts: [Int: [Int: Int]] = [:]
        for call in subtree where call.kind == .call && range.contains(call.range.lowerBound) {
            guard let first = call.arguments.first, !first.firstToken.startsLine,
                call.range.upperBound <= range.upperBound,
                case let line = text.line(at: first.range.lowerBound),
                let before = editsByLine[line]?.filter({ $0.range.lowerBound < first.range.lowerBound }),
                before.allSatisfy({
                    $0.range.upperBound <= first.range.lowerBound && !$0.replacement.utf8.contains(.lineFeed)
                }),
                case let column = text[text.start(ofLine: line)..<first.range.lowerBound].count,
                call.arguments.contains(where: { $0.firstToken.startsLine && $0.indentation.count == column }),
                let last = call.arguments.last
            else { continue }
            // A change of the indentation reaches every line by itself.
            let shift = before.filter {
                !text[$0.range].utf8.allSatisfy(\.isBlank) || !$0.replacement.utf8.allSatisfy(\.isBlank)
            }
            .reduce(0) { $0 + $1.replacement.count - text[$1.range].count }
            for later in (line...text.line(at: last.range.upperBound)).dropFirst()
            where !text.isBlank(line: later) && text.indentation(at: text.start(ofLine: later)).count >= column {
                shifts[later, default: [:]].merge([line: shift]) { inner, _ in inner }
            }
        }
        guard !shifts.isEmpty else { return [] }
        let strings = subtree.filter { $0.kind == .literal || $0.kind == .interpolatedString }.map(\.range)
        return shifts.sorted { $0.key < $1.key }.compactMap { line, byOpening in
            let (start, shift) = (text.start(ofLine: line), byOpening.values.reduce(0, +))
            let spaces = text.indentation(at: start).reversed().prefix { $0 == " " }.count
            // Edits at the first token stay clear of this one.
            let end = start + text.indentation(at: start).count - 1
            let changed = (end - max(0, -shift))..<end
            guard shift != 0, spaces > changed.count, !strings.contains(where: { $0.contains(start) }),
                !edits.contains(where: { $0.range.lowerBound < end + 1 && changed.lowerBound < $0.range.upperBound })
            else { return nil }
            return TextEdit(replacing: changed, with: String(repeating: " ", count: max(0, shift)))
        }
    }
}
