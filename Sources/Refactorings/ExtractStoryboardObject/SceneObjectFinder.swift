import Controllers
import Editing
import Moves
import Semantics
import Syntax

/// Finds the actions that belong together, and the methods that show the model.
struct SceneObjectFinder {
    enum Role: String, Sendable {
        case interactor = "Interactor"
        case presenter = "Presenter"
    }

    struct Candidate: Sendable {
        let role: Role
        let group: Group
        var isWhole = false
        /// The outlet for a view of the app through which a presenter reaches all that it shows.
        var display: Display?
    }

    let scene: InterfaceRoot
    private let graph: MemberGraph
    private let blockers: MemberBlockers
    private let actions: [Member]
    private let bindings: [Member]
    /// What may go along with either.
    private let helpers: Set<Member>
    private let loading: ViewLoading

    init(in graph: MemberGraph) throws(Refusal) {
        guard let scene = try InterfaceRoot(among: graph.interfaceOwners, in: graph) else {
            throw Refusal("`\(graph.controller.name)` does not get its view from a storyboard or a xib.")
        }
        guard scene.owner.customModule != nil, graph.genericArguments.isEmpty else {
            throw Refusal("\(scene.document.path.name) does not name the module of the controller.")
        }
        guard
            graph.snapshot.isBuilt(graph.home.path, wherever: scene.document.path)
        else { throw Refusal("\(scene.document.path.name) is in a target that \(graph.home.path.name) is not in.") }
        // The objects of a xib are made anew, without their state, each time that it is loaded.
        let reload = graph.allUses.map(\.reference).first {
            ($0.isControllerView && $0.node.isAssignmentTarget)
                || ($0.name == "self" && ["owner", "withOwner"].contains($0.node.parent?.label))
        }
        if scene.owner.id == "-1", let reload {
            throw Refusal(
                "The code at \(graph.snapshot.place(of: reload.node)) can load \(scene.document.path.name) again, which would make a new object. Extract a helper instead."
            )
        }
        let views = ViewContext(of: graph)
        let blockers = views.blockers
        (self.scene, self.graph, self.blockers, loading) = (scene, graph, blockers, views.loading)
        // Outlets are connected in no particular order, so an observer of one may find the object without its own.
        let connecting = graph.members(
            runBy: (graph.family + graph.bases).flatMap(\.members).filter { $0.isOutlet && $0.hasObservers })
        let open = graph.controller.type.members.filter { member in
            (member.isStatic || (graph.isOpen(member) && !connecting.contains(member)))
                && !member.declaration.hasEffect(.async)
                && blockers.mayMove(member, allowing: ["IBAction", "IBOutlet"], withControllerWork: true)
        }
        helpers = Set(
            open.filter { member in
                !member.isHandler && (!member.isOutlet || scene.isFixed(member, in: graph))
                    && graph.outside.uses(of: member).certain.isEmpty && graph.isFreeOfOutsideTies(member)
            })
        actions =
            views.managesTargets ? [] : open.filter { $0.isAction && scene.obstacle(toAction: $0, in: graph) == nil }
        bindings = open.filter(helpers.contains).filter { Self.showsModel($0, in: graph) }
    }

    /// Best first.
    var candidates: [Candidate] {
        let clusters = graph.clusters(
            of: actions
                + graph.controller.type.members.filter {
                    helpers.contains($0) && !$0.isOutlet && isUsedByActionsAlone($0)
                }
        )
        .map { cluster in actions.filter(cluster.contains) }.filter { !$0.isEmpty }
        // An action that only passes the word on would gain a longer way and nothing else.
        let parts = clusters.map(interactor).filter { $0.group.weight >= 2 * $0.group.move.ties.count + 3 }
            .sorted { $0.group.gain > $1.group.gain }
        var whole = parts.first ?? (actions.isEmpty ? nil : interactor(actions))
        for part in parts.dropFirst().prefix(8) {
            guard let current = whole else { break }
            let joined = interactor(current.group.move.request.seeds + part.group.move.request.seeds)
            if joined.group.gain > current.group.gain, joined.isLooselyTied { whole = joined }
        }
        let distinct = parts.filter { $0.group.weight >= 20 && $0.group.weight * 5 < (whole?.group.weight ?? 0) * 4 }
        whole?.isWhole = true
        return ([whole, bestPresenter].compactMap(\.self) + distinct).sorted { $0.group.gain > $1.group.gain }
    }

