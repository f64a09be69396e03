import Controllers
import Editing
import Moves
import Semantics
import Syntax
import Workspace

/// Finds the model value that every call of a method passes, whole or by its properties.
enum ModelArgument {
    /// A cheap look, for whether the action is worth listing.
    static func mayExist(for method: Member, at site: Site) -> Bool {
        let (analysis, type) = (site.analysis, site.controller.type)
        if method.declaration.parameters.contains(where: {
            isModel($0.annotatedType.flatMap(analysis.inferType(written:))?.type)
        }) {
            return analysis.isStateless(method, in: type)
                || (method.hasResult
                    && (method.declaration.isFilePrivate || !PassedState.all(readBy: method, in: site.graph).isEmpty))
        }
        let calls = type.parts.flatMap { $0.tree.nodes(spelling: method.name) }.compactMap(\.enclosingCall)
        return analysis.isStateless(method, in: type)
            && calls.flatMap(\.arguments).contains {
                isModel(
                    $0.firstChild?.base.flatMap(analysis.inferType(of:))?.type
                        ?? elementOwner(of: $0.firstChild, in: site.graph))
            }
    }

    static func receiver(of calls: MethodCalls, in graph: MemberGraph) throws(Refusal) -> MovedMethod.Receiver {
        let method = calls.method
        guard let sites = calls.calls else {
            throw Refusal("`\(method.fullName)` is taken as a value, with no model to call it on.")
        }
        let parameters = method.declaration.parameters.filter { MovedMethod.canGiveUp($0, analysis: graph.analysis) }
        let found =
            parameters.lazy.compactMap { whole($0, at: sites, in: graph) }.first
            ?? parameters.lazy.compactMap { properties(startingWith: $0, among: parameters, at: sites, in: graph) }
            .first
        guard let found else {
            throw Refusal(
                "Not every call of `\(method.fullName)` passes one plain model value, or stored properties of one whose type is evident."
            )
        }
        return found
    }

    private static func isModel(_ type: NominalType?) -> Bool {
        guard let type, type.declaration.kind != .protocolDeclaration else { return false }
        return type.declaration.kind != .classDeclaration
            || type.externalBase.map(MemberGraph.isOfUserInterface) != true
    }

    private static func elementOwner(of access: Node?, in graph: MemberGraph) -> NominalType? {
        guard let access, access.kind == .memberAccess, let base = access.base,
            let type = graph.speller.type(of: base), !type.hasSuffix("?")
        else { return nil }
        return graph.analysis.type(named: type.nonOptional, at: access)
    }

    private static func argument(for parameter: Node, in call: Node) -> Node? {
        let matched = parameter.parent?.parent?.parameters(matching: call.arguments)
        return matched?.firstIndex(of: parameter).flatMap { call.arguments[$0].firstChild }
    }

    private static func whole(_ parameter: Node, at calls: [Node], in graph: MemberGraph) -> MovedMethod.Receiver? {
        guard let written = parameter.annotatedType,
            let type = ExtendedType(named: written.text, at: written, in: graph), isModel(type.declared)
        else { return nil }
        let values = calls.compactMap { call in
            argument(for: parameter, in: call).flatMap { MovedMethod.canLead($0, in: call) ? (call, $0) : nil }
        }
        return values.count == calls.count
            ? MovedMethod.Receiver(
                type: type, parameters: [(parameter, nil)], values: Dictionary(uniqueKeysWithValues: values)) : nil
    }

    private static func properties(
        startingWith first: Node, among parameters: [Node], at calls: [Node], in graph: MemberGraph
    ) -> MovedMethod.Receiver? {
        guard let sample = calls.first.flatMap({ argument(for: first, in: $0) }),
            let model = elementOwner(of: sample, in: graph),
            isModel(model), let type = ExtendedType(named: model.symbol.name, at: sample, in: graph)
        else { return nil }
        var values: [Node: Node] = [:]
        for call in calls {
            guard let access = argument(for: first, in: call), elementOwner(of: access, in: graph) === model,
                let value = access.base,
                MovedMethod.canLead(value, in: call)
            else { return nil }
            values[call] = value
        }
        let replaced = parameters.compactMap { parameter -> (parameter: Node, property: String?)? in
            let accesses = calls.map { argument(for: parameter, in: $0) }
            guard let name = accesses.first??.name,
                let property = graph.analysis.members(named: name, of: model).first(where: \.isProperty),
                zip(calls, accesses).allSatisfy({
                    $1?.kind == .memberAccess && $1?.name == name && $1?.base?.text == values[$0]?.text
                }),
                graph.speller.type(ofProperty: property.node) == parameter.annotatedType?.text,
                !property.declaration.isFilePrivate,
                readsTheSameLater(property, of: model, in: first, calls: calls, graph: graph)
            else { return nil }
            return (parameter, name)
        }
        return replaced.contains { $0.parameter == first }
            ? MovedMethod.Receiver(type: type, parameters: replaced, values: values) : nil
    }

    /// An argument is read once, at the call. An object's variable could change before the method reads it.
    private static func readsTheSameLater(
        _ property: Member, of model: NominalType, in parameter: Node, calls: [Node], graph: MemberGraph
    )
        -> Bool
    {
        guard property.kind == .storedProperty, !property.isLazy else { return false }
        guard !property.isConstant, model.declaration.kind == .classDeclaration else { return true }
        let body = parameter.parent?.parent?.body.map { [$0] } ?? []
        let between = graph.model.effects(of: body + calls.flatMap(\.arguments))
        return !between.mayWrite(property.node)
            && !body.flatMap(\.subtree).contains { $0.kind == .closure && graph.model.mayRunLater($0) }
    }
}
