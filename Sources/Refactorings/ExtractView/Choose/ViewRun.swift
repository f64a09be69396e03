import Controllers
import Editing
import Moves
import Naming
import Semantics
import Syntax

/// Statements of one block that become a method of the view. Others between them stay, before or after the call.
struct ViewRun: Measurable, Sendable {
    struct Parameter: Sendable {
        enum Argument: Sendable {
            case property(String)
            case local(String)
            case controller
        }

        let name: String
        let type: String
        let argument: Argument
        let uses: [Node]
        var hasLabel = true
    }

    let member: Member
    let statements: [ViewStatement]
    /// The statement that gives its place to the call.
    let anchor: Node
    /// If the whole method moves, its one call, which then passes the arguments.
    var call: Node?

    var nodes: [Node] { statements.map(\.node) }
    var loadsView: Bool { statements.contains(where: \.loadsView) }
    var relays: [Relay] { statements.flatMap(\.code.relays) }
    var codeLines: Int { nodes.codeLines }

    func contains(_ node: Node) -> Bool { statements.contain(node) }

    /// In the order in which the statements first read them, so lazy properties are made in the old order.
    func parameters(in analysis: Analysis) -> [Parameter] {
        let own = Set(nodes)
        let inputs = statements.flatMap(\.inputs).filter { !$0.declaration.isWithin(own) }
        var parameters: [Parameter] = []
        func freeName(_ candidates: [String]) -> String {
            Names.firstFree(of: candidates) { name in
                isPlainIdentifier(name) && !parameters.contains { $0.name == name }
                    && !inputs.contains { $0.name == name }
                    && !nodes.contains { $0.spells(variable: name) }
            }
        }
        for declaration in inputs.map(\.declaration).uniqued() {
            let same = inputs.filter { $0.declaration == declaration }
            guard let input = same.first, let type = try? input.type.get() else { continue }
            let uses = same.flatMap(\.uses)
            let isHidden =
                input.property != nil
                && (inputs.contains { $0.property == nil && $0.name == input.name }
                    || uses.contains { analysis.model.scopes(around: $0).declaration(of: input.name, at: $0) != nil })
            // A view that is only placed need not tie the new class to its library.
            let isAnyView =
                isPlainIdentifier(type) && !type.hasSystemPrefix && analysis.type(named: type, at: declaration) == nil
                && uses.allSatisfy(\.isOnlyPlaced) && uses.contains(where: analysis.isGivenAsView)
            // The old code stopped on nil too.
            let isForced =
                type.hasSuffix("!") && uses.allSatisfy { analysis.forcesValue($0) && $0.suffix?.kind != .forceUnwrap }
                && uses.contains { use in
                    nodes.contains { $0.contains(use) && Region([$0], in: analysis.model).isAlwaysEvaluated(use) }
                }
            parameters.append(
                Parameter(
                    name: isHidden || !isPlainIdentifier(input.name)
                        ? freeName(["own" + input.name.capitalizingFirst]) : input.name,
                    type: isAnyView ? "UIView" : isForced ? type.nonOptional : type,
                    argument: input.property == nil ? .local(input.name) : .property(input.name), uses: uses))
        }
        let delegations = statements.flatMap(\.code.delegations)
        for type in delegations.map(\.type).uniqued() {
            let uses = delegations.filter { $0.type == type }.map(\.use)
            let name = (type.hasSystemPrefix ? type.droppingSystemPrefix : type.lastNameComponent).lowercasingFirst
            parameters.append(Parameter(name: freeName([name]), type: type, argument: .controller, uses: uses))
        }
        return parameters
    }
}
