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
                    && use.suffix?.child(.trailingClosure) == nil && !calls.method.declaration.contains(use)
                guard isInReach else {
                    throw Refusal(
                        "`\(calls.method.fullName)` uses `\(value.name)` of the controller, which the call at \(graph.snapshot.place(of: use)) could not pass."
                    )
                }
            }
        }
    }
}
