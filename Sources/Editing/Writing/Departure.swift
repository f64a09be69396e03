import Controllers
import Foundation
import SourceText
import Syntax

/// Takes declarations out of their files, with their comments and with any extension or `#if` that they leave empty.
package struct Departure {
    /// A declaration or a whole `#if` block that leaves, and the comments that go with it.
    package struct Cargo {
        package let node: Node
        /// From its first comment to the end of its line.
        package var range: Range<Int>
        /// Comments of an emptied container, before and after it.
        package var before: [Comment] = []
        package var after: [Comment] = []
    }

    private var cargo: [Node: Cargo] = [:]
    /// The comments of an extension that was empty but for its conformance.
    package private(set) var strays: [String] = []
    private let leaving: Set<Node>
    /// Extensions that go if they are left without members.
    private let removable: Set<Node>
    private let concerns: (_ heading: String) -> Bool
    /// The outermost nodes that go, each with its comments.
    private var gaps: [(node: Node, range: Range<Int>)] = []

    /// `concerns` tells whether a `MARK` comment describes what leaves and nothing else.
    package init(of nodes: [Node], removable: Set<Node>, concerns: @escaping (_ heading: String) -> Bool) {
        leaving = Set(nodes)
        self.removable = removable
        self.concerns = concerns
        for root in nodes.map(\.tree.root).uniqued() { visit(root, isGone: false) }
    }

    package func cargo(holding node: Node) -> Cargo? {
        ([node] + node.ancestors).lazy.compactMap { cargo[$0] }.first
    }

    /// Lets the only `MARK` of these declarations go if it opens them, since it says no more than their new type's name.
    package mutating func dropHeading(aboveAll declarations: [Node]) {
        let all = declarations.compactMap(cargo(holding:))
        func headings(of cargo: Cargo) -> [Comment] {
            cargo.node.leadingComments.filter { $0.isHeading && cargo.range.contains($0.range.lowerBound) }
                + cargo.before.filter(\.isHeading)
        }
        guard var first = all.first, case let found = all.flatMap(headings(of:)), found.count == 1,
            headings(of: first).count == 1
        else { return }
        if first.before.first?.isHeading == true {
            first.before.removeFirst()
        } else if found[0].range.lowerBound == first.range.lowerBound {
            let next = first.node.leadingComments.first { $0.range.lowerBound > found[0].range.lowerBound }
            first.range = (next?.range.lowerBound ?? first.node.range.lowerBound)..<first.range.upperBound
        }
        cargo[first.node] = first
    }

    /// Deletes what leaves. A node in `replacements` gives its place to that text.
    package func remove(into builder: inout EditBuilder, replacements: [Node: String]) {
        var runs: [(node: Node, range: Range<Int>)] = []
        for gap in gaps {
            let text = gap.node.tree.text
            if let replacement = replacements[gap.node] {
                builder.replace(gap.range, near: gap.node, with: replacement)
            } else if let last = runs.last, last.node.tree === gap.node.tree,
                last.range.upperBound <= gap.range.lowerBound,
                text.bytes[last.range.upperBound..<gap.range.lowerBound].allSatisfy({ $0.isBlank || $0.isNewline })
            {
                runs[runs.count - 1].range = last.range.lowerBound..<gap.range.upperBound
            } else {
                runs.append(gap)
            }
        }
        for run in runs {
            let text = run.node.tree.text
            // A body that is left with nothing closes on its first line.
            if let block = run.node.parent, block.kind == .memberBlock,
                case let inside = block.range.dropFirst().dropLast(),
                (text.bytes[inside.lowerBound..<run.range.lowerBound]
                    + text.bytes[run.range.upperBound..<inside.upperBound]).allSatisfy({ $0.isBlank || $0.isNewline })
            {
                builder.replace(inside, near: block, with: "")
            } else {
                builder.replace(Self.lines(around: run.range, in: text), near: run.node, with: "")
            }
        }
    }

    /// The `MARK` comment above a declaration that stays, if it describes only what leaves.
    package func outdatedHeading(above node: Node) -> Comment? {
        node.leadingComments.last(where: \.isHeading).flatMap {
            concerns($0.text) && $0.text.contains(":") ? $0 : nil
        }
    }

    /// Whether a node leaves, or is left with nothing in it.
    package func isGone(_ node: Node) -> Bool {
        if leaving.contains(node) { return true }
        guard node.kind == .conditionalBlock || removable.contains(node) else { return false }
        let items = node.kind == .conditionalBlock ? node.children.flatMap(\.items) : node.items
        return items.allSatisfy(isGone) && (node.kind != .conditionalBlock || !items.isEmpty)
    }

    private mutating func visit(_ container: Node, isGone containerIsGone: Bool) {
        let block = container.child(.memberBlock) ?? container
        for item in block.children {
            guard isGone(item) else {
                if leaving.contains(where: item.contains) || removable.contains(where: item.contains) {
                    visit(item, isGone: containerIsGone)
                }
                continue
            }
            let range = start(of: item)..<item.endWithTrailingComments
            let travelsWhole = leaving.contains(item) || (item.kind == .conditionalBlock && item.enclosingType != nil)
            if travelsWhole {
                cargo[item] = Cargo(node: item, range: range)
            } else {
                visit(item, isGone: true)
            }
            guard !containerIsGone else { continue }
            gaps.append((item, range))
            if !travelsWhole { adoptComments(of: item, in: range) }
        }
    }

    /// Hands the comments of an emptied container to the nearest declarations that leave.
    private mutating func adoptComments(of container: Node, in range: Range<Int>) {
        let tree = container.tree
        let carried = cargo.values.filter { $0.node.tree === tree }.sorted { $0.range.lowerBound < $1.range.lowerBound }
        let inside = carried.filter { container.contains($0.node) }
        for comment in (container.tokenIndices.lowerBound...container.tokenIndices.upperBound).flatMap(
            tree.comments(beforeToken:))
        where range.contains(comment.range.lowerBound)
            && !carried.contains(where: { $0.range.contains(comment.range.lowerBound) })
        {
            if let next = inside.first(where: { $0.range.lowerBound > comment.range.lowerBound }) {
                cargo[next.node]?.before.append(comment)
            } else if let last = inside.last {
                cargo[last.node]?.after.append(comment)
            } else {
                strays.append(comment.text)
            }
        }
    }

    /// Where the comments that belong to a node start.
    private func start(of node: Node) -> Int {
        let text = node.tree.text
        // The file's header stays, and so does a directive that covers a region.
        let comments =
            node.tokenIndices.lowerBound == 0
            ? [] : Array(node.leadingComments.reversed().prefix { !Self.isRegionDirective($0) })
        var start = node.range.lowerBound
        for comment in comments.prefix(while: { !$0.isHeading }) {
            guard text.line(at: start) - text.line(at: comment.range.upperBound) <= 1 else { break }
            start = comment.range.lowerBound
        }
        guard let heading = comments.first(where: \.isHeading) else {
            return node.previousSibling.map(isGone) == true ? comments.last?.range.lowerBound ?? start : start
        }
        let section = sequence(first: node, next: \.nextSibling).dropFirst().prefix {
            !$0.leadingComments.contains(where: \.isHeading)
        }
        let travels = node.kind == .extensionDeclaration || section.allSatisfy(isGone) || concerns(heading.text)
        return travels ? heading.range.lowerBound : start
    }

    private static func isRegionDirective(_ comment: Comment) -> Bool {
        [":disable ", ":enable "].contains(where: comment.text.contains)
    }

    /// The bytes to delete for `range`: whole lines, and the blank lines that would be left over.
    package static func lines(around range: Range<Int>, in text: SourceText) -> Range<Int> {
        var (first, last) = (text.line(at: range.lowerBound), text.line(at: range.upperBound))
        guard text.bytes[text.start(ofLine: first)..<range.lowerBound].allSatisfy(\.isBlank),
            text.bytes[range.upperBound..<text.end(ofLine: last)].allSatisfy(\.isBlank)
        else { return range }
        var (above, below) = (first - 1, last + 1)
        while above >= 0, text.isBlank(line: above) { above -= 1 }
        while below < text.lineCount, text.isBlank(line: below) { below += 1 }
        let next = text.bytes[text.start(ofLine: below)...].first { !$0.isBlank }
        let previous = above < 0 ? nil : text.bytes[..<text.end(ofLine: above)].last { !$0.isBlank }
        if next == nil || next == UInt8(ascii: "}")
            || text[text.start(ofLine: below)..<text.end(ofLine: below)].contains("#e")
        {
            first = above + 1
        } else if above < first - 1 || previous == UInt8(ascii: "{") {
            last = below - 1
        }
        // A file that has no last newline gains none.
        if last + 1 >= text.lineCount, first > 0 { return text.end(ofLine: first - 1)..<text.count }
        return text.start(ofLine: first)..<text.start(ofLine: last + 1)
    }
}
