import Controllers
import Editing
import Naming
import Semantics
import Syntax

/// Names a computation after what it gives.
struct ComputationNames {
    /// The best first.
    let candidates: [String]

    init(of computation: Computation, in method: Member, graph: MemberGraph) {
        let noun: String
        switch computation.ending {
        case .outputs:
            let names = computation.function.outputs.compactMap(\.local.name).filter { isPlainIdentifier("_" + $0) }
            noun =
                names.count == 1
                ? names[0]
                : names.count == 2 && names.joined().count <= 24
                    ? "\(names[0])And\(names[1].capitalizingFirst)" : Self.topic(of: method) + "Values"
        case .result:
            // `sorted(_ trails:)` reads on into its parameter.
            let object =
                method.name.hasSuffix("ed") && method.name.camelCaseWords.count == 1
                ? method.declaration.parameters.first?.name : nil
            noun = Self.question(of: method) + (object?.capitalizingFirst ?? "")
        case .decision(let decision):
            switch decision.kind {
            case .value(let target):
                let names = sequence(first: target, next: \.base).compactMap(\.name).filter {
                    $0 == target.name || !["self", "frame", "layer"].contains($0)
                }
                let owner = names.dropFirst().first.map {
                    $0.camelCaseWords.filter { !["Label", "Constraint", "View"].contains($0) }.joined()
                }
                noun =
                    if let owner, let last = names.first {
                        last.hasPrefix("is") && last.camelCaseWords.count > 1
                            ? "is" + owner.capitalizingFirst + last.dropFirst(2)
                            : last == "constant" ? owner : owner + last.capitalizingFirst
                    } else {
                        names.first ?? Self.topic(of: method)
                    }
            case .choice(let yes, _):
                let verb = yes.calleeName.flatMap {
                    yes.arguments.isEmpty || !$0.lowercased().contains("handler") && !$0.hasPrefix("completion")
                        ? $0 : nil
                }
                noun =
                    yes.text.contains(".allow")
                    ? "isAllowed" : "should" + (verb ?? Self.question(of: method)).capitalizingFirst
            }
        }
        let words = noun.camelCaseWords
        if words.first?.isVerb == true, words.count > 1 {
            candidates = [noun, graph.screenSpecific(noun), noun + "In" + graph.controllerStem]
        } else {
            let computed = "compute" + noun.capitalizingFirst
            // Every table asks the same questions, and a free function is seen by the whole module.
            let isCommon =
                words.count < 2
                || (noun == Self.question(of: method)
                    && method.declaration.parameters.first?.annotatedType?.text.hasSystemPrefix == true)
            candidates =
                (isCommon ? [] : [noun, computed]) + [
                    graph.screenSpecific(noun), graph.screenSpecific(computed),
                ]
        }
    }

    /// What a method asks: `heightForRow` for `tableView(_:heightForRowAt:)`.
    private static func question(of method: Member) -> String {
        let parameters = method.declaration.parameters
        guard parameters.count > 1, parameters[0].label == nil, let label = parameters[1].label,
            label.camelCaseWords.count > 1 || !label.isPreposition,
            parameters[0].name == method.name
                || parameters[0].annotatedType?.text.lowercased().hasSuffix(method.name.lowercased()) == true
        else { return method.name.droppingLastPreposition }
        return (label == "layout" ? parameters.last?.label ?? label : label).droppingLastPreposition
    }

    /// The method's name without its verb.
    private static func topic(of method: Member) -> String {
        let words = question(of: method).camelCaseWords
        return (words.count > 1 && words[0].isVerb ? words.dropFirst() : words[...]).joined().lowercasingFirst
    }
}
