import SourceText
import Syntax
import Testing

func parse(_ source: String) -> SyntaxTree {
    SyntaxTree(parsing: SourceText(source))
}

extension SyntaxTree {
    /// The nodes of that kind, in the order in which they end.
    func all(_ kind: NodeKind) -> [Node] { root.subtree.filter { $0.kind == kind } }

    func first(_ kind: NodeKind) throws -> Node { try #require(all(kind).first) }

    func texts(of kind: NodeKind) -> [String] { all(kind).map(\.text) }

    /// The top-level items on one line: `kind(children)`, with `kind'text'` for a node that has none.
    var shape: String { root.children.map(\.shape).joined(separator: " ") }
}

extension Node {
    var shape: String {
        firstChild == nil ? "\(kind)'\(text)'" : "\(kind)(\(children.map(\.shape).joined(separator: " ")))"
    }
}

/// Expects `source` to have that shape, in which any run of white space stands for one space.
func expect(_ source: String, toBe shape: String, sourceLocation: SourceLocation = #_sourceLocation) {
    let expected = shape.split(whereSeparator: \.isWhitespace).joined(separator: " ")
    #expect(parse(source).shape == expected, sourceLocation: sourceLocation)
}
