import SourceText
import Syntax

/// Where carve's tree of one file departs from the file's bytes and from SwiftParser's tree.
struct Comparison {
    private let path: String
    private let text: SourceText
    private(set) var isAccepted = false
    private(set) var printingFaults: [String] = []
    private(set) var declarationFaults: [String] = []
    private(set) var detailFaults: [String] = []
    private(set) var declarationCount = 0
    private(set) var detailCount = 0

    init(path: String, bytes: [UInt8]) {
        self.path = path
        text = SourceText(bytes: bytes)
        let tree = SyntaxTree(parsing: text)
        if case let printed = Printer.bytes(of: tree), printed != bytes {
            let offset = zip(printed, bytes).prefix { $0 == $1 }.count
            printingFaults = [message("prints back differently", at: offset..<bytes.count)]
        }
        guard let expected = Referee.outline(of: bytes) else { return }
        let found = Outline(of: tree)
        isAccepted = true
        declarationCount = expected.declarations.count
        detailCount = expected.details.count
        declarationFaults =
            tree.errors.map { message("error node", at: $0.range.lowerBound..<bytes.count) }
            + differences(between: expected.declarations, and: found.declarations)
        detailFaults = differences(between: expected.details, and: found.details)
    }

    var lineCount: Int { text.lineCount }

    private func differences(between expected: Set<Fact>, and found: Set<Fact>) -> [String] {
        expected.symmetricDifference(found)
            .sorted { ($0.range.lowerBound, $0.range.count, $0.kind) < ($1.range.lowerBound, $1.range.count, $1.kind) }
            .map { message("\(found.contains($0) ? "extra" : "missing") \($0.kind) \($0.range)", at: $0.range) }
    }

    private func message(_ fault: String, at range: Range<Int>) -> String {
        let excerpt = text[range.prefix(80)].prefix { !$0.isNewline }
        return "\(path):\(text.line(at: range.lowerBound) + 1): \(fault): \(excerpt)"
    }
}
