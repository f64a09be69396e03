import Controllers
import Semantics
import Syntax
import Workspace

/// What a stored closure gives when the controller is gone.
enum Fallback: Sendable {
    case nothing, `nil`

    /// It fails if the result's type is not evident, or has no empty value.
    init?(for value: Node, in graph: MemberGraph) {
        let result = value.annotatedType.flatMap(graph.model.type(written:)) ?? graph.model.result(expectedOf: value)
        guard result.map({ $0.isVoid || $0.wrapped != nil }) ?? Self.givesNothing(value, in: graph) else { return nil }
        self = result?.wrapped == nil ? .nothing : .nil
    }

    var exit: String { self == .nothing ? "return" : "return nil" }

    private static func givesNothing(_ value: Node, in graph: MemberGraph) -> Bool {
        guard let body = value.body else {
            return graph.allUses.first { value.contains($0.reference.node) }?.reference.members.allSatisfy {
                !$0.hasResult
            } == true
        }
        let returns = Region(Array(body.children), in: graph.model).exits.filter {
            $0.kind == .returnStatement
        }
        guard let only = body.firstChild, only == body.lastChild, returns.isEmpty else {
            return returns.allSatisfy { $0.firstChild == nil }
        }
        return graph.model.type(of: only)?.isVoid == true
    }
}
