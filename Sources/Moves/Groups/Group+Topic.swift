import Controllers
import Naming
import Syntax

extension Group {
    /// What most of its members are named after, such as `Search`, if that is more than the controller's name says.
    package var topic: String? {
        let mentions = members.flatMap { member in
            graph.topicWords(in: member.name).map { (word: $0, weight: member.kind == .storedProperty ? 3 : 2) }
        }
        let weights = Dictionary(mentions.map { ($0.word.singular ?? $0.word, $0.weight) }, uniquingKeysWith: +)
        return mentions.map(\.word).max { weights[$0.singular ?? $0] ?? 0 < weights[$1.singular ?? $1] ?? 0 }
    }

    /// The names for its type and for the controller's property, best first. One that holds all that there is to hold
    /// is named after the screen.
    package func names(endingIn role: String, isWhole: Bool) -> (types: [String], holders: [String]) {
        let (stem, topic) = (graph.controllerStem, topic ?? "")
        let specific = (type: stem + topic + role, holder: (topic + role).lowercasingFirst)
        let general = (type: (stem.isEmpty ? topic : stem) + role, holder: role.lowercasingFirst)
        let ordered = isWhole ? [general, specific] : [specific]
        return (
            ordered.map { $0.type == role ? "Main" + role : $0.type } + [stem + "Screen" + role],
            isWhole ? [general.holder, "screen" + role, specific.holder] : [specific.holder, "screen" + role]
        )
    }
}
