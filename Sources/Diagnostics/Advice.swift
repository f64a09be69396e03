/// What planning has found out about a massive controller. The rules cannot plan, so they are told.
package struct Advice: Sendable, Equatable {
    package struct Step: Sendable, Equatable {
        /// The refactoring's id.
        package let cure: String
        /// It completes "Start by …".
        package let phrase: String

        package init(cure: String, phrase: String) {
            (self.cure, self.phrase) = (cure, phrase)
        }
    }

    /// Such as "Search 64".
    package let features: [String]
    /// A step that is recommended, if there is one.
    package let step: Step?

    package init(features: [String], step: Step?) {
        (self.features, self.step) = (features, step)
    }
}
