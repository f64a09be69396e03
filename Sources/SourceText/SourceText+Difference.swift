extension SourceText {
    /// The replacements of whole lines that lead to `other`, in order. They neither overlap nor touch.
    package func edits(leadingTo other: SourceText) -> [TextEdit] {
        // An editor's buffer has no byte order mark, so no edit may hold one.
        let old = patchLines(of: Array(bytes[contentStart...]))
        let new = patchLines(of: Array(other.bytes[other.contentStart...]))
        func offset(ofLine line: Int) -> Int { line < old.count ? contentStart + old[line].startIndex : count }
        return LineChange.all(from: old, to: new).map { change in
            TextEdit(
                replacing: offset(ofLine: change.old.lowerBound)..<offset(ofLine: change.old.upperBound),
                with: String(decoding: new[change.new].joined(), as: UTF8.self))
        }
    }
}
