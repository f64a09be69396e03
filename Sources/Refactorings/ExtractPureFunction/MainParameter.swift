import Controllers
import Editing
import Moves
import Naming
import Syntax

/// The parameter that a function is about, whose type it can extend.
struct MainParameter {
    private let calls: MethodCalls
    private let parameter: Node
    private let receiver: MovedMethod.Receiver

    /// It fails if a free function reads better, or is the only form that is sure to mean the same.
    init?(of calls: MethodCalls, in plan: MovePlan, isIsolated: Bool) {
        let (graph, declaration) = (plan.request.graph, calls.method.declaration)
        guard let parameter = declaration.parameters.first, MovedMethod.canGiveUp(parameter, analysis: graph.analysis),
            let written = parameter.annotatedType, !Vocabulary.plainTypes.contains(written.text),
            let type = ExtendedType(named: written.text, at: written, in: graph), !type.isController,
            type.hiddenName(among: graph.references(in: calls.method)) == nil,
            !plan.move.members.contains(where: { $0 != calls.method && type.isTaken($0.name, labels: nil) }),
            declaration.parameters.count(where: { $0.annotatedType?.text == written.text }) == 1,
            // A string, a date or a model should not learn to make views.
            type.isIsolated || !isIsolated, type.isIsolated || calls.method.hasResult,
            type.name != "IndexPath", !(type.isIsolated && declaration.hasModifier(.nonisolated)),
            type.declared.map({ graph.sharesModule(with: $0.declaration) || !$0.declaration.isFilePrivate }) != false,
            let sites = calls.calls
        else { return nil }
        var values: [Node: Node] = [:]
        for call in sites {
            guard let value = call.child(.argument)?.firstChild, MovedMethod.canLead(value, in: call) else {
                return nil
            }
            values[call] = value
        }
        self.calls = calls
        self.parameter = parameter
        receiver = MovedMethod.Receiver(type: type, parameters: [(parameter, nil)], values: values)
    }

    /// The method under the user's name or its own, unless the type has no room for that.
    func moved(named requested: String?) throws(Refusal) -> MovedMethod? {
        let labels = calls.method.declaration.parameters.dropFirst().map(\.label)
        func isFree(_ name: String) -> Bool {
            isPlainIdentifier(name) && !receiver.type.isTaken(name, labels: labels, except: calls.uses)
        }
        guard let suggestion = suggestions.first(where: isFree) else { return nil }
        if let requested {
            try MemberGraph.check(functionName: requested)
            guard isFree(requested) else {
                throw Refusal("The name `\(requested)` is taken in `\(receiver.type.name)`.")
            }
        }
        return MovedMethod(calls: calls, name: requested ?? suggestion, receiver: receiver)
    }

    /// The name takes over what the label said: `isValid(email:)` becomes `isValidEmail()`.
    private var suggestions: [String] {
        let name = calls.method.name.dropping(typeName: receiver.type.simpleName)
        let label = parameter.label ?? ""
        let noun = label.isPreposition || label.isEmpty ? parameter.name ?? "" : label
        let isSaid =
            label.isEmpty || label.camelCaseWords.first?.isPreposition == true || receiver.type.declared != nil
            || [receiver.type.name, calls.method.name].contains { $0.lowercased().contains(label.lowercased()) }
        return (isSaid ? [name] : []) + [name + noun.capitalizingFirst]
    }
}
