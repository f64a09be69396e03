import Controllers
import Editing
import Moves
import Semantics
import Syntax

/// How a controller gets its actions, and where the services that it held come from now.
struct ActionSupply: Sendable {
    /// A service that the controller held, and so the maker of its actions is given.
    struct Held: Sendable {
        let holder: Member
        let type: String
        /// The initializer's parameter for it, and the statement that stores that.
        var injection: (parameter: Node, assignment: Node)?
    }

    let held: [Held]
    /// The initializer that takes the actions, and its calls. Without one, they are a property with a default.
    private(set) var initializer: Member?
    private(set) var calls: [Node] = []

    init(for services: [UsedService], in graph: MemberGraph) throws(Refusal) {
        let blockers = MemberBlockers(in: graph)
        let only = graph.onlyInitializer(taking: "actions")
        held = try services.compactMap(\.holder).map { holder throws(Refusal) in
            let outside = graph.outside.uses(of: holder)
            let declaration = holder.declaration
            guard let type = graph.speller.type(ofProperty: holder.node) else {
                throw Refusal(typeOf: holder.node, isNotEvidentIn: graph)
            }
            try Refusal.check(
                "`\(holder.name)`",
                [
                    "can change": !blockers.isPassable(holder),
                    "is used outside the controller": !outside.certain.isEmpty || outside.doubtful != nil
                        || graph.mayBeWitness(holder),
                    "has an attribute": !declaration.attributes.isEmpty,
                    "is not declared on its own": declaration.children(.patternBinding).count > 1
                        || declaration.parent?.kind != .memberBlock,
                    "has a comment": !declaration.leadingComments.allSatisfy { $0.text.contains("MARK") }
                        || declaration.endWithTrailingComments != declaration.range.upperBound,
                ],
                wayOut: "It would have to go.")
            guard holder.node.initialValue == nil else { return Held(holder: holder, type: type) }
            guard let only, let injection = Self.injection(of: holder, in: only, graph: graph) else {
                throw Refusal(
                    "`\(holder.name)` is not simply stored by the one initializer that makes every `\(graph.controller.name)`."
                )
            }
            return Held(holder: holder, type: type, injection: injection)
        }
        let found = graph.analysis.creations(of: graph.controller.type).compactMap { creation -> Node? in
            guard case .code(let call) = creation, call.calleeName == graph.controller.name else { return nil }
            return only?.accepts(call.arguments) == true && call.child(.trailingClosure) == nil ? call : nil
        }
        let isPlain =
            only != nil && !found.isEmpty && found.count == graph.analysis.creations(of: graph.controller.type).count
            && found.allSatisfy { graph.sharesModule(with: $0) || graph.snapshot.isInTest($0) }
            && !found.contains(where: \.hasInnerComment)
        if isPlain { (initializer, calls) = (only, found) }
        for service in held { try check(service, in: graph) }
    }

    /// The argument for a service at a call of the initializer, or nil if the call leaves it to the default.
    func argument(for service: Held, at call: Node) -> Node? {
        let matched = initializer?.declaration.parameters(matching: call.arguments) ?? []
        return zip(matched, call.arguments).first { $0.0 == service.injection?.parameter }?.1
    }

    /// A service is now made, or evaluated, at another time. Nothing may be able to tell.
    private func check(_ service: Held, in graph: MemberGraph) throws(Refusal) {
        let name = service.holder.name
        if let value = service.holder.node.initialValue ?? service.injection?.parameter.initialValue {
            let isQuiet =
                Singleton(at: value, in: graph.analysis)?.isTimeless(in: graph.analysis)
                ?? graph.model.effects(of: [value]).isTimeless
            let comesFirst =
                initializer != nil
                && graph.controller.type.members.prefix { $0 != service.holder }.allSatisfy(
                    graph.analysis.model.hasTimelessInitialValue)
            let isSelfContained = !graph.references(near: [value]).contains {
                value.contains($0.node) && ($0.isMember || $0.name == "self")
            }
            guard isQuiet || comesFirst || service.injection != nil, isSelfContained, value.isOneLineWithoutComments
            else {
                throw Refusal("`\(name)` would be made at another time than now, which its initializer may notice.")
            }
        }
        guard service.injection != nil else { return }
        guard initializer != nil else {
            throw Refusal("carve cannot see every place that gives the controller its `\(name)`.")
        }
        if let call = calls.first(where: { call in
            argument(for: service, at: call)?.subtree.contains { $0.kind == .call } == true
                && call.arguments.count { $0.subtree.contains { $0.kind == .call } } > 1
        }) {
            throw Refusal("At \(graph.snapshot.place(of: call)), the arguments would be evaluated in another order.")
        }
    }

    private static func injection(of holder: Member, in initializer: Member, graph: MemberGraph) -> (Node, Node)? {
        let stores = graph.uses(of: holder).map(\.reference.node).filter(\.isAssignmentTarget)
        guard stores.count == 1, let statement = stores[0].parent, statement.parent == initializer.declaration.body,
            statement.firstToken.startsLine, statement.leadingComments.isEmpty,
            statement.endWithTrailingComments == statement.range.upperBound,
            let value = statement.lastChild, value.previousSibling?.text == "=",
            let local = graph.analysis.model.local(readBy: value),
            let parameter = local.parent, parameter.kind == .parameter,
            graph.analysis.model.uses(ofLocal: local).count == 1,
            parameter.annotatedType?.text == holder.node.annotatedType?.text,
            let clause = parameter.parent,
            !clause.hasInnerComment
        else { return nil }
        return (parameter, statement)
    }
}
