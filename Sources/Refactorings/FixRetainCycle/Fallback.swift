import Controllers
import Semantics
import Syntax
import Workspace

/// What a stored closure gives when the controller is gone.
enum Fallback: Sendable {
    case nothing, `nil`

    /// The system's calls whose closures have no result, and those whose result is optional.
    private static let voidCallees: Set = [
        "CellRegistration", "SupplementaryRegistration", "UIAction", "bind", "drive", "observe", "scheduledTimer",
        "sink", "subscribe",
    ]
    private static let optionalCallees: Set = [
        "UICollectionViewCompositionalLayout", "UICollectionViewDiffableDataSource", "UITableViewDiffableDataSource",
        "supplementaryViewProvider",
    ]

    /// It fails if the result's type is not evident, or has no empty value.
    init?(for value: Node, in graph: MemberGraph) {
        let written = value.annotatedType ?? Self.declaredType(of: value, in: graph)?.lastChild
        let callee = value.receivingCall?.base?.qualifiedName.flatMap {
            graph.analysis.type(named: $0, at: value)?.externalBase
        }
        let taker = callee ?? value.receivingCall?.calleeName ?? value.assignedTarget?.name ?? ""
        if let written {
            guard ["Void", "()", "Swift.Void", "(Void)"].contains(written.text) || written.kind == .optionalType else {
                return nil
            }
            self = written.kind == .optionalType ? .nil : .nothing
        } else if Self.optionalCallees.contains(taker) {
            self = .nil
        } else if Self.voidCallees.contains(taker) || Self.givesNothing(value, in: graph) {
            self = .nothing
        } else {
            return nil
        }
    }

    var exit: String { self == .nothing ? "return" : "return nil" }

    /// The function type of the property or parameter that takes a value.
    private static func declaredType(of value: Node, in graph: MemberGraph) -> Node? {
        let own = value.assignedTarget.flatMap(graph.analysis.ownProperty)?.node ?? value.parent?.parent
        var type = (graph.slots(receiving: value).first ?? own)?.annotatedType
        for _ in 0..<8 {
            guard let written = type, written.kind != .functionType else { break }
            if let name = [.namedType, .memberType].contains(written.kind) ? written.qualifiedName : nil {
                let alias = graph.snapshot.type(named: name, at: written)?.node
                type = alias?.kind == .typeAliasDeclaration ? alias?.type : nil
            } else {
                type = written.children.first(where: \.kind.isType)
            }
        }
        return type?.kind == .functionType ? type : nil
    }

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
        let called = graph.allUses.first { $0.reference.node == only.base }?.reference.members ?? []
        return only.firstChild?.isAssignmentTarget == true
            || (!called.isEmpty && called.allSatisfy { $0.kind == .method && !$0.hasResult })
    }
}
