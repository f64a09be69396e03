import Naming
import Syntax

extension Node {
    /// The types that a kept closure of this type is given, if it has no result and no other attribute.
    var completionResults: [Node]? {
        let isKept = text.hasPrefix("@escaping") || kind == .optionalType
        guard isKept, text.count(where: { $0 == "@" }) <= (kind == .optionalType ? 0 : 1),
            let function = subtree.last(where: { $0.kind == .functionType }),
            ["Void", "()"].contains(function.lastChild?.text),
            !text.words.contains("async"), !text.words.contains("throws")
        else { return nil }
        return function.firstChild?.children.filter(\.kind.isType)
    }

    /// Whether no comment stands between its tokens, but for those in closures.
    var hasNoCommentOutsideClosures: Bool {
        let closures = subtree.filter { $0.kind == .closure }.map(\.tokenIndices)
        return tokenIndices.dropFirst().allSatisfy { index in
            closures.contains { $0.dropFirst().contains(index) } || tree.comments(beforeToken: index).isEmpty
        }
    }
}
