import Foundation
import SourceText
import Syntax
import TestSupport
import Testing

struct RobustnessTests {
    private static let sample = ##"""
        @MainActor final class Übersicht<T: P>: Base where T == [Int: (a: A) throws -> B?] {
            #if DEBUG && !os(macOS)
            @objc(a:) private(set) lazy var a = #"\#(b) "# { didSet { c?.d![0] += 0x1p-2 } }
            #endif
            /* a /* nested */ comment */ init?(_ `in`: inout some P...) async { // to the end
                guard let a, case .b(let c) = try? d(\.e[f], /g+/), #available(iOS 9, *) else { return }
                outer: for (a, _) in 0..<9 where a ≠ 1 { f { [weak self] a in "\(a, b: "\(c)")" } g: { -$0 } }
                switch a as! B<C> { case 1, is D: fallthrough; @unknown default: _ = a ? #/b/# : """
                    text \(a)
                    """ }
            }
        }
        """##

    private func expectLossless(_ bytes: some Sequence<UInt8>) {
        let tree = SyntaxTree(parsing: SourceText(bytes: Array(bytes)))
        #expect(Printer.bytes(of: tree) == tree.text.bytes, "\(tree.text.string.debugDescription)")
        for node in tree.root.subtree {
            // The views index into the tokens, and must not trap on a node that lacks some of its own.
            _ = (node.label, node.fullName, node.introducer, node.compoundLabels, node.hasEffect(.async))
            if let name = node.nameRange, name.lowerBound < node.range.lowerBound {
                Issue.record("The name of \(node.shape) lies before it.")
            }
        }
    }

    @Test func everyPrefixAndSuffixPrintsBack() {
        let bytes = Array(Self.sample.utf8)
        #expect(parse(Self.sample).errors.isEmpty)
        for cut in 0...bytes.count {
            expectLossless(bytes[..<cut])
            expectLossless(bytes[cut...])
        }
    }

    @Test func anyBytesPrintBack() {
        var random = SeededGenerator(state: 1)
        for _ in 0..<1000 {
            expectLossless(
                (0..<Int.random(in: 0..<40, using: &random)).map { _ in .random(in: 0...255, using: &random) })
        }
    }

    @Test func anyTokensPrintBack() {
        var random = SeededGenerator(state: 2)
        let tree = parse(Self.sample)
        let pieces = tree.tokens.map { tree.text[$0.range] } + ["\n", "\n    ", "/*", "::", "func", "enum", "#else"]
        for _ in 0..<2000 {
            let chosen = (0..<Int.random(in: 1..<24, using: &random)).compactMap { _ in
                pieces.randomElement(using: &random)
            }
            expectLossless(chosen.joined(separator: Bool.random(using: &random) ? " " : "").utf8)
        }
    }

    /// A stack overflow ends the test run, and work that grows faster than the text would not end at all.
    @Test(arguments: [
        ("", "("), ("", "["), ("", "{"), ("", "f { "), ("", "\"\\("), ("", "#if A\n"), ("", "a: do {"), ("a", ".b()"),
        ("if a {}", " else if a {}"), ("", "a<"), ("let a: ", "A<"), ("", "a ? "), ("", "try "), ("", "\\.["),
        ("", "class A {"), ("", "@A({"), ("", "/*"), ("a\n", "#if A\n.b\n"),
    ])
    func depthIsBounded(start: String, link: String) async {
        let source = start + String(repeating: link, count: 200_000)
        let (depth, isCovered) = await onWorkerStack {
            let tree = parse(source)
            return (tree.depth, tree.root.tokenIndices.count == tree.tokens.count - 1)
        }
        #expect(depth < 2048)
        #expect(isCovered)
    }

    /// Runs `work` with as much stack as the threads that index a workspace have.
    private func onWorkerStack<Result: Sendable>(_ work: @escaping @Sendable () -> Result) async -> Result {
        await withCheckedContinuation { continuation in
            let thread = Thread { continuation.resume(returning: work()) }
            thread.stackSize = 16 << 20
            thread.start()
        }
    }
}

extension SyntaxTree {
    fileprivate var depth: Int {
        var (deepest, pending) = (0, [(node: root, depth: 1)])
        while let (node, depth) = pending.popLast() {
            deepest = max(deepest, depth)
            if let sibling = node.nextSibling { pending.append((sibling, depth)) }
            if let child = node.firstChild { pending.append((child, depth + 1)) }
        }
        return deepest
    }
}
