import Controllers
import Editing
import Semantics
import Syntax

/// A plain value of the controller that a moved method only reads, and so takes as a further parameter.
package struct PassedState: Sendable {
    package let name: String
    package let type: String
    package let uses: [Node]

    /// All the state that a method uses, if that is one or two such values and the method cannot change them.
    package static func all(readBy method: Member, in graph: MemberGraph) -> [PassedState] {
        let (use, code) = (graph.analysis.stateUse(of: method, in: graph.controller.type), PureCode(graph: graph))
        let properties = use.accesses.map(\.property).uniqued()
        guard (1...2).contains(properties.count), use.callees.isEmpty, use.ties.isEmpty, use.writes.isEmpty,
            method.hasResult, let body = method.declaration.body, code.actions(in: body).isEmpty
        else { return [] }
        let locals = Set(method.declaration.subtree.filter { $0.kind == .boundName }.compactMap(\.name))
        let labels = method.declaration.parameters.compactMap(\.label)
        let found = properties.compactMap { property -> PassedState? in
            let references = use.accesses.filter { $0.property == property }.map(\.reference)
            guard isPlainIdentifier(property.name), !locals.contains(property.name), !labels.contains(property.name),
                !references.contains(where: \.reachesWrapper), let first = references.first?.node,
                let type = graph.speller.parameterType(of: first),
                code.isPlain(type, at: first, allowsObjects: false), !type.nonOptional.hasSuffix("ViewModel")
            else { return nil }
            return PassedState(name: property.name, type: type, uses: references.map(\.node))
        }
        return found.count == properties.count ? found : []
    }

    /// The stored values that a method reads, but for `others`, if the caller could as well read each of them first.
    package static func all(readBy method: Member, besides others: [Member], in graph: MemberGraph) -> [PassedState] {
        let region = graph.region(method.declaration.asFunction?.statements ?? [])
        let references = graph.references(in: method).filter(\.usesSelf)
        let taken = Set(
            method.declaration.subtree.filter { $0.kind == .boundName }.compactMap(\.name)
                + method.declaration.parameters.compactMap(\.label))
        let properties = references.flatMap(\.members).uniqued().filter {
            $0.kind == .storedProperty && !others.contains($0)
        }
        let found = properties.compactMap { property -> PassedState? in
            let uses = references.filter { $0.members == [property] }
            guard isPlainIdentifier(property.name), !taken.contains(property.name), let first = uses.first?.node,
                let type = graph.speller.parameterType(of: first), !type.hasSuffix("!"),
                uses.allSatisfy({ use in
                    !use.reachesWrapper && use.selfBinding == nil && region.contains(use.node)
                        && !graph.model.isInEscapingClosure(use.node) && !graph.model.mayChange(valueAt: use.node)
                        && region.canEvaluateEarly(use.node)
                })
            else { return nil }
            return PassedState(name: property.name, type: type, uses: uses.map(\.node))
        }
        let hasVariadic = method.declaration.parameters.contains { $0.text.hasSuffix("...") }
        return found.count <= 3 && !hasVariadic ? found : []
    }

    /// Gives a method and each of its calls these further parameters.
    package static func pass(
        _ state: [PassedState], to method: Member, in graph: MemberGraph, into builder: inout EditBuilder
    ) {
        guard let clause = method.declaration.child(.parameterClause) else { return }
        builder.append(state.map { "\($0.name): \($0.type)" }, toListOf: clause)
        for value in state {
            for use in value.uses where use.kind != .boundName && use.text != value.name {
                builder.replace(use, with: value.name)
            }
        }
        for use in graph.uses(of: method).map(\.reference.node) {
            guard let call = use.enclosingCall else { continue }
            let owner = use.base.map { $0.text + "." } ?? ""
            builder.append(state.map { "\($0.name): \(owner)\($0.name)" }, toListOf: call)
        }
    }

    /// Refuses unless each call can name the values, after its other arguments.
    package static func check(_ state: [PassedState], isInReachOf calls: MethodCalls, in graph: MemberGraph)
        throws(Refusal)
    {
        for value in state {
            for use in calls.uses {
                let isInReach =
                    use.tree === value.uses[0].tree && graph.analysis.type(around: use) === graph.controller.type
                    && (use.base != nil
                        || !graph.analysis.model.hasLocal(named: value.name, at: use))
                    && use.suffix?.kind == .call && use.suffix?.child(.trailingClosure) == nil
                    && !calls.method.declaration.contains(use)
                guard isInReach else {
                    throw Refusal(
                        "`\(calls.method.fullName)` uses `\(value.name)` of the controller, which the call at \(graph.snapshot.place(of: use)) could not pass."
                    )
                }
            }
        }
    }
}
