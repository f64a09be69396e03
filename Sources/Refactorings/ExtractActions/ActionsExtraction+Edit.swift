import Controllers
import Editing
import SourceText
import Syntax

/// Writes the function that makes the actions, and gives them to the controller.
extension ActionsExtraction {
    func edit() throws(Refusal) -> WorkspaceEdit {
        var builder = EditBuilder(for: graph.snapshot)
        for action in actions {
            action.rewriteCalls(
                through: actions.count == 1 ? property : "\(property).\(action.name)", in: graph, into: &builder)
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
        let file = NewFile(graph: graph, origins: origins)
        builder.add(imports: file.imports(for: factory), to: graph.home)
        let text = file.text(
            named: fileStem + ".swift", declarations: [TextStyle(of: graph.home.text).format(factory)],
            conditions: graph.controller.type.declaration.compilationConditions)
        builder.create(graph.home.path.parent.appending(fileStem + ".swift"), text: text, beside: graph.home.path)
        return try builder.finish()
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
            graph.isOnMainActor($0) && !graph.model.mayRunOnOtherThread($0)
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
        let isLazy = !graph.mayRace(actions.flatMap(\.calls).map(\.member))
        let declaration =
            supply.initializer == nil
            ? "\(isLazy ? "lazy " : "")var \(property) = \(destination)()"
            : "\(isPrivate ? "private " : "")let \(property): \(type)"
        let tuple = Self.tuple(of: actions.map { "\($0.name): \($0.type(in: namespace.name))" })
        var text = (actions.count == 1 ? "" : "typealias \(alias) = \(tuple)\n\n") + declaration
        // The alias would part the stored properties, so it opens the class.
        if actions.count > 1, followsOtherMembers, let block = graph.controller.type.declaration.child(.memberBlock) {
            let lines = TextStyle(of: graph.home.text).format("typealias \(alias) = \(tuple)").split(separator: "\n")
            builder.insert(statements: lines.map(String.init), atTopOf: block, separated: true)
            text = declaration
        }
        guard let first = supply.held.first?.holder.declaration else {
            return builder.insert(property: text, into: graph.controller.type)
        }
        builder.replace(statements: [first], with: text)
        for other in supply.held.dropFirst().map(\.holder.declaration) { builder.removeLine(of: other) }
    }

    /// Whether the property for the actions will not be the first member of the class.
    private var followsOtherMembers: Bool {
        if let first = supply.held.first { return first.holder.declaration.previousSibling != nil }
        return graph.controller.type.declaration.members.prefix { $0.kind != .method && $0.kind != .initializer }
            .contains { $0.kind == .storedProperty && !$0.isStatic }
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
