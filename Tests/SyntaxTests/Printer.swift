import Syntax

/// Prints a tree from its nodes and tokens. Of the text between tokens it copies only white space and comments,
/// so a token that is lost, doubled or out of order changes the output.
struct Printer {
    private let tree: SyntaxTree
    private let source: [UInt8]
    private var output: [UInt8] = []
    private var offset = 0

    static func bytes(of tree: SyntaxTree) -> [UInt8] {
        var printer = Printer(tree: tree, source: tree.text.bytes)
        printer.printPreamble()
        var open = [(node: tree.root, child: tree.root.firstChild, token: tree.root.tokenIndices.lowerBound)]
        while let (node, child, token) = open.popLast() {
            let end = child?.tokenIndices.lowerBound ?? node.tokenIndices.upperBound
            for index in stride(from: token, to: end, by: 1) { printer.printToken(at: index) }
            guard let child else { continue }
            open.append((node, child.nextSibling, child.tokenIndices.upperBound))
            open.append((child, child.firstChild, child.tokenIndices.lowerBound))
        }
        printer.printTrivia(before: printer.source.count)
        return printer.output
    }

    private mutating func printPreamble() {
        if isAt("\u{FEFF}") { offset += 3 }
        if isAt("#!") { skipLine() }
        output += source[..<offset]
    }

    private mutating func printToken(at index: Int) {
        let range = tree.tokens[index].range
        printTrivia(before: range.lowerBound)
        output += source[range]
        offset = range.upperBound
    }

    private mutating func printTrivia(before end: Int) {
        let start = offset
        while offset < end {
            if source[offset] == 0x20 || (0x09...0x0D).contains(source[offset]) {
                offset += 1
            } else if isAt("\u{A0}") {
                offset += 2
            } else if isAt("//") {
                skipLine()
            } else if isAt("/*") {
                skipBlockComment()
            } else {
                break
            }
        }
        output += source[start..<offset]
    }

    private mutating func skipLine() {
        offset = source[offset...].firstIndex { $0 == 0x0A || $0 == 0x0D } ?? source.count
    }

    private mutating func skipBlockComment() {
        var depth = 0
        repeat {
            let change = isAt("/*") ? 1 : isAt("*/") ? -1 : 0
            depth += change
            offset += change == 0 ? 1 : 2
        } while depth > 0 && offset < source.count
    }

    private func isAt(_ text: String) -> Bool { source[offset...].starts(with: text.utf8) }
}
