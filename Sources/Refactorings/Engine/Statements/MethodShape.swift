/// What a method for a run of statements needs beside the run's own parameters.
struct MethodShape: Sendable {
    /// How the method reaches the controller.
    enum Controller: Sendable {
        /// Through the class's weak link.
        case linked
        /// As a last argument of that type.
        case passed(String)
        case unneeded
    }

    var controller = Controller.linked
    /// Whether its class is not on the main actor.
    var needsIsolation = false
    /// What follows the holder's name in the call: `?` if it is optional.
    var holderSuffix = ""
}
