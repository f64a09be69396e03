import Controllers

/// Every refactoring, easiest first.
package enum Registry {
    private static let refactorings: [any Refactoring.Type] = [
        ExtractDataSource.self, ExtractDelegate.self, ExtractView.self, ExtractCoordinator.self,
    ]

    package static let ids = refactorings.map { $0.id }

    /// The actions for a cursor or a selection, disabled ones too.
    package static func actions(for request: ActionRequest, in analysis: Analysis) -> [Action] {
        guard let site = Site(of: request, in: analysis) else { return [] }
        return refactorings.filter { $0.id == request.refactoring ?? $0.id }.flatMap {
            $0.actions(for: request, at: site)
        }
    }
}
