import JSONRPC
import LanguageServer
import SourceText
import TestSupport

/// An editor's texts, which take edits as strictly as any editor and with none of the server's code.
struct Texts {
    let root: FilePath
    let encoding: PositionEncoding
    /// By path from `root`.
    var files: [String: String]

    func name(of uri: JSON) throws -> String {
        guard let path = uri.string.flatMap(FilePath.init(uri:)) else { throw TestFailure("\(uri) is no file") }
        return path.relative(to: root)
    }

    mutating func apply(workspaceEdit edit: JSON) throws {
        guard let changes = edit["documentChanges"].array else { throw TestFailure("\(edit) is no edit") }
        for change in changes {
            if change["kind"] == "create" {
                let existing = files.updateValue("", forKey: try name(of: change["uri"]))
                guard existing == nil else { throw TestFailure("\(change) destroys a file") }
            } else {
                let document = change["textDocument"]
                guard document.object?["version"] != nil else { throw TestFailure("\(document) has no version") }
                for edit in change["edits"].array?.reversed() ?? [] {
                    try replace(edit["range"], with: edit["newText"], in: name(of: document["uri"]))
                }
            }
        }
    }

    /// Replaces a range, or the whole text if it is `null`.
    mutating func replace(_ range: JSON, with replacement: JSON, in name: String) throws {
        guard let text = files[name], let replacement = replacement.string else { throw TestFailure("No \(name)") }
        var scalars = Array(text.unicodeScalars)
        let start = range == .null ? 0 : try index(of: range["start"], in: scalars)
        let end = range == .null ? scalars.count : try index(of: range["end"], in: scalars)
        scalars.replaceSubrange(start..<end, with: replacement.unicodeScalars)
        files[name] = String(String.UnicodeScalarView(scalars))
    }

    private func index(of position: JSON, in scalars: [Unicode.Scalar]) throws -> Int {
        var (line, column) = (0, 0)
        for (index, scalar) in scalars.enumerated().drop(while: { $0.element == "\u{FEFF}" }) {
            if position["line"].integer == line, position["character"].integer == column { return index }
            let width = encoding == .utf8 ? UTF8.width(scalar) : UTF16.width(scalar)
            (line, column) = scalar == "\n" ? (line + 1, 0) : (line, column + width)
        }
        guard position["line"].integer ?? -1 >= line else { throw TestFailure("\(position) is not in the text") }
        return scalars.count
    }
}
