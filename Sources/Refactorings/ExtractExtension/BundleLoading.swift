import Controllers
import Semantics
import Syntax
import Workspace

/// Statements that find a file in the main bundle, read it and decode it.
struct BundleLoading: Sendable {
    let statements: [Node]
    /// `Bundle.main.url(forResource:withExtension:)`, or the same for a path.
    let lookup: Node
    /// `decoder.decode(Type.self, from: data)`.
    let decoding: Node

    init?(_ statements: [Node], in analysis: Analysis) {
        let calls = statements.flatMap(\.subtree).filter { $0.kind == .call }
        let lookups = calls.filter {
            $0.base?.base?.text == "Bundle.main" && $0.arguments.first?.label == "forResource"
                && $0.arguments.count == 2
        }
        let decodings = calls.filter {
            $0.calleeName == "decode" && $0.arguments.map(\.label) == [nil, "from"]
                && $0.arguments[0].firstChild?.name == "self"
        }
        guard lookups.count == 1, decodings.count == 1 else { return nil }
        self.statements = statements
        (lookup, decoding) = (lookups[0], decodings[0])
    }

    /// The statements of a member's body from the lookup to the decoding, and the assignment of the result after them.
    static func statements(in member: Member, analysis: Analysis) -> [Node]? {
        guard member.kind == .method, let body = member.declaration.body.map({ Array($0.children) }),
            let whole = BundleLoading(body, in: analysis),
            let first = body.firstIndex(where: { $0.contains(whole.lookup) }),
            let last = body.lastIndex(where: { $0.contains(whole.delivery(in: analysis) ?? whole.decoding) }),
            first <= last
        else { return nil }
        return Array(body[first...last])
    }

    /// The `Type.self` that is decoded.
    var decodedType: Node { decoding.arguments[0].firstChild ?? decoding }

    /// The file's name with its extension, as the content of a string literal, if that is how it is written.
    var fileName: String? {
        let parts = lookup.arguments.compactMap(\.firstChild).filter { $0.text != "nil" }
        guard
            parts.allSatisfy({
                $0.firstToken.kind == .string && $0.kind == .literal && $0.text.hasPrefix("\"")
                    && !$0.text.hasPrefix("\"\"")
            })
        else { return nil }
        return parts.map { String($0.text.dropFirst().dropLast().trimmingPrefix(".")) }.joined(separator: ".")
    }

    /// The statement that puts the result where it belongs, if it does nothing else.
    func delivery(in analysis: Analysis) -> Node? {
        statements.flatMap(\.subtree).last { statement in
            guard statement.kind == .sequence, statement.firstChild?.nextSibling?.text == "=",
                let value = statement.lastChild,
                statement.children.count(where: { _ in true }) == 3
            else { return false }
            return value.unwrapped == decoding
                || analysis.model.local(readBy: value)?.parent?.initialValue?.unwrapped == decoding
        }
    }
}

extension Node {
    /// What decides how code that loads JSON behaves, whatever its names and messages: how it fails and what it calls.
    var loadingTraits: Set<String> {
        let plain: Set = ["Data", "JSONDecoder", "decode", "url", "path", "URL"]
        return Set(
            subtree.compactMap { node in
                if node.isAssignmentTarget, node.base?.kind == .identifier {
                    return "\(node.name ?? "") \(node.parent?.lastChild?.text ?? "")"
                }
                if node.kind == .memberAccess, node.base?.name?.isSpelledAsType == true, node.name != "self",
                    node.text != "Bundle.main"
                {
                    return node.text
                }
                return node.calleeName.flatMap { plain.contains($0) ? nil : $0 }
            })
    }
}
