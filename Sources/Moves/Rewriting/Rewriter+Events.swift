import Controllers
import Editing
import Semantics
import Syntax

extension Rewriter {
    /// Where the controller's answer to an event stands.
    private enum Answer {
        /// On the line that opens the closure.
        case inline
        /// In the closure, on lines of its own.
        case block
        case method(String)
    }

    /// Puts the call of a closure in the place of each event. It gives the controller's methods that those closures call,
    /// laid out, by the moved declaration whose place they take.
    mutating func raiseEvents() throws(Refusal) -> [Node: String] {
        var (methods, namesByWording) = ([Node: [String]](), [String: String]())
        var methodNames: Set<String> = []
        for event in plan.request.events {
            let (passage, declaration) = (event.passage, event.passage.member.declaration)
            let arguments = try takeArguments(of: passage)
            let known = passage.isPlain ? namesByWording[passage.wording] : nil
            let name = known ?? claimName(for: event)
            let call: String
            switch answer(to: event, named: name, besides: methodNames) {
            case .inline: call = try take(passage, receiver: "self?", at: "")
            case .block where passage.startsWithOnlySelf: call = "\n" + (try take(passage, receiver: "self?", at: "\t"))
            case .block:
                call =
                    "\n\tguard \(graph.unwrapping("self")) else { return }\n"
                    + (try take(passage, receiver: "self", at: "\t"))
            case .method(let method):
                let body = try take(passage, receiver: nil, at: declaration.indentation + style.indentation)
                let written = self.method(named: method, answering: event, body: body)
                call = written.call
                guard known == nil else { break }
                methodNames.insert(method)
                methods[declaration, default: []].append(written.declaration)
            }
            let binding = passage.outerSelves.first?.selfBinding
            let receiver =
                binding.map { $0.text + ($0.declaresWeakVariable ? "?." : ".") } ?? (graph.spellsSelf ? "self." : "")
            builder.replace(
                statements: event.statements, with: "\(receiver)\(name)(\(arguments.joined(separator: ", ")))")
            guard known == nil else { continue }
            if passage.isPlain { namesByWording[passage.wording] = name }
            givens.append(
                Dependency(
                    name: name, type: respelling("(\(passage.function.types.joined(separator: ", "))) -> Void"),
                    argument: Dependency.closure(
                        holding: "weak", taking: passage.function.parameters.map(\.name), body: call)))
        }
        return methods.mapValues { String($0.joined(separator: "\n\n").drop(while: \.isWhitespace)) }
    }

    /// What the new object passes. The statements get the parameters' names in place of it.
    private mutating func takeArguments(of passage: Passage) throws(Refusal) -> [String] {
        var arguments: [String] = []
        for parameter in passage.function.parameters {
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
        return arguments
    }

    private mutating func claimName(for event: Event) -> String {
        let (passage, member) = (event.passage, event.passage.member)
        let isRepeated = plan.request.events.count { $0.passage.wording == passage.wording } > 1
        let names = (isRepeated ? [event.effect].compactMap(\.self) : []) + event.names
        return claimName(among: names.map(\.closure) + ["on" + member.name.capitalizingFirst]) {
            !member.node.spells(variable: $0)
        }
    }

    private func answer(to event: Event, named name: String, besides taken: Set<String>) -> Answer {
        guard !event.isInline(in: graph) else { return .inline }
        func isFree(_ method: String) -> Bool { graph.isFree(memberName: method) && !taken.contains(method) }
        let own = event.names.first { $0.closure == name && isFree($0.method) }
        guard own?.isReport == true || !event.fitsBlock(in: graph) else { return .block }
        let deed = String(name.trimmingPrefix("on").trimmingPrefix("Handle")).capitalizingFirst
        return .method(own?.method ?? Names.firstFree(of: ["handle" + deed, "respondTo" + deed], isFree: isFree))
    }

    /// The controller's method for an answer, and its call in the closure.
    private func method(named name: String, answering event: Event, body: String) -> (declaration: String, call: String)
    {
        let (parameters, home) = (event.passage.function.parameters, event.passage.member.declaration)
        let isReport = event.names.contains { $0.method == name && $0.isReport }
        let labels = parameters.map {
            $0.type == "IndexPath" && $0.name == "indexPath"
                ? "at" : $0.name == parameters[0].name && isReport ? "_" : $0.name
        }
        let list = zip(labels, parameters).map {
            "\($0 == $1.name ? "" : $0 + " ")\($1.name): \(placingMovedTypes(in: $1.type, after: names.type + "."))"
        }
        let head = argumentList(list, after: (home.tree === graph.home.tree ? "private " : "") + "func " + name) + " {"
        let arguments = zip(labels, parameters).map { ($0 == "_" ? "" : $0 + ": ") + $1.name }
        return (
            [style.format(head, at: home.indentation), body, home.indentation + "}"].joined(separator: "\n"),
            "self?.\(name)(\(arguments.joined(separator: ", ")))"
        )
    }
}
