import JSONRPC
import SourceText

/// The text form of a session's traffic, which `docs/protocol.md` describes.
package struct Recording {
    package struct Entry {
        package let direction: Connection.Direction
        package let message: JSON

        var text: String { "\n\(direction == .incoming ? "-->" : "<--") \(message)\n" }
    }

    static let header = "carve recording 1\n"

    package private(set) var entries: [Entry] = []

    package init(text: SourceText) throws(MalformedFile) {
        guard text.bytes.starts(with: Self.header.utf8) else {
            throw MalformedFile(line: 1, cause: "expected `\(Self.header.dropLast())`")
        }
        let starts = (1..<text.lineCount).filter { line in
            let rest = text.bytes[text.start(ofLine: line)...]
            return rest.starts(with: "--> ".utf8) || rest.starts(with: "<-- ".utf8)
        }
        for (line, nextLine) in zip(starts, starts.dropFirst() + [text.lineCount]) {
            let bytes = text.bytes[text.start(ofLine: line)..<text.start(ofLine: nextLine)]
            do {
                let message = try JSON(parsing: Array(bytes.dropFirst(4)))
                entries.append(
                    Entry(direction: bytes.first == UInt8(ascii: "-") ? .incoming : .outgoing, message: message))
            } catch {
                throw MalformedFile(line: line + error.line, cause: error.cause)
            }
        }
    }
}
