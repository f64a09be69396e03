import Naming
import Semantics
import SourceText
import Syntax

/// Statements of a launch method that see to one thing.
package struct LaunchJob: Sendable {
    package fileprivate(set) var statements: [Node]
    /// The delegate's method that the one statement calls, if it does no more.
    package let helper: Member?
    /// What it is about, as a type would be named, if that shows.
    package fileprivate(set) var topic: String?
}

extension Analysis {
    /// The jobs of an app's or a scene's launch method, in their order.
    package func launchJobs(of delegate: Controller) -> [LaunchJob] {
        var jobs: [LaunchJob] = []
        for statement in delegate.launchMethod?.declaration.body.map({ Array($0.children) }) ?? []
        where statement.kind != .returnStatement {
            let helper = helper(calledBy: statement, of: delegate)
            let topic =
                helper.map { Self.topic(ofMethod: $0.name) } ?? Self.topic(of: statement)
                ?? topic(ofReceiverIn: statement, of: delegate)
            let locals = statement.subtree.compactMap(model.local(readBy:))
            if let owner = jobs.firstIndex(where: {
                $0.statements.contains { earlier in locals.contains(where: earlier.contains) }
            }) {
                // All that lies between a local and its use is one job.
                let joined = jobs[owner...].flatMap(\.statements) + [statement]
                let first = jobs[owner...].lazy.compactMap(\.topic).first
                jobs.replaceSubrange(
                    owner..., with: [LaunchJob(statements: joined, helper: nil, topic: first ?? topic)])
            } else if helper == nil, let last = jobs.last, last.helper == nil, last.topic == topic, topic != nil {
                jobs[jobs.count - 1].statements.append(statement)
            } else {
                jobs.append(LaunchJob(statements: [statement], helper: helper, topic: topic))
            }
        }
        return jobs
    }

    private func helper(calledBy statement: Node, of delegate: Controller) -> Member? {
        guard statement.kind == .call, statement.arguments.isEmpty, let name = statement.calleeName,
            [nil, "self"].contains(statement.asCall?.receiver?.text)
        else { return nil }
        let found = delegate.type.members(named: name).filter {
            $0.kind == .method && $0.declaration.parameters.isEmpty
        }
        return found.count == 1 ? found.first : nil
    }

    /// `Badges` for `badges.setUp()`, where that is a constant of the delegate.
    private func topic(ofReceiverIn statement: Node, of delegate: Controller) -> String? {
        guard statement.kind == .call, let receiver = statement.asCall?.receiver?.unwrapped,
            [nil, "self"].contains(receiver.base?.text),
            model.local(readBy: receiver) == nil, let name = receiver.name,
            delegate.type.members(named: name).contains(where: \.isConstant)
        else { return nil }
        return Self.topic(ofMethod: name)
    }

    private static func topic(ofMethod name: String) -> String {
        let verb = Vocabulary.setupVerbs.first {
            name.hasPrefix($0) && name.dropFirst($0.count).first?.isUppercase == true
        }
        let rest = name.dropFirst(verb?.count ?? 0)
        return rest.prefix(1).uppercased() + rest.dropFirst()
    }

    private static func topic(of statement: Node) -> String? {
        let names = statement.subtree.filter { [.identifier, .memberAccess].contains($0.kind) }.compactMap(\.name)
        if names.contains(where: { $0 == "appearance" || ($0.hasPrefix("UI") && $0.hasSuffix("Appearance")) }) {
            return "Appearance"
        }
        if names.contains(where: { Vocabulary.windowNames.contains($0) }) { return "Window" }
        let vague = Vocabulary.vagueTypes
        let subject = statement.subtree.first {
            $0.kind == .identifier && $0.text.isSpelledAsType && !vague.contains($0.text)
        }
        return subject?.name.map {
            $0.hasSystemPrefix ? String($0.dropFirst($0.prefix(while: \.isUppercase).count - 1)) : $0
        }
    }
}
