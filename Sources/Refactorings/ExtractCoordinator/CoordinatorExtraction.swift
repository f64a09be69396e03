import Controllers
import Syntax
import Workspace

/// Gives navigation to a coordinator that the controller owns, so that no reference to it can be left unset.
struct CoordinatorExtraction: PlannedEdit {
    private let plan: ExtractionPlan
    private let names: Names
    private let sites: [NavigationSite]
    private let existing: OwnedCoordinator?

    var destination: String { names.type }
    var otherSources: [Node] { existing?.type.parts ?? [] }

    /// Takes every call that can move, and is refused only if none can.
    init(_ calls: [(member: Member, call: Node)], in graph: MemberGraph, name: String?) throws(Refusal) {
        var sites: [NavigationSite] = []
        var refusals: [Refusal] = []
        for (member, call) in calls where !sites.contains(where: { $0.run.contains(call) }) {
            do {
                let site = try NavigationSite(call: call, in: member, graph: graph)
                // One site's obstacle must not stop the others.
                _ = try ExtractionPlan(Self.extraction(of: [site], in: graph))
                guard
                    !sites.contains(where: { other in
                        other.run.range.overlaps(site.run.range) && other.call.tree === call.tree
                            && !other.run.statements.allSatisfy(site.run.contains)
                    })
                else { continue }
                sites = sites.filter { !site.run.contains($0.call) } + [site]
            } catch {
                refusals.append(error)
            }
        }
        if sites.isEmpty, let refusal = refusals.first { throw refusal }
        self.sites = sites
        if name == nil, let owned = OwnedCoordinator(of: graph) {
            var extraction = Self.extraction(of: sites, in: graph)
            extraction.needsController = owned.linkType == graph.controllerType
            if let plan = try? ExtractionPlan(extraction), owned.canTake(plan) {
                (self.plan, existing) = (plan, owned)
                names = Names(of: owned.type, holder: owned.holder.name, link: owned.link, in: graph)
                return
            }
        }
        existing = nil
        plan = try ExtractionPlan(Self.extraction(of: sites, in: graph))
        let stem = graph.controllerStem.isEmpty ? "Main" : graph.controllerStem
        names = try Names(
            for: plan, requested: name,
            suggestions: [stem + "Coordinator", stem + "Navigator", stem + "ScreenCoordinator"],
            holders: ["coordinator", "navigator", "screenCoordinator"], links: ["presenter", "presentingController"],
            hostSuffix: "Host")
    }

    private static func extraction(of sites: [NavigationSite], in graph: MemberGraph) -> Extraction {
        let parameters = sites.flatMap(\.run.parameters)
        return Extraction(
            graph: graph, fragments: sites.flatMap(\.run.statements), arguments: parameters.flatMap(\.uses),
            repeatedTypes: parameters.map(\.type), canOutliveController: true)
    }

    func edit() throws(Refusal) -> WorkspaceEdit {
        var rewriter = Rewriter(plan: plan, names: names)
        var methods: [(signature: String, text: String)] = []
        for site in sites {
            let moved = try rewriter.take(site.run)
            let enclosing =
                site.member.kind == .method && site.member.name != "tableView" && site.member.name != "collectionView"
                ? site.member.name : ""
            func method(named name: String) -> (signature: String, text: String) {
                rewriter.method(named: name, from: site.run, body: moved.body)
            }
            // The same navigation in two places is one method.
            let name = Names.firstFree(
                of: [site.name] + (enclosing.isEmpty ? [] : [site.name + "On" + enclosing.capitalizingFirst])
            ) { name in
                let candidate = method(named: name)
                return existing?.type.members(named: name).isEmpty != false
                    && !site.run.statements.contains { $0.spells(variable: name) }
                    && methods.allSatisfy { $0.signature != candidate.signature || $0.text == candidate.text }
            }
            if case let new = method(named: name), !methods.contains(where: { $0.text == new.text }) {
                methods.append(new)
            }
            rewriter.replace(site.run, withCallOf: name, arguments: moved.arguments)
        }
        guard let existing else {
            return try rewriter.finishClass(holding: methods.map(\.text), usedAt: sites.map(\.call))
        }
        return try rewriter.finish(
            adding: methods.map(\.text), to: existing.type, heldBy: existing.holder, usedAt: sites.map(\.call))
    }
}
