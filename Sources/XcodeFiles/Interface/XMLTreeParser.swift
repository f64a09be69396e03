import SourceText

/// Reads the tags of an XML file in one pass. Text, comments and declarations are passed over.
struct XMLTreeParser {
    private var scanner: ByteScanner
    private var nodes: [XMLTree.Node] = []
    private var attributes: [XMLTree.Attribute] = []
    /// The elements that await their closing tag, outermost first.
    private var open: [Int] = []

    /// The elements of `text`, of which the first is its root.
    static func parse(_ text: SourceText) throws(MalformedFile) -> ([XMLTree.Node], [XMLTree.Attribute]) {
        var parser = XMLTreeParser(scanner: ByteScanner(text))
        try parser.parseFile()
        return (parser.nodes, parser.attributes)
    }

    private mutating func parseFile() throws(MalformedFile) {
        while true {
            if open.isEmpty { scanner.skipWhitespace() } else { scanner.skip { !$0.isASCII("<") } }
            if scanner.isAtEnd { break }
            let start = scanner.offset
            guard scanner.take("<") else { throw scanner.expected("an XML tag") }
            switch Unicode.Scalar(scanner.current) {
            case "/": try parseClosingTag(from: start)
            case "!", "?": try skipDeclaration(from: start)
            default: try parseOpeningTag()
            }
        }
        if let unclosed = open.last { throw scanner.expected(closingTag(of: unclosed)) }
        if nodes.isEmpty { throw scanner.expected("an XML tag") }
    }

    private mutating func parseOpeningTag() throws(MalformedFile) {
        guard nodes.isEmpty || !open.isEmpty else { throw scanner.expected("the end of the file") }
        guard open.count < ByteScanner.nestingLimit else { throw scanner.fault("elements are nested too deeply") }
        let name = try parseName(of: "a tag's name")
        let firstAttribute = attributes.count
        while !scanner.current.isASCII(">"), !scanner.current.isASCII("/") { try parseAttribute() }
        let closing = scanner.offset
        let isSelfClosing = scanner.take("/")
        guard scanner.take(">") else { throw scanner.expected("`>`") }
        let node = XMLTree.Node(
            name: name, parent: open.last, attributes: firstAttribute..<attributes.count,
            closing: closing, end: scanner.offset, next: nodes.count + 1)
        if !isSelfClosing { open.append(nodes.count) }
        nodes.append(node)
    }

    private mutating func parseAttribute() throws(MalformedFile) {
        let name = try parseName(of: "an attribute or `>`")
        guard scanner.take("=") else { throw scanner.expected("`=`") }
        scanner.skipWhitespace()
        let (start, quote) = (scanner.offset, scanner.current)
        guard scanner.take("\"") || scanner.take("'") else { throw scanner.expected("a quoted value") }
        let value = scanner.skip { $0 != quote && !$0.isASCII("<") }
        guard scanner.current == quote else { throw scanner.fault("an attribute's value is not closed", at: start) }
        scanner.offset += 1
        scanner.skipWhitespace()
        attributes.append(XMLTree.Attribute(name: name, value: value))
    }

    private mutating func parseClosingTag(from start: Int) throws(MalformedFile) {
        scanner.offset += 1
        let name = try parseName(of: "a tag's name")
        guard let index = open.popLast() else { throw scanner.fault("a tag is closed that is not open", at: start) }
        guard scanner.bytes[name] == scanner.bytes[nodes[index].name], scanner.take(">") else {
            throw scanner.fault("expected \(closingTag(of: index))", at: start)
        }
        nodes[index].closing = start
        nodes[index].end = scanner.offset
        nodes[index].next = nodes.count
    }

    /// Reads a name and the whitespace after it.
    private mutating func parseName(of what: String) throws(MalformedFile) -> Range<Int> {
        let name = scanner.skip {
            $0.isAlphanumeric || $0 >= 0x80 || $0.isASCII("_") || $0.isASCII("-") || $0.isASCII(".") || $0.isASCII(":")
        }
        guard !name.isEmpty else { throw scanner.expected(what) }
        scanner.skipWhitespace()
        return name
    }

    private mutating func skipDeclaration(from start: Int) throws(MalformedFile) {
        let isClosed: Bool
        if scanner.take("!--") {
            isClosed = scanner.skip(past: "-->")
        } else if scanner.take("![CDATA[") {
            isClosed = scanner.skip(past: "]]>")
        } else if scanner.take("?") {
            isClosed = scanner.skip(past: "?>")
        } else {
            scanner.skip { !$0.isASCII(">") && !$0.isASCII("[") }
            isClosed = (!scanner.take("[") || scanner.skip(past: "]")) && scanner.skip(past: ">")
        }
        guard isClosed else { throw scanner.fault("a comment or declaration is not closed", at: start) }
    }

    private func closingTag(of index: Int) -> String { "`</\(scanner.text[nodes[index].name])>`" }
}
