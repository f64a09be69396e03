import Controllers
import Editing
import Semantics
import Syntax

extension Rewriter {
    /// Puts the call of a closure in the place of each event. It gives the controller's methods that those closures call,
    /// laid out, by the moved declaration whose place they take.
    mutating func raiseEvents() throws(Refusal) -> [Node: String] {
        var (methods, namesByWording) = ([Node: [String]](), [String: String]())
        var answers: Set<String> = []
        for event in plan.request.events {
            let (passage, isInline) = (event.passage, event.isInline(in: graph))
            let parameters = passage.function.parameters
            var arguments: [String] = []
            for parameter in parameters {
                let value = parameter.uses[0]
                guard !value.isVariableUse else {
                    arguments.append(parameter.name)
                    continue
                }
                arguments.append(try builder.take(value.range, near: value))
                for use in parameter.uses {
                    _ = try builder.take(use.range, near: use)
                    builder.replace(use, with: parameter.name)
                }
            }
            let isRepeated = plan.request.events.count { $0.passage.wording == passage.wording } > 1
            let known = passage.isPlain ? namesByWording[passage.wording] : nil
            let name =
                known
                ?? claimName(
                    among: ((isRepeated ? [event.effect].compactMap(\.self) : []) + event.names).map(\.closure) + [
                        "on" + passage.member.name.capitalizingFirst
                    ]
                ) {
                    !passage.member.node.spells(variable: $0)
                }
            let declaration = passage.member.declaration
            let wanted =
                event.names.filter { $0.closure == name }.map(\.method) + [
                    "handle" + String(name.trimmingPrefix("on")).capitalizingFirst
                ]
            let method = Names.firstFree(of: wanted) { graph.isFree(memberName: $0) && !answers.contains($0) }
            // A method is worth having if its name tells what happened.
            let isBlock = !isInline && !method.hasPrefix("did") && event.fitsBlock(in: graph)
            let isChained = isInline || (isBlock && passage.startsWithOnlySelf)
            let body = try take(
                passage, receiver: isChained ? "self?" : isBlock ? "self" : nil,
                at: isInline ? "" : isBlock ? "\t" : declaration.indentation + style.indentation)
            let binding = passage.outerSelves.first?.selfBinding
            let receiver =
                binding.map { $0.text + ($0.declaresWeakVariable ? "?." : ".") } ?? (graph.spellsSelf ? "self." : "")
            builder.replace(
                statements: event.statements, with: "\(receiver)\(name)(\(arguments.joined(separator: ", ")))")
            guard known == nil else { continue }
            if passage.isPlain { namesByWording[passage.wording] = name }
            var call = body
            if isBlock {
                call = (isChained ? "" : "\n\tguard \(graph.unwrapping("self")) else { return }") + "\n" + body
            } else if !isInline {
                answers.insert(method)
                let labels = parameters.map {
                    $0.type == "IndexPath" && $0.name == "indexPath"
                        ? "at" : $0.name == parameters[0].name && method.hasPrefix("did") ? "_" : $0.name
                }
                let list = zip(labels, parameters).map {
                    "\($0 == $1.name ? "" : $0 + " ")\($1.name): \(placingMovedTypes(in: $1.type, after: names.type + "."))"
                }
                let head =
                    argumentList(
                        list, after: (declaration.tree === graph.home.tree ? "private " : "") + "func " + method) + " {"
                methods[declaration, default: []].append(
                    [style.format(head, at: declaration.indentation), body, declaration.indentation + "}"].joined(
                        separator: "\n"))
                call =
                    "self?.\(method)(\(zip(labels, parameters).map { ($0 == "_" ? "" : $0 + ": ") + $1.name }.joined(separator: ", ")))"
            }
            givens.append(
                Dependency(
                    name: name, type: respelling("(\(passage.function.types.joined(separator: ", "))) -> Void"),
                    argument: Dependency.closure(holding: "weak", taking: parameters.map(\.name), body: call)))
        }
        return methods.mapValues { String($0.joined(separator: "\n\n").drop(while: \.isWhitespace)) }
    }
}
