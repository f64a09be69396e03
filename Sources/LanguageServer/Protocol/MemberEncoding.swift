import Controllers
import Editing
import JSONRPC
import Moves
import Refactorings
import Semantics
import SourceText
import Syntax
import Workspace

/// The JSON of members and moves, which editors and the command line share.
extension JSON {
    package static func strings(_ values: [String]) -> JSON { .array(values.map(JSON.string)) }
}

extension Refusal.Obstacle {
    package var json: JSON {
        ["member": .string(member), "code": .string(code), "cause": .string(cause), "wayOut": .string(wayOut)]
    }
}

extension MemberList.Entry {
    package var json: JSON {
        [
            "name": .string(member.fullName), "kind": .string(member.kind.label), "lines": .integer(member.codeLines),
            "uses": .strings(uses.map(\.fullName)), "blockers": .array(obstacles.map(\.json)),
        ]
    }
}

extension Feature {
    package var json: JSON {
        ["name": .string(name), "lines": .integer(members.codeLines), "members": .strings(members.map(\.fullName))]
    }
}

extension Action {
    /// What it moves and how that is linked, or why it cannot.
    package var outcomeJSON: JSON {
        var json: JSON = [
            "title": .string(title), "recommended": .bool(isRecommended),
            "refusal": refusal.map { .string($0.reason) } ?? .null,
            "blockers": .array(refusal?.obstacles.map(\.json) ?? []),
        ]
        json["name"] = newName.map(JSON.string) ?? .null
        guard let move else { return json }
        json["moved"] = .strings(move.moved)
        json["forwarded"] = .strings(move.forwarded)
        json["values"] = .strings(move.values)
        json["links"] = .strings(move.links)
        json["opened"] = .strings(move.opened)
        return json
    }
}

extension Member.Kind {
    package var label: String {
        switch self {
        case .method: "method"
        case .storedProperty: "property"
        case .computedProperty: "computed property"
        case .initializer: "initializer"
        case .deinitializer: "deinitializer"
        case .type: "type"
        case .enumCase, .other: "other"
        }
    }
}
