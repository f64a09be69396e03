import Controllers
import Editing
import Semantics

/// What a controller is made of and what could be done about it, for those who only want to look.
extension ActionFinder {
    /// The steps that `slim-controller` would consider, each tried alone on the controller as it is, the largest first.
    package func nextSteps(for controller: Controller, while isWanted: () -> Bool = { true }) -> [Step] {
        let search = StepSearch(on: Draft(of: graph(of: controller)), finder: self)
        let steps = Stage.allCases.flatMap(search.candidates).compactMap { candidate in
            isWanted() ? try? search.attempt(candidate).get().step : nil
        }
        var titles: Set<String> = []
        return steps.filter { titles.insert($0.title).inserted }.sorted { $0.removedLines > $1.removedLines }
    }

    /// All that `slim-controller` would do. It is nil if that is nothing.
    package func plan(for controller: Controller) -> SlimPlan? {
        let name = controller.type.declaration.headerName
        let request = ActionRequest(
            file: analysis.snapshot.file(of: name), range: name.range, refactoring: SlimController.id)
        return try? actions(for: request).first?.plan()
    }

    /// Each pair of a controller's own members of which the first uses the second.
    package func uses(in controller: Controller) -> [(user: Member, used: Member)] {
        let graph = graph(of: controller)
        return controller.type.members.flatMap { user in
            graph.references(in: user).flatMap(\.members).uniqued().filter { $0 != user && controller.type.owns($0) }
                .map { (user, $0) }
        }
    }
}
