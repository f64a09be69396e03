/// `FILE[:LINE[-LINE]]`.
struct FileOperand: Equatable {
    let file: String
    /// Counted from one.
    let lines: ClosedRange<Int>?

    init(_ operand: String) throws(Failure) {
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