    func candidate(around chosen: [Member]) throws(Refusal) -> Candidate {
        let methods = chosen.filter { $0.kind == .method }
        if let obstacle = methods.filter(\.isAction).compactMap(obstacle(toAction:)).first { throw obstacle }
        var found =
            methods.contains(where: \.isAction)
            ? interactor(methods.filter(\.isAction)) : presenter(methods.filter(helpers.contains))
        guard methods.allSatisfy({ found.group.move.moves($0) || (found.role == .interactor && !$0.isAction) }) else {
            throw Refusal(
                "`\(methods[0].fullName)` can run before the view is loaded, or is used in a way that keeps it in the controller."
            )
        }
        found.isWhole = found.role == .presenter || found.group.topic == nil
        return found
    }

    func obstacle(toAction action: Member) -> Refusal? {
        guard !actions.contains(action) else { return nil }
        return scene.obstacle(toAction: action, in: graph) ?? blockers.obstacle(
            toCodeOf: action.fullName, graph.references(in: action))
            ?? Refusal(
                "`\(action.fullName)` may have another role in the controller, or code manages the targets of its controls."
            )
    }

    /// Whether a method puts values into outlets, and is given them or reads them from the controller's state.
    static func showsModel(_ method: Member, in graph: MemberGraph) -> Bool {
        let references = graph.references(in: method)
        let setsView = references.contains { reference in
            reference.members.contains(where: \.isOutlet) && reference.node.suffix != nil
                && (reference.node.chainEnd.isAssignmentTarget
                    || reference.node.chainEnd.calleeName?.hasPrefix("set") == true)
        }
        let readsModel =
            references.contains { $0.members.contains { $0.isProperty && !$0.isOutlet } }
            || references.contains {
                $0.node.suffix.flatMap { Singleton(at: $0, in: graph.analysis) }?.isOfTheSystem == false
            }
            || !method.declaration.parameters.isEmpty
        return method.kind == .method && !method.isHandler && !method.isOverride && !method.isStatic && setsView
            && readsModel
            && !method.node.subtree.contains {
                $0.addsSubviews || $0.laysOut || ["animate", "layoutIfNeeded"].contains($0.calleeName)
            }
    }

    private func isUsedByActionsAlone(_ member: Member) -> Bool {
        graph.uses(of: member).allSatisfy { $0.user.isAction || helpers.contains($0.user) }
    }

    private func interactor(_ seeds: [Member]) -> Candidate {
        var rules = GroupRules(links: .outlet) { [scene, graph] in scene.isFixed($0, in: graph) }
        rules.mustStay = { member, move in move.isShared(member) }
        let ready = seeds.filter {
            graph.uses(of: $0).allSatisfy { loading.isLoaded(at: $0.reference.node, in: $0.user) }
        }
        let group = Grouper(in: graph, rules: rules).settle(
            graph.members(usedBy: ready, where: helpers.contains), seeds: ready)
        return Candidate(role: .interactor, group: group)
    }

    /// As many of the methods as one small protocol serves, the largest first.
    private var bestPresenter: Candidate? {
        var (best, seeds) = (Candidate?.none, [Member]())
        for method in bindings.sorted(by: { $0.codeLines > $1.codeLines }).prefix(8) {
            let next = presenter(seeds + [method])
            guard next.isLooselyTied, next.group.gain > best?.group.gain ?? 0 else { continue }
            (best, seeds) = (next, seeds + [method])
        }
        best?.isWhole = true
        return best
    }

    private func presenter(_ seeds: [Member]) -> Candidate {
        let members = graph.members(usedBy: seeds) { helpers.contains($0) && !$0.isOutlet }
        let display = Display(usedBy: members, in: scene, graph: graph)
        var rules = GroupRules(links: .outlet) { $0 == display?.outlet }
        rules.mustStay = { [graph, loading] member, move in
            // The object of a xib exists only once the view does, and in a storyboard its outlets are nil until then.
            let staying = move.stayingUses(of: member)
            return !staying.allSatisfy { loading.isLoaded(at: $0.reference.node, in: $0.user) }
                || (!seeds.contains(member)
                    && (member.kind == .storedProperty
                        ? staying.count > 4 + graph.uses(of: member).count / 2 : !staying.isEmpty))
        }
        let group = Grouper(in: graph, rules: rules).settle(members)
        let used = group.move.values.isEmpty ? nil : Display(usedBy: Set(group.members), in: scene, graph: graph)
        return Candidate(role: .presenter, group: group, display: used)
    }
}

extension SceneObjectFinder.Candidate {
    /// Whether it needs little of the controller. A presenter needs nothing that a protocol cannot give.
    var isLooselyTied: Bool {
        if role == .presenter, display != nil { return group.move.ties.isEmpty }
        switch group.link.kind {
        case .none, .callbacks: return role == .interactor
        case .protocol(let host): return role == .interactor || host.existingName == nil
        case .controller:
            return role == .interactor && Set(group.move.ties.map(\.name)).count <= HostProtocol.requirementLimit
        }
    }
}
