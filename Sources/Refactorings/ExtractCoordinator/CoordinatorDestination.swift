import Controllers
import Editing
import Moves
import Semantics
import Syntax
import Workspace

/// The class that gets the methods: one that the app injects, one that the controller owns, or a new one.
struct CoordinatorDestination: Sendable {
    let plan: MovePlan
    let names: Names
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
        plan = try MovePlan(MoveRequest(of: sites, in: graph))
        let stem = graph.screenName
        names = try Names(
            for: plan, requested: name,
            suggestions: [stem + "Coordinator", stem + "Navigator", stem + "ScreenCoordinator"],
            holders: ["coordinator", "navigator", "screenCoordinator"], links: ["presenter", "presentingController"],
            hostSuffix: "Host")
    }

    private init?(_ owned: OwnedCoordinator, for sites: [NavigationSite], in graph: MemberGraph) {
        var request = MoveRequest(of: sites, in: graph)
        request.needsController = owned.linkType == graph.controllerType
        guard let plan = try? MovePlan(request), owned.isLinked(for: plan), plan.fits(into: owned.type),
            !sites.contains(where: { site in site.run.parameters.contains { $0.name == owned.link } })
        else { return nil }
        self.plan = plan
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
        self.plan = plan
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
