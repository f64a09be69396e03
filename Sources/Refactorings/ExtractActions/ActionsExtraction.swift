import Controllers
import SourceText
import Syntax

/// The plan for a controller's actions: which services go, and the function that makes their closures.
struct ActionsExtraction: PlannedEdit {
    /// More would be the services by another name.
    private static let mostActions = 10

    /// The function's name.
    let destination: String
    private let graph: MemberGraph
    private let actions: [ControllerAction]
    private let supply: ActionSupply
    private let namespace: SupportType
    /// The controller's property, and the alias for its type if it is a tuple.
    private let property: String
    private let alias: String
    private let fileStem: String
    private let services: [UsedService]

    var otherSources: [Node] { supply.calls + namespace.sources + services.flatMap { $0.type?.parts ?? [] } }

    /// `seeds` choose among the singletons. Every service that the controller holds has to go, or it could not be built without.
    init(in graph: MemberGraph, seeds: [Member]?, name: String?) throws(Refusal) {
        guard graph.subclasses.isEmpty, graph.genericArguments.isEmpty,
            !graph.controller.type.declaration.isFilePrivate,
            graph.controller.type.declaration.availability.isEmpty
        else {
            throw Refusal("`\(graph.controller.name)` is private, generic or not always available, or has subclasses.")
        }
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
        let stem = graph.controllerStem.isEmpty ? "Main" : graph.controllerStem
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

    // MARK: The edit

    func edit() throws(Refusal) -> WorkspaceEdit {
        var builder = EditBuilder(for: graph.snapshot)
        for action in actions {
            action.rewriteCalls(through: actions.count == 1 ? property : "\(property).\(action.name)", into: &builder)
        }
        declareProperty(into: &builder)
        if let initializer = supply.initializer?.declaration { try exchangeParameters(of: initializer, into: &builder) }
        namespace.write(
            """
            /// The closures that a controller is given in place of services. Each takes the controller first.
            enum \(namespace.name)<Input, Output> {
            \ttypealias Sync = (UIViewController, Input) -> Output
            \ttypealias Async = (UIViewController, Input, @escaping (Output) -> Void) -> Void
            }
            """, into: &builder)
        let origins = actions.flatMap(\.calls).map(\.node.tree.root).uniqued().map(graph.snapshot.file)
        let file = NewFile(home: graph.home, origins: origins, targets: graph.targets)
        builder.add(imports: file.imports(for: factory), to: graph.home)
        let text = file.text(
            named: fileStem + ".swift", declarations: [TextStyle(of: graph.home.text).format(factory)],
            conditions: graph.controller.type.declaration.compilationConditions)
        builder.create(graph.home.path.parent.appending(fileStem + ".swift"), text: text, beside: graph.home.path)
        return try builder.checkedEdit(in: graph, newGlobals: [destination])
    }

    private var type: String { actions.count == 1 ? actions[0].type(in: namespace.name) : alias }

    private var factory: String {
        let parameters = supply.held.map { service in
            let value = service.holder.node.initialValue ?? service.injection?.parameter.initialValue
            return "\(service.holder.name): \(service.type)" + (value.map { " = " + $0.text } ?? "")
        }
        let result = actions.count == 1 ? type : "\(graph.controllerType).\(alias)"
        let body = actions.count == 1 ? actions[0].closure : Self.tuple(of: actions.map { "\($0.name): \($0.closure)" })
        let isCalledOnMainActor = supply.calls.allSatisfy {
            graph.analysis.type(around: $0).map(graph.isIsolated) == true
        }
        // A controller's initializer may be called from anywhere in Swift 5 mode, and so must this be.
        let isolation = graph.isolation.map { (isCalledOnMainActor ? "" : "@preconcurrency ") + $0 + "\n" }.joined()
        return isolation + argumentList(parameters, after: "func \(destination)") + " -> \(result) {\n"
            + "\treturn \(body.replacing("\n", with: "\n\t"))\n}"
    }

    private static func tuple(of elements: [String]) -> String {
        "(\n\t\(elements.joined(separator: ",\n").replacing("\n", with: "\n\t"))\n)"
    }

    private func declareProperty(into builder: inout EditBuilder) {
        let isPrivate = actions.flatMap(\.calls).allSatisfy { $0.node.tree === graph.home.tree }
        let declaration =
            supply.initializer == nil
            ? "lazy var \(property) = \(destination)()"
            : "\(isPrivate ? "private " : "")let \(property): \(type)"
        let tuple = Self.tuple(of: actions.map { "\($0.name): \($0.type(in: namespace.name))" })
        let text = (actions.count == 1 ? "" : "typealias \(alias) = \(tuple)\n\n") + declaration
        guard let first = supply.held.first?.holder.declaration else {
            return builder.insert(property: text, into: graph.controller.type)
        }
        let opens =
            actions.count > 1 && first.previousSibling != nil && first.leadingComments.isEmpty
            && !first.tree.text.isBlank(line: first.lineNumber - 2)
        if opens { builder.insert("\n", at: first.tree.text.start(ofLine: first.lineNumber - 1), near: first) }
        builder.replace(statements: [first], with: text)
        for other in supply.held.dropFirst().map(\.holder.declaration) { builder.removeLine(of: other) }
    }

    private func exchangeParameters(of initializer: Node, into builder: inout EditBuilder) throws(Refusal) {
        let injections = supply.held.compactMap(\.injection)
        let parameter = "\(property): \(actions.count == 1 ? "@escaping " : "")\(type)"
        builder.exchange(injections.map(\.parameter), in: initializer.child(.parameterClause), for: parameter)
        if let first = injections.first {
            builder.replace(first.assignment, with: "self.\(property) = \(property)")
            for other in injections.dropFirst() { builder.removeLine(of: other.assignment) }
        } else {
            builder.insert(storing: property, in: initializer)
        }
        for call in supply.calls {
            let given = supply.held.compactMap { service in
                supply.argument(for: service, at: call).map { (service.holder.name, $0) }
            }
            let arguments = given.map { "\($0): \($1.firstChild?.text ?? "")" }.joined(separator: ", ")
            builder.exchange(given.map(\.1), in: call, for: "\(property): \(destination)(\(arguments))")
        }
    }
}
