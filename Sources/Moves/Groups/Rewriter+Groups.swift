import Controllers
import Editing
import Naming
import SourceText
import Syntax

/// Writes the statements that cross between a controller and a group's object.
extension Rewriter {
    /// Makes each run a method of the new class, and gives those laid out. `names` are a run's candidates.
    package mutating func makeMethods(of runs: [Passage], naming names: (Passage) -> [String]) throws(Refusal)
        -> [String]
    {
        var methods: [String] = []
        for run in runs { methods.append(try makeMethod(of: run, named: claimName(among: names(run)))) }
        return methods
    }

    package mutating func makeMethod(of run: Passage, named name: String) throws(Refusal) -> String {
        let body = try builder.take(statements: run.statements, at: style.indentation + style.indentation)
        let receiver = (graph.spellsSelf ? "self." : "") + names.holder
        builder.replace(statements: run.statements, with: run.function.call(of: "\(receiver).\(name)"))
        let head = style.format(respelling(run.function.head(named: name)), at: style.indentation)
        return [head, body, style.indentation + "}"].joined(separator: "\n")
    }

    /// Puts a callback in the place of each passage. It gives the controller's methods that those call.
    package mutating func leave(_ leftovers: [Passage]) throws(Refusal) -> [String] {
        var (methods, namesByWording) = ([String](), [String: String]())
        for leftover in leftovers {
            let binding = leftover.outerSelves.first?.selfBinding
            let isPlain = leftover.isPlain
            let known = isPlain ? namesByWording[leftover.wording] : nil
            let name = known ?? claimName(among: leftover.callbackNames, isFree: graph.isFree(memberName:))
            let isInline = isPlain && leftover.fitsClosure
            let body = try take(leftover, receiver: isInline ? "self?" : nil, at: isInline ? "" : "\t")
            let parameters = leftover.function.parameters.map(\.name)
            let receiver = binding.map { $0.text + ($0.declaresWeakVariable ? "?." : ".") } ?? ""
            builder.replace(
                statements: leftover.statements, with: "\(receiver)\(name)(\(parameters.joined(separator: ", ")))")
            guard known == nil else { continue }
            namesByWording[leftover.wording] = name
            let call = isInline ? body : "self?.\(name)(\(parameters.map { "\($0): \($0)" }.joined(separator: ", ")))"
            givens.append(
                Dependency(
                    name: name, type: respelling("(\(leftover.function.types.joined(separator: ", "))) -> Void"),
                    argument:
                        Dependency.closure(holding: "weak", taking: parameters, body: call)
                ))
            if !isInline {
                methods.append(
                    [leftover.function.head(named: name, modifier: "private "), body, "}"].joined(separator: "\n"))
            }
        }
        return methods
    }

    /// The first of the names that nothing in the new class has or hides.
    package mutating func claimName(among candidates: [String], isFree: (String) -> Bool = { _ in true }) -> String {
        let taken = Set((move.members + move.values).map(\.name) + move.references.map(\.name) + claimedNames)
        let name = Names.firstFree(of: candidates.filter(isPlainIdentifier) + ["update"]) { name in
            !taken.contains(name) && name != names.link && !graph.controller.frameworkClass.hasMember(named: name)
                && graph.analysis.inheritedMembers(named: name, of: graph.controller.type).isEmpty && isFree(name)
        }
        claimedNames.append(name)
        return name
    }

    /// The text of the statements for a method or, with what each member then needs before it, for a closure.
    mutating func take(_ leftover: Passage, receiver: String?, at indentation: String) throws(Refusal) -> String {
        for use in leftover.outerSelves {
            if case .instance(let written) = use.receiver {
                builder.replace(written.withPostfixMarks, with: receiver ?? "self")
            } else if case .selfValue = use.target {
                builder.replace(use.node, with: "self")
            } else if let receiver {
                builder.insertFirst(receiver + ".", before: use.node)
            }
        }
        return try builder.take(statements: leftover.statements, at: indentation).replacing(
            "\r\n", with: "\n")
    }
}

extension Passage {
    /// What the statements do, or else when they run.
    fileprivate var callbackNames: [String] {
        let call = statements.count == 1 ? statements[0].calleeName : nil
        let subject = outerSelves.first { $0.isMember && $0.node.enclosingCall == nil }?.name.capitalizingFirst
        let assigned = statements.first?.firstChild.flatMap { $0.isAssignmentTarget ? $0.name : nil }
        let occasion = member.hasObservers ? member.name + "DidChange" : "on" + member.name.capitalizingFirst
        let alerts = references.contains { $0.name.contains("Alert") }
        let specific = call.flatMap { $0.camelCaseWords.count > 1 ? $0 : nil }
        return [
            specific, call.flatMap { verb in subject.map { verb + $0 } }, member.hasObservers ? occasion : nil,
            alerts ? "showAlert" : nil, subject.map { "update" + $0 }, assigned.map { "set" + $0.capitalizingFirst },
            occasion,
        ].compactMap(\.self)
    }
}
