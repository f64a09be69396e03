import Diagnostics
import SourceText
import Workspace

/// A finding with its place, which needs the file no more.
struct ReportedFinding: Sendable {
    let finding: Finding
    let path: FilePath
    /// Counted from one. Columns count bytes, as the Swift compiler's do.
    let line: Int
    let column: Int

    init(_ finding: Finding, in file: SourceFile) {
        self.finding = finding
        path = file.path
        line = file.text.line(at: finding.range.lowerBound) + 1
        column = finding.range.lowerBound - file.text.start(ofLine: line - 1) + 1
    }
}

/// The ways in which `carve check` prints.
enum ReportFormat: String, CaseIterable {
    case text

    func report(of findings: [ReportedFinding]) -> String {
        findings.map { item in
            let (place, finding) = ("\(Terminal.spell(item.path)):\(item.line):\(item.column)", item.finding)
            return "\(place): \(finding.severity.rawValue): \(finding.message) [\(finding.code)]\n"
        }.joined()
    }
}
