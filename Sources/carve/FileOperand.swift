/// `FILE`, `FILE:LINE[-LINE]` or `FILE:Type[.member]`.
struct FileOperand: Equatable {
    let file: String
    /// Counted from one.
    let lines: ClosedRange<Int>?
    /// A controller's name, or that and a member's.
    private(set) var symbol: String?

    init(_ operand: String) throws(Failure) {
        if let mark = operand.ranges(of: ".swift:").last, case let rest = operand[mark.upperBound...],
            rest.first.map({ $0.isLetter || $0 == "_" }) == true, !rest.hasSuffix(".swift"), !rest.contains("/")
        {
            (file, lines, symbol) = (String(operand[..<mark.upperBound].dropLast()), nil, String(rest))
            return
        }
        let suffix = operand.lastIndex(of: ":").map { operand[$0...].dropFirst() }
        // Whatever else follows a colon is part of the file's name.
        guard let suffix, suffix.allSatisfy({ $0.isNumber || $0 == "-" }) else {
            (file, lines) = (operand, nil)
            return
        }
        let bounds = suffix.split(separator: "-", maxSplits: 1, omittingEmptySubsequences: false).map { Int($0) ?? 0 }
        guard let first = bounds.first, let last = bounds.last, first >= 1, first <= last else {
            throw Failure(misuse: "`\(suffix)` is neither a line nor a range of lines, such as 12 or 12-20")
        }
        (file, lines) = (String(operand.dropLast(suffix.count + 1)), first...last)
    }
}
