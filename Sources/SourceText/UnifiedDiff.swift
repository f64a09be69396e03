/// The change from `old` to `new` as `git apply` and `patch -p1` take it. A new file has no `old`.
///
/// The result is empty if no line changed.
package func unifiedDiff(from old: SourceText?, to new: SourceText, path: String, context: Int = 3) -> String {
    let (oldLines, newLines) = (patchLines(of: old?.bytes ?? []), patchLines(of: new.bytes))
    let changes = LineChange.all(from: oldLines, to: newLines)
    guard !changes.isEmpty else { return "" }

    let context = min(max(context, 0), oldLines.count)
    var diff = Array("--- \(old == nil ? "/dev/null" : header("a/" + path))\n+++ \(header("b/" + path))\n".utf8)
    func write(_ lines: ArraySlice<ArraySlice<UInt8>>, marked mark: Unicode.Scalar) {
        for line in lines {
            diff.append(UInt8(ascii: mark))
            diff += line
            if line.last != .lineFeed { diff += "\n\\ No newline at end of file\n".utf8 }
        }
    }
    for hunk in hunks(of: changes, context: context) {
        guard let first = hunk.first, let last = hunk.last else { continue }
        let before = min(context, first.old.lowerBound)
        let after = min(context, oldLines.count - last.old.upperBound)
        let oldRange = first.old.lowerBound - before..<last.old.upperBound + after
        let newRange = first.new.lowerBound - before..<last.new.upperBound + after
        diff += "@@ -\(position(oldRange)) +\(position(newRange)) @@\n".utf8
        var done = oldRange.lowerBound
        for change in hunk {
            write(oldLines[done..<change.old.lowerBound], marked: " ")
            write(oldLines[change.old], marked: "-")
            write(newLines[change.new], marked: "+")
            done = change.old.upperBound
        }
        write(oldLines[done..<oldRange.upperBound], marked: " ")
    }
    return String(decoding: diff, as: UTF8.self)
}

/// Lines with their endings. To a patch, only a line feed ends a line.
func patchLines(of bytes: [UInt8]) -> [ArraySlice<UInt8>] {
    var lines: [ArraySlice<UInt8>] = []
    var start = 0
    while start < bytes.count {
        let end = bytes[start...].firstIndex(of: .lineFeed).map { $0 + 1 } ?? bytes.count
        lines.append(bytes[start..<end])
        start = end
    }
    return lines
}

/// Joins the changes whose context would touch.
private func hunks(of changes: [LineChange], context: Int) -> [[LineChange]] {
    var hunks: [[LineChange]] = []
    for change in changes {
        if let previous = hunks.last?.last, change.old.lowerBound - previous.old.upperBound <= 2 * context {
            hunks[hunks.count - 1].append(change)
        } else {
            hunks.append([change])
        }
    }
    return hunks
}

private func position(_ lines: Range<Int>) -> String {
    lines.count == 1 ? "\(lines.upperBound)" : "\(lines.lowerBound + (lines.isEmpty ? 0 : 1)),\(lines.count)"
}

/// A path as git writes it: quoted if it holds control characters, and closed by a tab if it holds a space.
private func header(_ path: String) -> String {
    let escaped = path.unicodeScalars.map { scalar in
        switch scalar {
        case "\"", "\\": "\\\(scalar)"
        case "\0"..<" ", "\u{7F}": "\\" + ("00" + String(scalar.value, radix: 8)).suffix(3)
        default: String(scalar)
        }
    }.joined()
    if escaped != path || path.utf8.last == UInt8(ascii: " ") { return "\"\(escaped)\"" }
    return path.utf8.contains(UInt8(ascii: " ")) ? path + "\t" : path
}
