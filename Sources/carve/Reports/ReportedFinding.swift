import Diagnostics
import SourceText
import Workspace

/// A name's place in a file, counted from one.
struct Place: Sendable {
    let path: FilePath
    let line: Int
    /// In bytes, as the Swift compiler counts.
    let columns: Range<Int>
    let utf16Columns: Range<Int>

    init(of range: Range<Int>, at path: FilePath, in snapshot: Snapshot) {
        let text = snapshot.files[path]?.text ?? SourceText("")
        let range = range.clamped(to: 0..<text.count)
        self.path = path
        line = text.line(at: range.lowerBound) + 1
        let start = min(text.start(ofLine: line - 1), range.lowerBound)
        columns = range.lowerBound - start + 1..<range.upperBound - start + 1
        let first = text[start..<range.lowerBound].utf16.count + 1
        utf16Columns = first..<first + text[range].utf16.count
    }
}

/// A finding with its places, which needs the files no more.
struct ReportedFinding: Sendable {
    var finding: Finding
    let place: Place
    let notes: [(place: Place, message: String)]
    /// The size that the baseline allows, if the finding has outgrown it.
    var formerSize: Int?
    /// By how much its size may differ from a baseline's.
    let tolerance: Int

    init(_ finding: Finding, in file: SourceFile, of snapshot: Snapshot, settings: Settings) {
        tolerance = finding.code == Rules.massiveControllerCode ? settings.baselineTolerance : 0
        self.finding = finding
        place = Place(of: finding.range, at: file.path, in: snapshot)
        notes = finding.notes.map { (Place(of: $0.range, at: $0.path, in: snapshot), $0.message) }
    }

    var message: String {
        finding.message + (formerSize.map { " It has grown from \($0) to \(finding.size) since the baseline." } ?? "")
    }
}
