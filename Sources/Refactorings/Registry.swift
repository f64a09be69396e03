import Controllers

/// Every refactoring, easiest first.
package enum Registry {
    static let refactorings: [any Refactoring.Type] = [
        FixRetainCycle.self, ExtractPureFunction.self, MoveToModel.self, ExtractExtension.self, MoveNestedType.self,
        ExtractDataSource.self, ExtractDelegate.self, SplitComputation.self, ExtractView.self, ExtractCoordinator.self,
        ExtractNavigationClosure.self, ExtractNavigationSpec.self, InjectDependency.self, RegisterInContainer.self,
        ExtractViewModel.self, ExtractActions.self, ExtractStoryboardObject.self, ExtractChildController.self,
        ExtractStartupSteps.self, AdoptCoordinator.self,
    ]

    package static let ids = refactorings.map { $0.id }

    /// The actions for a cursor or a selection, disabled ones too.
    package static func actions(for request: ActionRequest, in analysis: Analysis) -> [Action] {
        ActionFinder(in: analysis).actions(for: request)
    }
}
