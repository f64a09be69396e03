import SourceText

/// Something that the user should know about a file or the settings. carve goes on in spite of it.
package struct Problem: Hashable, Sendable {
    /// The file concerned; none for the editor's settings.
    package let path: FilePath?
    /// Counted from one.
    package let line: Int?
    package let message: String

    init(path: FilePath?, line: Int? = nil, message: String) {
        self.path = path
        self.line = line
        self.message = message
    }

    init(skipping path: FilePath, because fault: MalformedFile) {
        self.init(path: path, line: fault.line, message: "skipped: \(fault.cause)")
    }

    /// `path:line: message`, with the path as `spell` gives it.
    package func description(spelling spell: (FilePath) -> String) -> String {
        (path.map(spell) ?? "editor settings") + (line.map { ":\($0)" } ?? "") + ": " + message
    }
}
