/// What a method for a run of statements needs beside the run's own parameters.
package struct MethodShape: Sendable {
    /// How the method reaches the controller.
    package enum Controller: Sendable {
        /// Through the class's weak link.
        case linked
        /// As a last argument of that type.
        case passed(String)
        case unneeded
    }

    package var controller: Controller
    /// Whether its class is not on the main actor.
    package var needsIsolation: Bool
    /// What follows the holder's name in the call: `?` if it is optional.
    package var holderSuffix: String

    package init(controller: Controller = .linked, needsIsolation: Bool = false, holderSuffix: String = "") {
        (self.controller, self.needsIsolation, self.holderSuffix) = (controller, needsIsolation, holderSuffix)
    }
}
