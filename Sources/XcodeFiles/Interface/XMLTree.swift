import SourceText

/// The elements and attributes of an XML file, as ranges of its text.
final class XMLTree: Sendable {
    /// Nodes are stored in the order of the text.
    struct Node {
        let name: Range<Int>
        let parent: Int?
        /// Indices into the tree's attributes.
        let attributes: Range<Int>
        /// Where the closing tag starts, or the `/>` of an element that has none.
        var closing: Int
        var end: Int
        /// The index after the node's last descendant.
        var next: Int
    }

    struct Attribute {
        let name: Range<Int>
        /// Without the quotes.
        let value: Range<Int>
    }

    let text: SourceText
    let nodes: [Node]
    let attributes: [Attribute]

    init(_ text: SourceText) throws(MalformedFile) {
        self.text = text
        (nodes, attributes) = try XMLTreeParser.parse(text)
    }

    var root: Element { self[0] }

    subscript(index: Int) -> Element { Element(tree: self, index: index) }

    struct Element: Sendable {
        let tree: XMLTree
        let index: Int

        private var node: Node { tree.nodes[index] }

        var name: String { tree.text[node.name] }
        var range: Range<Int> { node.name.lowerBound - 1..<node.end }
        /// The closing tag, or the `/>` of an element that has none.
        var closing: Range<Int> { node.closing..<node.end }
        var isSelfClosing: Bool { tree.text.bytes[node.closing].isASCII("/") }
        var parent: Element? { node.parent.map { tree[$0] } }

        var children: [Element] {
            var children: [Element] = []
            var child = index + 1
            while child < node.next {
                children.append(tree[child])
                child = tree.nodes[child].next
            }
            return children
        }

        func isNamed(_ name: StaticString) -> Bool { tree.text.bytes.holds(name, in: node.name) }

        /// An attribute's value.
        subscript(name: StaticString) -> String? {
            value { tree.text.bytes.holds(name, in: $0) }
        }

        func attribute(_ name: String) -> String? {
            value { tree.text.bytes[$0].elementsEqual(name.utf8) }
        }

        private func value(whereName matches: (Range<Int>) -> Bool) -> String? {
            node.attributes.first { matches(tree.attributes[$0].name) }
                .map { XMLTree.unescaped(tree.text.bytes[tree.attributes[$0].value]) }
        }
    }
}
