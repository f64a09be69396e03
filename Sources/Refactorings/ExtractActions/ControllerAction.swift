import Controllers
import Editing
import Naming
import Syntax

/// One closure that a controller is given, and the calls that it serves.
struct ControllerAction: Sendable {
    let name: String
    let calls: [ActionCall]

    private var model: ActionCall { calls[0] }

    func type(in namespace: String) -> String {
        let inputs = model.inputs
        let input =
            inputs.count == 1
            ? inputs[0].type
            : inputs.isEmpty ? "Void" : "(\(inputs.map { "\($0.name): \($0.type)" }.joined(separator: ", ")))"
        return "\(namespace)<\(input), \(model.output)>.\(model.completion == nil ? "Sync" : "Async")"
    }

    /// The closure that does what the controller did.
    var closure: String {
        let (inputs, taken) = (model.inputs, ["controller", "completion", model.callee.words.first ?? ""])
        let input = inputs.count == 1 && !taken.contains(inputs[0].name) ? inputs[0].name : "input"
        let parameters =
            [model.needsController ? "controller" : "_", inputs.isEmpty ? "_" : input]
            + (model.completion == nil ? [] : ["completion"])
        var arguments =
            inputs.map { labeled(inputs.count == 1 ? input : "\(input).\($0.name)", $0.label) } + model.fixedArguments
        if let (index, label) = model.controllerArgument { arguments.insert(labeled("controller", label), at: index) }
        if let (_, count, label) = model.completion {
            let values = "(" + (0..<count).map { "$\($0)" }.joined(separator: ", ") + ")"
            arguments.append(labeled(count == 1 ? "completion" : "{ completion(\(values)) }", label))
        }
        let body =
            switch model.form {
            case .read: model.callee
            case .write: "\(model.callee) = \(input)"
            case .call: "\(model.callee)(\(arguments.joined(separator: ", ")))"
            }
        let head = "{ \(parameters.joined(separator: ", ")) in"
        return head.count + body.count + name.count > 100 ? "\(head)\n\t\(body)\n}" : "\(head) \(body) }"
    }

    /// Rewrites the calls around their values, which other calls can be part of. `property` is how the controller names it.
    func rewriteCalls(through property: String, in graph: MemberGraph, into builder: inout EditBuilder) {
        for call in calls {
            let (node, isTuple) = (call.node, call.inputs.count != 1)
            let receiver =
                graph.model.isInEscapingClosure(node) || node.chainRoot.kind == .selfExpression
                ? call.controller + "." : ""
            var (start, pending) = (
                node.range.lowerBound, "\(receiver)\(property)(\(call.controller), \(isTuple ? "(" : "")"
            )
            for (index, input) in call.inputs.enumerated() {
                guard let first = input.value.first, let last = input.value.last else { continue }
                let separator =
                    index == 0 ? "" : first.parent?.firstToken.startsLine == true ? ",\n" + first.indentation : ", "
                builder.replace(
                    start..<first.range.lowerBound, near: node,
                    with: pending + separator + (isTuple ? input.name + ": " : ""))
                (start, pending) = (last.range.upperBound, "")
            }
            let end = call.completion?.closure.range ?? node.range.upperBound..<node.range.upperBound
            // A closure cannot trail in a condition.
            let trails = call.completion?.closure.parent?.kind != .argument || node.parent?.kind == .codeBlock
            pending += (isTuple ? ")" : "") + (trails ? ")" + (end.isEmpty ? "" : " ") : ", ")
            builder.replace(start..<end.lowerBound, near: node, with: pending)
            if end.upperBound < node.range.upperBound {
                builder.replace(end.upperBound..<node.range.upperBound, near: node, with: trails ? "" : ")")
            }
        }
    }

    private func labeled(_ value: String, _ label: String?) -> String { label.map { "\($0): \(value)" } ?? value }
}
