import Controllers
import Editing
import Moves
import Naming
import Semantics
import Syntax

/// What a statement or a member needs in order to mean the same inside the new view.
struct ViewCode: Sendable {
    /// The expressions that mean the view itself.
    private(set) var rootUses: [Node] = []
    /// The reads of the controller's `view`.
    private(set) var loadingUses: [Node] = []
    /// The other names for `self`, which will be names for the view.
    private(set) var aliases: [Node] = []
    private(set) var movedMembers: [Member] = []
    /// The reads of properties that stay, which the controller has to pass in.
    private(set) var properties: [(property: Member, use: Node)] = []
    /// The places where the controller is made a delegate, with the protocol.
    private(set) var delegations: [(use: Node, type: String)] = []
    private(set) var relays: [Relay] = []

    var needsArguments: Bool { !properties.isEmpty || !delegations.isEmpty }

    /// `moves` tells which of the controller's members will be the view's.
    init(_ code: Node, in member: Member, root: ViewRoot, context: ViewContext, moves: (Member) -> Bool) throws(Refusal)
    {
        let graph = context.graph
        let references = context.references(in: code, of: member)
        func refusal(_ cause: String, at node: Node) -> Refusal {
            Refusal("`\(member.fullName)` \(cause) at \(graph.snapshot.place(of: node)).")
        }
        if let obstacle = context.blockers.obstacle(toCodeOf: member.fullName, references) {
            let call = references.first { $0.name == "super" }
            throw call.map { refusal("calls `super`", at: $0.node) } ?? obstacle
        }
        rootUses =
            root.local.map { name in code.subtree.filter { $0.name == name.name && context.local($0) == name } } ?? []
        for reference in references where !relays.contains(where: { $0.action.contains(reference.node) }) {
            let node = reference.node
            let isKept = graph.model.isKept(node, beyond: code)
            if reference.usesSelf, isKept, !reference.isThroughWeakSelf(in: code, model: graph.model) {
                throw refusal("keeps the controller in a closure", at: node)
            }
            if root.isMeant(by: reference) {
                rootUses.append(node)
                if reference.isControllerView { loadingUses.append(node) }
                continue
            }
            switch reference.target {
            case .global:
                if root.base.mayHaveMember(named: reference.name)
                    || node.genericBounds(of: reference.name) != nil
                        && !code.kind.isDeclaration
                    || graph.controller.type.declaration.child(.genericParameterClause)?.children.contains(where: {
                        $0.name == reference.name
                    }) == true
                    || graph.analysis.mayBeLibraryMember(reference)
                {
                    throw refusal("uses `\(reference.name)`, which may mean something else in a view,", at: node)
                }
            case .members(let members) where members.allSatisfy(\.isStatic) && reference.selector == nil: break
            case .members(let members) where members.allSatisfy(moves) && reference.selector == nil:
                movedMembers += members
            case .members(let members):
                guard members.count == 1, let property = members.first, property.isProperty, !isKept,
                    reference.selector == nil, !reference.reachesWrapper, reference.selfBinding == nil,
                    node.parent?.kind != .capture
                else { throw refusal("uses the controller's `\(reference.name)`", at: node) }
                properties.append((property, node))
            case .selfAlias(let alias) where alias.ancestors.contains { $0.kind == .closure && code.contains($0) }:
                aliases.append(node)
            case .selfValue where reference.selfBinding == nil:
                if let relay = Relay(target: node, in: member, context: context, isTaken: root.base.mayHaveMember) {
                    relays.append(relay)
                } else if let type = Self.delegateProtocol(askedOf: node, in: graph) {
                    delegations.append((node, type))
                } else {
                    throw refusal("hands the controller on", at: node)
                }
            default: throw refusal("uses the controller's `\(reference.name)`", at: node)
            }
            if let binding = reference.selfBinding, !code.contains(binding) {
                throw refusal("knows the controller by another name", at: node)
            }
        }
        if let use = rootUses.first(where: {
            !$0.canBecomeSelf || (root.local != nil && graph.model.isKept($0, beyond: code))
        }) {
            throw refusal("uses `\(use.name ?? "")` where `self` would have another type or lifetime,", at: use)
        }
    }

    private static func delegateProtocol(askedOf value: Node, in graph: MemberGraph) -> String? {
        guard value.slotName?.isDelegateSlot == true, let types = graph.expectedTypes(ofSelf: value), types.count == 1,
            let name = types.first
        else { return nil }
        guard let declaration = graph.analysis.type(named: name, at: value)?.declaration else {
            return name.hasSystemPrefix ? name : nil
        }
        let kinship = graph.snapshot.kinship(of: graph.snapshot.file(of: declaration).path, to: graph.home)
        return declaration.kind == .protocolDeclaration && kinship >= .unknown ? name : nil
    }
}

extension Reference {
    /// Whether it goes through a `[weak self]` in `code`, so that its closure keeps nothing alive.
    fileprivate func isThroughWeakSelf(in code: Node, model: Model) -> Bool {
        guard let binding = selfBinding, code.contains(binding) else { return false }
        let closure = model.escapingClosures(around: node).first { !model.runsOnce($0) }
        return closure?.asClosure?.selfCapture?.isWeak == true
    }
}

extension Node {
    /// Whether `self` can stand for this use of the view, which may be optional and has a wider type.
    fileprivate var canBecomeSelf: Bool {
        guard kind != .boundName, !isAssignmentTarget else { return false }
        if let member = withPostfixMarks.suffix {
            let isChained =
                suffix?.kind == .optionalChain && chainEnd.enclosingStatement != chainEnd
                && !chainEnd.isAssignmentTarget
            return member.kind == .memberAccess && !isChained && !["map", "flatMap"].contains(member.name)
        }
        let value = withPostfixMarks
        return value.receivingCall != nil
            || (value.assignedTarget != nil && value.previousSibling?.text == "=" && value.nextSibling == nil)
    }
}
