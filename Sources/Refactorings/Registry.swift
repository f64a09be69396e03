import Controllers

/// One way to take code out of a controller. It is a pure function of a snapshot.
protocol Refactoring: Sendable {
    static var id: String { get }
    /// The place in the menu's hierarchy.
    static var kind: String { get }

    static func actions(for request: ActionRequest, in analysis: Analysis) -> [Action]
}

/// Every refactoring, easiest first.
package enum Registry {
    private static let refactorings: [any Refactoring.Type] = [ExtractDataSource.self]

    package static let ids = refactorings.map { $0.id }

    /// The actions for a cursor or a selection, disabled ones too.
    package static func actions(for request: ActionRequest, in analysis: Analysis) -> [Action] {
        refactorings.flatMap { $0.actions(for: request, in: analysis) }
    }
}
