import Controllers
import Semantics
import Syntax

/// One way to divide a controller: what moves, what is passed in, and which object each use of `self` then needs.
package struct Move: Sendable {
    /// The objects that the controller's `self` becomes.
    struct Sides: OptionSet, Sendable {
        let rawValue: UInt8
        static let object = Sides(rawValue: 1)
        static let controller = Sides(rawValue: 2)
    }

    package let request: MoveRequest
    /// In the order of the controller's members.
    package let members: [Member]
    /// Constants that stay and are passed to the new object's initializer.
    package let values: [Member]
    /// The references in the moved code.
    package let references: [Reference]
    private let memberSet: Set<Member>
    private let declarations: Set<Node>
    private var aliasSides: [Node: Sides] = [:]

    package var graph: MemberGraph { request.graph }

    /// `canPass` chooses among the members that stay.
    init(_ request: MoveRequest, moving moved: Set<Member>, canPass: (Member) -> Bool) {
        self.request = request
        memberSet = moved
        declarations = Set(moved.map(\.declaration))
        members = request.controller.type.members.filter(moved.contains)
        let inFragments =
            request.fragments.isEmpty
            ? [] : request.graph.references(near: request.fragments).filter { request.isInFragment($0.node) }
        references =
            members.flatMap(request.graph.references).filter { reference in
                !request.isInArgument(reference.node) && !request.isLeftOver(reference.node)
            } + inFragments
        values = references.filter { $0.members.count == 1 }.flatMap(\.members).uniqued().filter {
            !moved.contains($0) && canPass($0)
        }
        // A name for `self` needs whatever its uses need, and they come after it.
        for reference in references.reversed() {
            if let binding = reference.selfBinding { aliasSides[binding, default: []].formUnion(sides(of: reference)) }
        }
    }

    /// The declarations and fragments that move.
    package var nodes: [Node] { request.fragments + members.map(\.declaration) }

    /// Whether a node lies in the moved code.
    package func contains(_ node: Node) -> Bool {
        request.isInFragment(node)
            || (node.isWithin(declarations) && !request.isLeftOver(node))
    }

    package func moves(_ member: Member) -> Bool { memberSet.contains(member) }

    package func moves(_ use: MemberGraph.Use) -> Bool {
        moves(use.user) ? !request.isLeftOver(use.reference.node) : request.isInFragment(use.reference.node)
    }

    /// The uses of a moved member in the controller's code that stays.
    package func stayingUses(of member: Member) -> [MemberGraph.Use] { graph.uses(of: member).filter { !moves($0) } }

    /// Whether code that stays uses the member, in the controller or elsewhere.
    package func isShared(_ member: Member) -> Bool {
        graph.uses(of: member).contains { !moves($0) } || !graph.outside.uses(of: member).certain.isEmpty
    }

    func sides(of reference: Reference) -> Sides {
        guard reference.usesSelf else { return [] }
        switch reference.target {
        case .members(let targets):
            return targets.allSatisfy { moves($0) || values.contains($0) } ? .object : .controller
        case .selfAlias(let declaration):
            let sides = sides(ofAlias: declaration)
            return sides.isEmpty ? (!request.regions.isEmpty ? .controller : .object) : sides
        case .selfValue:
            let isMovedTarget =
                !request.listsTargets && graph.model.call(targeting: reference.node) != nil && movesHandlers
            return request.handovers.contains(reference.node) || isMovedTarget ? .object : .controller
        default: return .controller
        }
    }

    func sides(ofAlias declaration: Node) -> Sides { aliasSides[declaration] ?? [] }

    /// The references that reach back to the controller, without those that only rename `self`.
    package var ties: [Reference] {
        references.filter { reference in
            if case .selfAlias = reference.target { false } else { sides(of: reference).contains(.controller) }
        }
    }

    /// The references in `#selector`s.
    var selectors: [Reference] { references.filter { $0.selector != nil && !$0.members.isEmpty } }

    /// Whether the methods that the moved code makes the actions of controls move too. All do, or none.
    private var movesHandlers: Bool {
        members.contains {
            $0.declaration.hasAttribute("objc") && graph.uses(of: $0).contains { $0.reference.selector != nil }
        }
    }
}
