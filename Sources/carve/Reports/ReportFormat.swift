import Diagnostics
import Foundation
import JSONRPC
import SourceText
import Workspace

/// The ways in which `carve check` prints.
enum ReportFormat: String, CaseIterable {
    case text, xcode, json, sarif, github

    func report(of findings: [ReportedFinding]) -> String {
        switch self {
        case .text: findings.map(Self.textLine).joined()
        case .xcode: findings.map(Self.xcodeLine).joined()
        case .json: (["version": 1, "findings": .array(findings.map(Self.json))] as JSON).description + "\n"
        case .sarif: SARIFLog(of: findings).json.description + "\n"
        case .github: findings.map(Self.workflowCommand).joined()
        }
    }

    private static func textLine(_ item: ReportedFinding) -> String {
        let (place, severity) = (item.place, item.finding.severity)
        let color: Terminal.Style = severity == .error ? .red : severity == .warning ? .yellow : .cyan
        let location = "\(Terminal.spell(place.path).escapingControls):\(place.line):\(place.columns.lowerBound):"
        return "\(Terminal.styled(location, .bold)) \(Terminal.styled(severity.rawValue + ":", color)) "
            + "\(item.message.escapingControls) \(Terminal.styled("[\(item.finding.code)]", .faint))\n"
    }

    /// Xcode finds a file only by its full path, and knows three severities.
    private static func xcodeLine(_ item: ReportedFinding) -> String {
        let (place, severity) = (item.place, item.finding.severity)
        return
            "\(place.path):\(place.line):\(place.columns.lowerBound): \(severity.isWarningOrError ? severity.rawValue : "note"): \(item.message) [\(item.finding.code)]"
            .escapingControls + "\n"
    }

    private static func json(_ item: ReportedFinding) -> JSON {
        func json(_ message: String, at place: Place) -> JSON {
            [
                "path": .string(Terminal.spell(place.path)), "line": .integer(place.line),
                "column": .integer(place.columns.lowerBound), "endColumn": .integer(place.columns.upperBound),
                "message": .string(message),
            ]
        }
        let finding = item.finding
        var result = json(item.message, at: item.place)
        result["severity"] = .string(finding.severity.rawValue)
        result["code"] = .string(finding.code)
        result["controller"] = .string(finding.controller)
        result["size"] = .integer(finding.size)
        result["fix"] = finding.cure.map(JSON.string) ?? .null
        result["notes"] = .array(item.notes.map { json($0.message, at: $0.place) })
        return result
    }

    private static func workflowCommand(_ item: ReportedFinding) -> String {
        func escape(_ text: String, also others: String = "") -> String {
            text.unicodeScalars.map { scalar in
                ("%\r\n" + others).unicodeScalars.contains(scalar)
                    ? String(format: "%%%02X", scalar.value) : String(scalar)
            }.joined()
        }
        let (place, severity) = (item.place, item.finding.severity)
        let path = place.path.isInside(FilePath.checkout) ? place.path.relative(to: .checkout) : place.path.string
        let properties = [
            "file=\(escape(path, also: ":,"))", "line=\(place.line)", "col=\(place.utf16Columns.lowerBound)",
            "endColumn=\(place.utf16Columns.upperBound)", "title=\(item.finding.code)",
        ]
        return
            "::\(severity.isWarningOrError ? severity.rawValue : "notice") \(properties.joined(separator: ","))::\(escape(item.message))\n"
    }
}

extension FilePath {
    /// The folder from which a code host counts paths: the workflow's checkout, or else the current folder.
    static let checkout =
        ProcessInfo.processInfo.environment["GITHUB_WORKSPACE"].flatMap {
            $0.hasPrefix("/") ? FileSystem.resolvingLinks(in: FilePath($0)) : nil
        }
        ?? FileSystem.currentFolder
}
