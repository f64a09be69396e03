import SourceText

/// Edits that put an item among others the way they are laid out: on a line of its own, or in a row.
extension SourceText {
    /// The ending of the line that holds `offset`, or of the one before if that is the last.
    func lineEnding(at offset: Int) -> String {
        let line = max(min(line(at: offset), lineCount - 2), 0)
        let ending = self[end(ofLine: line)..<start(ofLine: line + 1)]
        return ending.isEmpty ? "\n" : ending
    }

    /// Whether only indentation precedes `offset` on its line.
    func startsLine(_ offset: Int) -> Bool {
        bytes[start(ofLine: line(at: offset))..<offset].allSatisfy(\.isBlank)
    }

    /// What separates an item that starts at `offset` from its neighbor.
    func separator(at offset: Int) -> String {
        startsLine(offset) ? lineEnding(at: offset) + indentation(at: offset) : " "
    }

    func edit(inserting item: String, before offset: Int) -> TextEdit {
        guard startsLine(offset) else { return TextEdit(inserting: item + " ", at: offset) }
        let line = indentation(at: offset) + item + lineEnding(at: offset)
        return TextEdit(inserting: line, at: start(ofLine: self.line(at: offset)))
    }

    func edit(inserting item: String, after neighbor: Range<Int>) -> TextEdit {
        TextEdit(inserting: separator(at: neighbor.lowerBound) + item, at: neighbor.upperBound)
    }

    /// Deletes `item`, with its lines if nothing else is on them.
    func edit(removing item: Range<Int>) -> TextEdit {
        let lastLine = line(at: item.upperBound)
        guard startsLine(item.lowerBound), bytes[item.upperBound..<end(ofLine: lastLine)].allSatisfy(\.isBlank) else {
            return TextEdit(deleting: item)
        }
        return TextEdit(deleting: start(ofLine: line(at: item.lowerBound))..<start(ofLine: lastLine + 1))
    }
}
