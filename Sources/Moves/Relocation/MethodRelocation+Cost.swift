import Controllers
import Naming
import Semantics
import Syntax

extension MethodRelocation {
    /// The method should be about its new owner, and not about the screen.
    package var cost: Cost {
        let graph = relocation.graph
        var cost = relocation.cost(saving: methods.map(\.method).codeLines, atLeast: 3)
        cost.add("makes a global function", if: methods.contains { $0.receiver == nil })
        cost.add(
            "ties a model to a singleton",
            if: methods.flatMap(\.method.node.subtree).contains {
                Singleton(at: $0, in: graph.analysis)?.isOfTheSystem == false
            })
        guard let moved = methods.first, let type = moved.receiver?.type else { return cost }
        let named = relocation.plan.move.references.filter(\.name.isSpelledAsType)
        if type.declared == nil {
            let isLocalHelper = moved.calls.uses.count < 2 && graph.controller.codeLines >= Cost.massiveLines
            cost.add(
                "gives every `\(type.name)` the code of one screen",
                if: isLocalHelper || (type.isIsolated && isParticularToApp))
        } else if !graph.namesUserInterface(type.name) {
            cost.add(
                "gives a model user interface",
                if: named.contains {
                    $0.name != type.simpleName
                        && (graph.namesUserInterface($0.name) || $0.name.camelCaseWords.contains("View"))
                })
        }
        if let inverse = inverse(of: moved.method, on: type) {
            cost.add("leaves its inverse `\(inverse.fullName)` behind")
        }
        return cost
    }

    /// Whether the code has a text, or names something that is not the system's.
    private var isParticularToApp: Bool {
        let move = relocation.plan.move
        return move.nodes.flatMap(\.subtree).contains { $0.firstToken.kind == .string }
            || move.references.contains { !relocation.graph.model.declarations(of: $0.node).contains(where: \.isInSDK) }
    }

    /// The method that makes the type from this one's result.
    private func inverse(of method: Member, on type: ExtendedType) -> Member? {
        guard let result = method.declaration.annotatedType?.text, result != type.name else { return nil }
        return relocation.graph.controller.type.members.first { other in
            other.kind == .method && !relocation.plan.move.moves(other)
                && other.declaration.annotatedType?.text.nonOptional == type.name
                && other.declaration.parameters.map(\.annotatedType?.text) == [result]
        }
    }
}
