import SourceText

/// An OpenStep property list, the format of `project.pbxproj`, as ranges of its text.
final class PropertyList: Sendable {
    enum Kind: UInt8 {
        case word, quoted, data, array, dictionary
    }

    /// Nodes are stored in the order of the text. A dictionary's children are keys and values in turn.
    struct Node {
        let kind: Kind
        let start: Int
        var end: Int
        /// The index after the node's last descendant.
        var next: Int
    }

    let text: SourceText
    let nodes: [Node]

    init(_ text: SourceText) throws(MalformedFile) {
        self.text = text
        nodes = try PropertyListParser.nodes(of: text)
    }

    var root: Value { Value(list: self, index: 0) }

    struct Value: Sendable {
        let list: PropertyList
        let index: Int

        var kind: Kind { list.nodes[index].kind }
        var range: Range<Int> { list.nodes[index].start..<list.nodes[index].end }

        /// The text of a word or a quoted string.
        var string: String? {
            switch kind {
            case .word: list.text[range]
            case .quoted: PropertyList.unescaped(list.text.bytes[range].dropFirst().dropLast())
            default: nil
            }
        }

        /// Compares without making a string. `word` must need no escapes.
        func equals(_ word: StaticString) -> Bool {
            list.holds(word, at: index)
        }

        /// An array's elements.
        var elements: [Value] { kind == .array ? children : [] }

        /// A dictionary's entries, in the order of the text.
        var entries: [Entry] {
            guard kind == .dictionary else { return [] }
            let children = children
            return stride(from: 0, to: children.count, by: 2).map { Entry(key: children[$0], value: children[$0 + 1]) }
        }

        subscript(key: StaticString) -> Value? {
            guard kind == .dictionary else { return nil }
            var child = index + 1
            while child < list.nodes[index].next {
                if list.holds(key, at: child) { return Value(list: list, index: child + 1) }
                child = list.nodes[child + 1].next
            }
            return nil
        }

        private var children: [Value] {
            var children: [Value] = []
            var child = index + 1
            while child < list.nodes[index].next {
                children.append(Value(list: list, index: child))
                child = list.nodes[child].next
            }
            return children
        }
    }

    struct Entry: Sendable {
        let key: Value
        let value: Value
    }

    private func holds(_ word: StaticString, at index: Int) -> Bool {
        let node = nodes[index]
        return text.bytes.holds(word, in: node.kind == .quoted ? node.start + 1..<node.end - 1 : node.start..<node.end)
    }
}
