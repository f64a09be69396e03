import SourceText

extension PropertyList.Value {
    /// The value with the comment that Xcode puts after an id.
    var annotatedRange: Range<Int> {
        var scanner = ByteScanner(list.text, at: range.upperBound)
        scanner.skip(while: \.isBlank)
        return scanner.isAt("/*") && scanner.skipComment() ? range.lowerBound..<scanner.offset : range
    }

    /// Inserts an array element after this one.
    func edit(insertingAfter element: String) -> TextEdit {
        guard let end = end(after: ",") else {
            let separator = list.text.separator(at: range.lowerBound)
            return TextEdit(inserting: "," + separator + element, at: annotatedRange.upperBound)
        }
        return list.text.edit(inserting: element + ",", after: range.lowerBound..<end)
    }

    /// The offset after the `punctuation` that follows the value, and after a line comment behind that.
    func end(after punctuation: StaticString) -> Int? {
        var scanner = ByteScanner(list.text, at: range.upperBound)
        scanner.skipTrivia()
        guard scanner.take(punctuation) else { return nil }
        let end = scanner.offset
        scanner.skip(while: \.isBlank)
        return list.text.startsLine(range.lowerBound) && scanner.isAt("//") && scanner.skipComment()
            ? scanner.offset : end
    }
}

extension PropertyList.Entry {
    /// The entry's text with another key, and with other text for some values inside it.
    func copy(key newKey: String, replacing values: [(old: PropertyList.Value?, new: String)] = []) -> String {
        let text = key.list.text
        var copy = newKey
        var done = key.annotatedRange.upperBound
        let edits = values.compactMap { old, new in old.map { TextEdit(replacing: $0.annotatedRange, with: new) } }
        for edit in edits.inTextOrder() {
            copy += text[done..<edit.range.lowerBound] + edit.replacement
            done = edit.range.upperBound
        }
        return copy + text[done..<value.range.upperBound] + ";"
    }
}

extension [PropertyList.Entry] {
    /// Inserts `entry` before the first of these entries whose key `follows` it, or else after the last.
    func edit(inserting entry: String, beforeFirst follows: (String) -> Bool) -> TextEdit? {
        guard let last else { return nil }
        let text = last.key.list.text
        if let next = first(where: { follows($0.key.string ?? "") }) {
            return text.edit(inserting: entry, before: next.key.range.lowerBound)
        }
        return last.value.end(after: ";").map { text.edit(inserting: entry, after: last.key.range.lowerBound..<$0) }
    }
}

extension [PropertyList.Value] {
    /// Inserts `element` before the first of these array elements that `follows` it, or else after the last.
    func edit(inserting element: String, beforeFirst follows: (String) -> Bool) -> TextEdit? {
        guard let next = first(where: { follows($0.string ?? "") }) else { return last?.edit(insertingAfter: element) }
        return next.list.text.edit(inserting: element + ",", before: next.range.lowerBound)
    }
}
