import Syntax

extension EditBuilder {
    /// For a call that now goes to a closure.
    mutating func removeLabel(of argument: Node) {
        guard argument.label != nil, let value = argument.firstChild else { return }
        replace(argument.range.lowerBound..<value.range.lowerBound, near: argument, with: "")
    }

    /// Deletes elements of a list with their commas, and adds others at its end. `parentheses` is the whole list's range.
    mutating func remove(
        _ gone: [Node], from all: [Node], in parentheses: Range<Int>, appending added: [String]
    ) {
        guard let first = gone.first else { return }
        guard let lastKept = all.last(where: { !gone.contains($0) }) else {
            return replace(parentheses, near: first, with: "(\(added.joined(separator: ", ")))")
        }
        for (element, next) in zip(all, all.dropFirst())
        where gone.contains(element) && element.range.lowerBound < lastKept.range.lowerBound {
            replace(element.range.lowerBound..<next.range.lowerBound, near: element, with: "")
        }
        if let last = all.last, last != lastKept || !added.isEmpty {
            replace(
                lastKept.range.upperBound..<last.range.upperBound, near: last, with: added.map { ", " + $0 }.joined())
        }
    }
}
