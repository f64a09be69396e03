import Controllers
import Naming
import Syntax

extension Group {
    /// What it is about, such as `Search`: the name of the feature that holds most of it, or else what its members say.
    package var topic: String? {
        let feature = graph.features.first { 2 * $0.members.filter(move.moves).codeLines > members.codeLines }
        return feature?.topic ?? graph.topic(of: members)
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
