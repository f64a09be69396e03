import Controllers

/// Every refactoring, easiest first.
package enum Registry {
    static let refactorings: [any Refactoring.Type] = [
        FixRetainCycle.self, ExtractPureFunction.self, MoveToModel.self, ExtractExtension.self, MoveNestedType.self,
        ExtractDataSource.self, ExtractDelegate.self, SplitComputation.self, ExtractView.self, ExtractCoordinator.self,
        ExtractNavigationClosure.self, ExtractNavigationSpec.self, InjectDependency.self, RegisterInContainer.self,
        ExtractViewModel.self, ExtractActions.self, ExtractStoryboardObject.self, ExtractChildController.self,
        ExtractClass.self, ExtractHelper.self, MoveToType.self, ExtractFunction.self, ExtractBuilder.self,
        ExtractStartupSteps.self, AdoptCoordinator.self, SlimController.self,
    ]

    package static let ids = refactorings.map { $0.id }

    /// The refactorings for which the user can name the members, and the one for which the destination too.
    package static let idsTakingMembers = [ExtractClass.id, ExtractHelper.id, MoveToType.id]
    package static let idTakingTarget = MoveToType.id

    /// The id of the one refactoring whose actions have this kind.
    package static func id(ofKind kind: String) -> String? {
        let found = refactorings.filter { $0.kind == kind || $0.kind.hasPrefix(kind + ".") }
        return found.count == 1 ? found[0].id : nil
    }

    /// The actions for a cursor or a selection, disabled ones too.
    package static func actions(for request: ActionRequest, in analysis: Analysis) -> [Action] {
        ActionFinder(in: analysis).actions(for: request)
    }
}
