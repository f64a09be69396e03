import Controllers
import Moves
import Naming
import Semantics
import Syntax

/// What statements do to their object, as names for the method and for its file.
struct Purpose {
    /// The best first.
    let names: [String]
    let topic: String

    init(of subject: Subject, type: ExtendedType, labels: [String?], in member: Member, graph: MemberGraph) {
        let operations = subject.operations
        let screen = graph.controllerStem.isEmpty ? "Screen" : graph.controllerStem
        // A local in a property's closure is that property.
        let owner =
            member.isProperty && graph.analysis.model.local(readBy: subject.node) != nil ? member.name : subject.name
        let typeWords = Set(type.simpleName.camelCaseWords.map { $0.lowercased() } + ["view", "controller", "vc"])
        let own = owner.camelCaseWords.filter { !typeWords.contains($0.lowercased()) }.joined().drop {
            $0 == "_" || $0 == "$"
        }
        let roles = own.count > 2 ? [String(own).capitalizingFirst, screen + String(own).capitalizingFirst] : [screen]
        func count(where matches: (String) -> Bool) -> Int {
            operations.count { matches($0.text.prefix { $0 != "(" }.lowercased()) }
        }

        if operations.count == 1, let call = operations.first, let verb = call.calleeName,
            call.asCall?.receiver?.unwrapped == subject.node,
            verb.camelCaseWords.count == 1, !labels.isEmpty, call.arguments.map(\.label) != labels,
            labels.first??.isPreposition == false
        {
            names = [verb] + roles.map { verb + $0 }
            topic = verb == "load" ? "Loading" : verb.capitalizingFirst
        } else if count(where: { $0.contains("constraint") || $0.contains("anchor") }) * 2 > operations.count {
            (names, topic) = (roles.map { "apply\($0)Layout" }, "Layout")
        } else if count(where: { text in Vocabulary.stylingWords.contains { text.drop { $0 != "." }.contains($0) } })
            * 2
            > operations.count
        {
            (names, topic) = (roles.map { "apply\($0)Style" }, "Styling")
        } else if let verb = operations.first?.calleeName, verb.hasPrefix("add") || verb == "register",
            operations.allSatisfy({ $0.calleeName == verb })
        {
            let things = verb == "register" ? "Cells" : verb.dropFirst(3) + "s"
            (names, topic) = (roles.map { verb.camelCaseWords[0] + $0 + things }, "Configuration")
        } else if let change = Self.onlyChange(in: operations, of: subject) {
            (names, topic) = (([""] + roles.map { "For" + $0 }).map { "update" + change + $0 }, "Updates")
        } else {
            (names, topic) = (roles.map { "configureFor\($0)" }, "Configuration")
        }
    }

    /// The one property that all operations set: `ScrollEnabled` for `isScrollEnabled`, `Title` for `setTitle`.
    private static func onlyChange(in operations: [Node], of subject: Subject) -> String? {
        let changes = operations.map { operation -> String? in
            guard let access = operation.kind == .call ? operation.base : operation,
                access.base?.unwrapped.name == subject.name,
                let words = access.name?.camelCaseWords, operation.kind != .call || words.first == "set"
            else { return nil }
            return words.dropFirst(["is", "set"].contains(words.first) ? 1 : 0).joined().capitalizingFirst
        }
        return Set(changes).count == 1 && changes[0]?.isEmpty == false ? changes[0] : nil
    }
}
