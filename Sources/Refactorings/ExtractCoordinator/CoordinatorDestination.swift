import Controllers
import Editing
import Moves
import Naming
import Semantics
import Syntax
import Workspace

/// The class that gets the methods: one that the app injects, one that the controller owns, or a new one.
struct CoordinatorDestination: Sendable {
    let plan: MovePlan
    let names: Names
    let sites: [NavigationSite]

    /// The class and the controller's property, if they exist already.
    private(set) var existing: (type: NominalType, holder: Member)?
    /// How the method of each site, by its call, reaches the controller.
    private(set) var shapes: [Node: MethodShape] = [:]
    /// Each use of the controller's stack that becomes the coordinator's.
    private(set) var stackUses: [(use: Node, spelling: String)] = []
    private(set) var creations: [StoryboardedCreation] = []

    /// A name that the user gives asks for a new class.
    static func choose(for sites: [NavigationSite], in graph: MemberGraph, name: String?) throws(Refusal) -> Self {
        if name == nil {
            if let found = InjectedCoordinator(of: graph).flatMap({ Self($0, for: sites, in: graph) }) { return found }
            if let found = OwnedCoordinator(of: graph).flatMap({ Self($0, for: sites, in: graph) }) { return found }
        }
        return try Self(newFor: sites, in: graph, name: name)
    }

    private init(newFor sites: [NavigationSite], in graph: MemberGraph, name: String?) throws(Refusal) {
        func plan(for sites: [NavigationSite], services: [Member]) throws(Refusal) -> MovePlan {
            var request = MoveRequest(of: sites, in: graph)
            request.services = services
            request.chainPresenter(in: sites)
            return try MovePlan(request)
        }
        let services = sites.services(in: graph)
        if !services.isEmpty, let served = try? sites.map({ try $0.given(services) }),
            served.flatMap(\.ties).allSatisfy({ $0.isPlainValue || !$0.members.contains(where: services.contains) }),
            let found = try? plan(for: served, services: services), found.needsOnlyPresenter
        {
            (self.plan, self.sites) = (found, served)
        } else {
            (self.plan, self.sites) = (try plan(for: sites, services: []), sites)
        }
        let stem = graph.screenName
        var names = try Names(
            for: self.plan, requested: name,
            suggestions: [stem + "Coordinator", stem + "Navigator", stem + "ScreenCoordinator"]
                + stem.withoutLeadingWords.map { $0 + "Coordinator" },
            holders: ["coordinator", "navigator", "screenCoordinator"], links: ["presenter", "presentingController"],
            hostSuffix: "Delegate")
        // A parameter of that name, as `viewWillTransition` has, does no harm: a call there says `self`.
        if name == nil, names.type.hasSuffix("Coordinator"), graph.isFree(memberName: "coordinator", besideLocals: true)
        {
            names.holder = "coordinator"
        }
        self.names = names
    }

    private init?(_ owned: OwnedCoordinator, for sites: [NavigationSite], in graph: MemberGraph) {
        var request = MoveRequest(of: sites, in: graph)
        request.needsController = owned.linkType == graph.controllerType
        request.chainPresenter(in: sites)
        guard let plan = try? MovePlan(request), owned.isLinked(for: plan), plan.fits(into: owned.type),
            !sites.contains(where: { site in site.run.parameters.contains { $0.name == owned.link } })
        else { return nil }
        (self.plan, self.sites) = (plan, sites)
        existing = (owned.type, owned.holder)
        names = Names(of: owned.type, holder: owned.holder.name, link: owned.link, in: graph)
    }

    /// A site that needs more of the controller than its stack is given the controller, so the same one presents.
    private init?(_ injected: InjectedCoordinator, for sites: [NavigationSite], in graph: MemberGraph) {
        for site in sites {
            let stack = injected.ownStack(in: site)
            var alone = MoveRequest(of: [site], in: graph)
            let creation = StoryboardedCreation(in: site, graph: graph)
            creations += [creation].compactMap(\.self)
            alone.arguments += [stack?.use, creation?.value].compactMap { $0 }
            guard injected.isSet(in: site), var link = try? MovePlan(alone).link.kind else { return nil }
            if case .none = link {
                stackUses += [stack].compactMap { $0 }
            } else if let whole = try? MovePlan(MoveRequest(of: [site], in: graph)) {
                link = whole.link.kind
            }
            let controllerType: String? =
                switch link {
                case .none: nil
                case .protocol(let host) where host.isClassBound: host.existingName ?? graph.controllerType
                default: graph.controllerType
                }
            shapes[site.call] = MethodShape(
                controller: controllerType.map(MethodShape.Controller.passed) ?? .unneeded,
                needsIsolation: injected.needsIsolation, holderSuffix: injected.holderSuffix)
        }
        var request = MoveRequest(of: sites, in: graph)
        request.arguments += stackUses.map(\.use) + creations.map(\.value)
        request.needsController = true
        guard let plan = try? MovePlan(request), plan.fits(into: injected.type) else { return nil }
        (self.plan, self.sites) = (plan, sites)
        existing = (injected.type, injected.holder)
        let link = Names.firstFree(of: ["presenter", "presentingController"]) { name in
            !plan.move.nodes.contains { $0.spells(variable: name) }
                && !sites.contains { $0.run.parameters.contains { $0.name == name } }
        }
        names = Names(of: injected.type, holder: injected.holder.name, link: link, in: graph)
    }

    /// Whether a new method of that name would neither clash with a member nor be overridden.
    func isFree(methodName name: String) -> Bool {
        guard let type = existing?.type else { return true }
        let analysis = plan.request.analysis
        return ([type] + analysis.subclasses(of: type)).allSatisfy { analysis.members(named: name, of: $0).isEmpty }
            && !type.parts.contains { $0.spells(variable: name) }
    }
}

extension MoveRequest {
    init(of sites: [NavigationSite], in graph: MemberGraph) {
        let parameters = sites.flatMap(\.run.parameters)
        self.init(
            graph: graph, regions: sites.flatMap(\.run.statements), arguments: parameters.flatMap(\.uses),
            repeatedTypes: parameters.map(\.type))
        canOutliveController = true
    }
}
