import Controllers
import Editing
import Moves
import Naming
import Semantics
import Syntax

/// The plan for a controller's actions: which services go, and the function that makes their closures.
struct ActionsExtraction: PlannedEdit {
    /// More would be the services by another name.
    private static let mostActions = 10

    /// The function's name.
    let destination: String
    let graph: MemberGraph
    let actions: [ControllerAction]
    let supply: ActionSupply
    let namespace: SupportType
    /// The controller's property, and the alias for its type if it is a tuple.
    let property: String
    let alias: String
    let fileStem: String
    private let services: [UsedService]

    var otherSources: [Node] { supply.calls + namespace.sources + services.flatMap { $0.type?.parts ?? [] } }

    var cost: Cost { Cost("adds a pattern for one screen", if: namespace.existing == nil) }

    /// `seeds` choose among the singletons. Every service that the controller holds has to go, or it could not be built without.
    init(in graph: MemberGraph, seeds: [Member]?, name: String?) throws(Refusal) {
        let declaration = graph.controller.type.declaration
        try Refusal.check(
            "`\(graph.controller.name)`",
            [
                "has subclasses": !graph.subclasses.isEmpty, "is generic": !graph.genericArguments.isEmpty,
                "is private": declaration.isFilePrivate, "is not always available": !declaration.availability.isEmpty,
            ])
        let (services, calls) = try Self.services(in: graph, seeds: seeds)
        let handlers = graph.controller.type.members.filter { $0.isHandler && seeds?.contains($0) != false }
        let presentations = handlers.flatMap { member in
            member.node.subtree.compactMap {
                $0.kind == .call ? ActionCall(presenting: $0, in: member, graph: graph) : nil
            }
        }
        let all = calls + presentations
        var taken: Set<String> = []
        actions = all.map(\.key).uniqued().map { key in
            let own = all.filter { $0.key == key }
            let name = Names.firstFree(of: own[0].names.filter(isPlainIdentifier)) { !taken.contains($0) }
            taken.insert(name)
            return ControllerAction(name: name, calls: own)
        }
        guard actions.count <= Self.mostActions else {
            throw Refusal("`\(graph.controller.name)` would need \(actions.count) actions. Extract a view model first.")
        }
        supply = try ActionSupply(for: services, in: graph)
        (self.graph, self.services) = (graph, services)
        namespace = SupportType(named: ["Action", "ControllerAction", "ScreenAction"], in: graph) { type in
            type.declaration.child(.genericParameterClause)?.children.count { _ in true } == 2
                && ["Sync", "Async"].allSatisfy {
                    type.members(named: $0).first?.declaration.type?.text.hasPrefix("(UIViewController, ") == true
                }
        }
        guard graph.nestedType(named: namespace.name) == nil else {
            throw Refusal("`\(graph.controller.name)` has a type of its own that is named `\(namespace.name)`.")
        }
        let single = actions.count == 1 ? actions[0].name : nil
        property = try Names.propertyName(
            requested: nil, suggestions: single.map { [$0 + "Action"] } ?? ["actions", "serviceActions"], in: graph)
        alias = Names.firstFree(of: ["Actions", "ServiceActions"]) { graph.isFree(memberName: $0) }
        let stem = graph.screenName
        fileStem = Names.firstFree(of: [stem + "Actions", graph.controller.name + "Actions"]) {
            graph.conflict(withFileName: $0 + ".swift") == nil
        }
        let isFree = { graph.snapshot.nodes(spelling: $0, near: graph.home).isEmpty }
        if let name, !isPlainIdentifier(name) || !isFree(name) {
            throw Refusal("`\(name)` is taken, or is not a name that a Swift function can have.")
        }
        destination =
            name
            ?? Names.firstFree(
                of: ["make" + (single == nil ? fileStem : stem + "Action")], isFree: isFree)
        let written =
            actions.map { $0.type(in: "") } + supply.held.map(\.type) + services.map(\.name)
            + supply.held.compactMap { $0.holder.node.initialValue?.text }
        if let hidden = written.flatMap(\.words).first(where: { word in
            graph.snapshot.type(named: word, at: graph.controller.type.declaration)?.node.isFilePrivate == true
                || graph.nestedType(named: word) != nil
        }) {
            throw Refusal("`\(hidden)` is private or nested in the controller, and the actions would name it outside.")
        }
    }

    func newName(in graph: MemberGraph) -> String? { destination }

    /// The services that can go whole, and their calls.
    private static func services(in graph: MemberGraph, seeds: [Member]?) throws(Refusal) -> (
        [UsedService], [ActionCall]
    ) {
        var (services, calls, refusal) = ([UsedService](), [ActionCall](), Refusal?.none)
        let all = UsedService.all(in: graph)
        for service in all
        where service.holder != nil
            || seeds.map({ seeds in service.uses.contains { seeds.contains($0.member) } }) != false
        {
            do throws(Refusal) {
                let own = try service.uses.filter { service.holder == nil || !$0.node.isAssignmentTarget }.map {
                    use throws(Refusal) in
                    try ActionCall(at: use.node, of: service, in: use.member, graph: graph)
                }
                guard service.holder != nil || own.contains(where: { $0.form != .read }) else {
                    throw Refusal(
                        "`\(service.name)` is only read, so there is nothing to do for an action. Inject it instead.")
                }
                calls += own
                guard !service.uses.allSatisfy(\.node.isAssignmentTarget) else {
                    throw Refusal("`\(service.name)` is only kept alive by the controller, which no closure would do.")
                }
                services.append(service)
            } catch {
                guard service.holder == nil else { throw error }
                refusal = refusal ?? error
            }
        }
        guard !calls.isEmpty else { throw refusal ?? Refusal("`\(graph.controller.name)` uses no service of the app.") }
        return (services, calls)
    }
}
