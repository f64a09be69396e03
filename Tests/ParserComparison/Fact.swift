/// Something that a parser finds in a file.
struct Fact: Hashable {
    let kind: String
    let range: Range<Int>
}

/// What both parsers are asked about a file.
struct Outline {
    var declarations: Set<Fact> = []
    /// Statements, closures, calls, bound names and references.
    var details: Set<Fact> = []
}

/// Whether an attribute is the compiler's own, so that the words in its arguments refer to nothing.
func isBuiltInAttribute(_ name: String) -> Bool {
    name.first.map { $0 == "_" || $0.isLowercase } ?? false
}
