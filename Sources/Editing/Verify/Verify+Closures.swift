import Naming
import Semantics
import Syntax

/// Whether closures name `self` where they must, and hold it no more strongly than they did.
extension Verify {
    func checkClosures() throws(Fault) {
        let tolerated = Set(removed.filter(before.lacksSelf).map(\.name))
        if let name = written.first(where: { after.lacksSelf($0) && !tolerated.contains($0.name) }) {
            throw fault(.missingSelf, name, "would need `self.` in its closure")
        }
        let old = Self.closures(around: removed).map { (closure: $0, words: $0.wordsBesideSelf) }
        for closure in Self.closures(around: written) where after.holdsSelfStrongly(closure) {
            let words = closure.wordsBesideSelf
            let same =
                code.origin(of: closure).map { [$0] }
                ?? old.filter { !$0.words.isEmpty && $0.words == words }.map(\.closure)
            if !same.isEmpty, same.allSatisfy({ $0.asClosure?.capturesSelfWeakly == true }) {
                throw fault(.changedCapture, closure, "would hold `self`, which it held weakly")
            }
        }
    }

    private static func closures(around nodes: [Node]) -> [Node] {
        var seen: Set<Node> = []
        return nodes.filter { $0.kind == .closure || $0.kind == .capture || $0.kind == .selfExpression }
            .compactMap { $0.kind == .closure ? $0 : $0.ancestors.first { $0.kind == .closure } }.filter {
                seen.insert($0).inserted
            }
    }
}

extension Node {
    /// What a closure's body says, by which it is known again in another place.
    fileprivate var wordsBesideSelf: Set<String> {
        Set(body?.subtree.compactMap { $0.kind == .literal ? $0.text : $0.isName ? $0.name : nil } ?? [])
    }
}

extension Model {
    /// Whether a member of a class is named without `self` where the compiler asks for it.
    fileprivate func lacksSelf(_ name: Node) -> Bool {
        guard name.kind == .identifier,
            name.ancestors.contains(where: { $0.kind == .closure }) || name.isInInterpolation,
            name.parent?.kind != .capture
                || name.parent?.parent?.parent?.ancestors.contains(where: { $0.kind == .closure }) == true,
            scopes(around: name).declaration(of: "self", at: name)?.declaresWeakVariable != false,
            isInstanceMember(name), isInClass(name)
        else { return false }
        return escapingClosures(around: name).contains { !capturesSelfImplicitly($0) }
    }

    fileprivate func holdsSelfStrongly(_ closure: Node) -> Bool {
        guard closure.asClosure?.capturesSelfWeakly == false, let body = closure.body, mayRunLater(closure) else {
            return false
        }
        return body.subtree.contains {
            $0.kind == .selfExpression && scopes(around: $0).declaration(of: "self", at: $0) == nil
        }
    }
}

extension Node {
    fileprivate var isInInterpolation: Bool { ancestors.contains { $0.kind == .interpolatedString } }
}
