import Controllers

/// What a step has to bring. The larger a controller, the more, or it would become a scatter of tiny types.
struct Worth {
    /// The Swift files that a step may change besides the controller's own.
    static let mostOtherFiles = 3

    /// The code lines that a step has to take if its own cost weighs a new type already.
    static let addition = 5

    /// The code lines that a new type has to take.
    let type: Int
    /// The same for a data source, which every reader expects.
    let duty: Int
    /// The same for a child controller, which a reader has to find first.
    let collaborator: Int
    /// The same for a function that joins a type or a file.
    let function: Int

    init(for controller: Controller) {
        let lines = controller.codeLines
        type = max(8, min(lines / 12, 12 + lines / 500))
        duty = max(8, type / 2)
        collaborator = max(20, type)
        function = max(5, lines / 120)
    }
}
