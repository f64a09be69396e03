/// Keeps what comes from source files from acting as Markdown.
package enum Markdown {
    private static let markup = Set(#"\`*_[]<>&#|~!$@./"#.unicodeScalars)

    /// One line that shows `text` as it is, but for names between backticks, which become code.
    package static func inline(_ text: String) -> String {
        let scalars = text.unicodeScalars.map { scalar in
            [.control, .lineSeparator, .paragraphSeparator].contains(scalar.properties.generalCategory) ? " " : scalar
        }
        let pieces = scalars.split(separator: "`", omittingEmptySubsequences: false)
        // A name with backticks of its own leaves no telling what is inside.
        guard !pieces.count.isMultiple(of: 2), !pieces.dropFirst().dropLast().contains(where: \.isEmpty) else {
            return escaped(scalars[...])
        }
        return pieces.enumerated().map { index, piece in
            index.isMultiple(of: 2) ? escaped(piece) : "`\(String(String.UnicodeScalarView(piece)))`"
        }.joined()
    }

    private static func escaped(_ scalars: ArraySlice<Unicode.Scalar>) -> String {
        String(String.UnicodeScalarView(scalars.flatMap { markup.contains($0) ? ["\\", $0] : [$0] }))
    }
}
