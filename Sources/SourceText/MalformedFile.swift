/// Why a file cannot be read as what its name says.
package struct MalformedFile: Error, Sendable, Equatable, CustomStringConvertible {
    /// The line of the fault, counted from one.
    package let line: Int?
    package let cause: String

    package init(line: Int? = nil, cause: String) {
        self.line = line
        self.cause = cause
    }

    package var description: String { line.map { "line \($0): \(cause)" } ?? cause }
}
