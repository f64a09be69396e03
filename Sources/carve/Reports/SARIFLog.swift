import Diagnostics
import JSONRPC
import LanguageServer
import SourceText
import Workspace

/// Findings in the Static Analysis Results Interchange Format 2.1.0.
struct SARIFLog {
    private static let schema =
        "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
    private static let base = "SRCROOT"

    let json: JSON

    init(of findings: [ReportedFinding]) {
        let rules = Rules.descriptions.map { code, summary -> JSON in
            let text: JSON = ["text": .string(summary)]
            return ["id": .string(code), "shortDescription": text, "fullDescription": text, "help": text]
        }
        let run: JSON = [
            "tool": ["driver": ["name": "carve", "version": .string(carveVersion), "rules": .array(rules)]],
            "originalUriBaseIds": .object([Self.base: ["uri": .string(Self.baseURI)]]),
            "columnKind": "utf16CodeUnits", "results": .array(findings.map(Self.result)),
        ]
        json = ["$schema": .string(Self.schema), "version": "2.1.0", "runs": [run]]
    }

    private static var baseURI: String { FilePath.checkout.uri + (FilePath.checkout.string == "/" ? "" : "/") }

    private static func result(_ item: ReportedFinding) -> JSON {
        let finding = item.finding
        let related = item.notes.enumerated().map { index, note -> JSON in
            ["id": .integer(index + 1), "physicalLocation": location(note.place), "message": message(note.message)]
        }
        let identity = [finding.code, finding.controller, finding.subject ?? ""].joined(separator: " ")
        return [
            "ruleId": .string(finding.code),
            "level": .string(finding.severity.isWarningOrError ? finding.severity.rawValue : "note"),
            "message": message(item.message), "locations": [["physicalLocation": location(item.place)]],
            "relatedLocations": .array(related),
            "partialFingerprints": ["controller/v1": .string(String(stableHash(of: identity.utf8), radix: 16))],
        ]
    }

    private static func location(_ place: Place) -> JSON {
        let artifact: JSON =
            place.path.isInside(.checkout)
            ? ["uri": .string(String(place.path.uri.dropFirst(baseURI.count))), "uriBaseId": .string(base)]
            : ["uri": .string(place.path.uri)]
        let region: JSON = [
            "startLine": .integer(place.line), "startColumn": .integer(place.utf16Columns.lowerBound),
            "endLine": .integer(place.line), "endColumn": .integer(place.utf16Columns.upperBound),
        ]
        return ["artifactLocation": artifact, "region": region]
    }

    /// Braces would start a placeholder, and brackets a link.
    private static func message(_ text: String) -> JSON {
        let escapes: [Unicode.Scalar: String] = ["{": "{{", "}": "}}", "[": "\\[", "]": "\\]", "\\": "\\\\"]
        return ["text": .string(text.unicodeScalars.map { escapes[$0] ?? String($0) }.joined())]
    }
}
