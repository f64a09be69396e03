import Controllers
import Editing
import Semantics
import Syntax

/// The cleanest sound link from the moved code back to what stays.
package struct Link: Sendable {
    package enum Kind: Sendable {
        case none
        /// Closures that call these methods on a weak controller, beside any questions and delegations.
        case callbacks([Member])
        case `protocol`(HostProtocol)
        /// The controller itself, and the protocol that would not do.
        case controller(HostProtocol)
    }

    package let kind: Kind
    let captures: Captures
    /// Whether the link is `weak` and guarded, since the new object can be called when the controller is gone.
    package private(set) var isWeak = false
    package private(set) var obstacle: Refusal?
    private(set) var questions: [Question] = []
    package private(set) var delegations: [Delegation] = []

    init(for move: Move, captures: Captures) {
        self.captures = captures
        let request = move.request
        let ties = move.ties
        if request.fragments.isEmpty, let held = captures.referencesHeldWithoutController.first {
            obstacle = Refusal(
                "The closure at \(move.graph.snapshot.place(of: held.node)) keeps the controller alive only through `\(held.name)`, which would move. Capture `self` weakly there first."
            )
        }
        let namesSelector = move.references.contains {
            $0.selector != nil && $0.isMember && !$0.members.contains(where: move.moves)
                && $0.node.base?.kind != .identifier
        }
        let renamesSelf = !request.regions.isEmpty && move.references.contains { $0.name == "self" }
        if ties.isEmpty, !request.needsController, !renamesSelf {
            kind = .none
            return
        }
        let presenting = request.links.contains(.presenter) ? ties.filter(move.graph.needsOnlyPresenter) : []
        let (questions, delegations) =
            request.links.contains(.events)
            ? Self.questionsAndDelegations(among: ties.filter { tie in !presenting.contains { $0 === tie } }, in: move)
            : ([], [])
        let served = Set(questions.flatMap(\.uses).map(\.node) + delegations.flatMap(\.uses))
        if !request.needsController, request.regions.isEmpty, request.links.contains(.closures),
            !namesSelector || !request.links.contains(.events),
            let methods = Self.callbacks(for: ties.filter { !served.contains($0.node) }, in: move, captures: captures)
        {
            (kind, self.questions, self.delegations) = (.callbacks(methods), questions, delegations)
            return
        }
        let isMixed = !presenting.isEmpty && ties.count { !served.contains($0.node) } == presenting.count
        if isMixed { (self.questions, self.delegations) = (questions, delegations) }
        let host = HostProtocol(
            for: isMixed ? presenting : ties, in: move, isBlocked: namesSelector || request.needsController,
            crossesIsolation: request.graph.hasConcurrency && ties.contains(where: captures.mayLeaveMainActor))
        let isUsable = host.isUsable && (request.links != .outlet || host.suitsOutlet(for: ties, in: move.graph))
        kind = isUsable ? .protocol(host) : .controller(host)
        isWeak =
            request.canOutliveController
            || (request.fragments.isEmpty && !captures.referencesHeldWithoutController.isEmpty)
        let unguarded = move.members.first { member in
            member.earlyExit == nil
                && move.graph.references(in: member).contains {
                    $0.selfBinding == nil && move.sides(of: $0).contains(.controller) && move.contains($0.node)
                        && !request.arguments.contains($0.node)
                }
        }
        if isWeak, let unguarded {
            obstacle = Refusal(
                "`\(unguarded.fullName)` could run after the controller is gone, and has no evident result for that "
                    + "case."
            )
        }
    }

    /// Whether the new object stores the controller, by its type or as a protocol.
    package var holdsController: Bool {
        switch kind {
        case .none, .callbacks: false
        case .protocol, .controller: true
        }
    }

    /// Whether the new object holds the controller as one of its base classes, such as `UIViewController`.
    package var isPresenter: Bool {
        if case .protocol(let host) = kind { host.existingName != nil && host.isClassBound } else { false }
    }

    /// Whether a closure, or a property for one protocol, stands for a tie.
    func serves(_ tie: Reference) -> Bool {
        questions.contains { $0.uses.contains { $0 === tie } } || delegations.contains { $0.uses.contains(tie.node) }
    }

    package var generatesProtocol: Bool {
        if case .protocol(let host) = kind { host.existingName == nil } else { false }
    }

    package var callbacks: [Member] {
        if case .callbacks(let methods) = kind { methods } else { [] }
    }

    /// Neither holds the controller, so there are none where that can be gone.
    private static func questionsAndDelegations(among ties: [Reference], in move: Move) -> ([Question], [Delegation]) {
        let graph = move.graph
        let present = ties.filter { tie in
            !move.request.canOutliveController
                && !move.members.contains { $0.declaration.hasEffect(.async) && $0.node.contains(tie.node) }
        }
        var taken = Set((move.members + move.values).map(\.name))
        let questions = present.map(\.name).uniqued().compactMap { name in
            taken.contains(name) ? nil : Question(for: ties.filter { $0.name == name }, in: graph)
        }
        taken.formUnion(move.references.map(\.name))
        // A delegate that may be nil is held weakly, and so serves at any time.
        let optional =
            move.request.listsTargets
            ? ties.filter { $0.name == "self" && graph.model.type(expectedOf: $0.node)?.wrapped != nil } : []
        let asked = (move.request.canOutliveController ? optional : present).compactMap { tie in
            Delegation.protocolName(askedOf: tie, in: graph).map { (name: $0, use: tie.node) }
        }
        let delegations = asked.map(\.name).uniqued().compactMap { name in
            Delegation(as: name, at: asked.filter { $0.name == name }.map(\.use), in: graph) { candidate in
                !move.nodes.contains { $0.spells(variable: candidate) } && taken.insert(candidate).inserted
            }
        }
        return (questions, delegations)
    }

    /// The methods without results that are all that the ties call: one or two, unless only closures will do.
    private static func callbacks(for ties: [Reference], in move: Move, captures: Captures) -> [Member]? {
        var methods: [Member] = []
        for tie in ties {
            guard tie.members.count == 1, let method = tie.members.first, method.isPlainCommand,
                let call = tie.node.enclosingCall, method.isGivenEveryArgument(by: call), !captures.isHeldStrongly(tie),
                method.declaration.compilationConditions
                    == move.graph.controller.type.declaration.compilationConditions,
                !move.graph.isInGenericBase(method), !FrameworkClass.object.hasMember(named: method.name),
                !(move.members + move.values).contains(where: { $0.name == method.name })
            else { return nil }
            methods.append(method)
        }
        let distinct = methods.uniqued()
        return (distinct.count <= 2 || !move.request.links.contains(.reference))
            && Set(distinct.map(\.name)).count == distinct.count ? distinct : nil
    }
}
