import Foundation
import JSONRPC
import SourceText

/// Takes out of messages what differs between machines and runs, and puts this machine's folders back in.
package struct MachineMask {
    private let roots: [(path: FilePath, name: String)]

    /// The first root is called `$ROOT`, and the others `$ROOT2` and so on.
    package init(roots: [FilePath]) {
        // Backwards, as `$ROOT` is the start of `$ROOT2`.
        self.roots = roots.enumerated().map { ($1, $0 == 0 ? "$ROOT" : "$ROOT\($0 + 1)") }.reversed()
    }

    package func masking(_ message: JSON) -> JSON {
        var message = Self.mappingNames(in: message, mask)
        if message["method"] == "initialize" { message["params"]["processId"] = .null }
        if message["result"]["serverInfo"] != .null { message["result"]["serverInfo"]["version"] = "$VERSION" }
        return message
    }

    package func unmasking(_ message: JSON) -> JSON {
        Self.mappingNames(in: message) { string in
            roots.reduce(string) { string, root in
                string.replacingOccurrences(of: "file://" + root.name, with: root.path.uri)
                    .replacingOccurrences(of: root.name, with: root.path.string)
            }
        }
    }

    private func mask(_ string: String) -> String {
        let uriPath = FilePath(uri: string)
        guard let path = uriPath ?? (string.hasPrefix("/") ? FilePath(string) : nil),
            let root = roots.filter({ path.isInside($0.path) }).max(by: { $0.path < $1.path })
        else { return string }
        guard path != root.path else { return (uriPath == nil ? "" : "file://") + root.name }
        let rest = FilePath(path.relative(to: root.path))
        return uriPath == nil ? root.name + rest.string : "file://" + root.name + rest.uri.dropFirst("file://".count)
    }

    /// Maps every key and string but the text of documents, in which positions must stay true.
    private static func mappingNames(in json: JSON, _ transform: (String) -> String) -> JSON {
        switch json {
        case .string(let string):
            .string(transform(string))
        case .array(let elements):
            .array(elements.map { mappingNames(in: $0, transform) })
        case .object(let members):
            members.reduce(into: [:]) { result, member in
                let isText = member.key == "text" || member.key == "newText"
                result[transform(member.key)] = isText ? member.value : mappingNames(in: member.value, transform)
            }
        default:
            json
        }
    }
}
