import Semantics

/// Members of a controller that state and calls connect, and that need little of the rest.
package struct Feature: Sendable {
    /// What it is about, in the app's words, such as `Search`. Nil if those do not tell.
    package let topic: String?
    /// In the order of the text.
    package let members: [Member]

    /// What to call it in a list.
    package var name: String { topic ?? members.max { $0.codeLines < $1.codeLines }?.name ?? "" }
}

extension Controller {
    package var hasFeatures: Bool { codeLines >= 100 }
}

extension MemberGraph {
    /// The features, which share no member, the most rewarding first. A small controller has no topic but its own.
    package var features: [Feature] {
        knownFeatures.value(for: true) {
            (controller.hasFeatures ? FeatureFinder(in: self).groups : []).map {
                Feature(topic: topic(of: $0), members: $0)
            }
        }
    }
}
