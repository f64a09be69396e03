import Controllers
import Diagnostics
import Semantics
import Syntax
import Workspace

extension ActionFinder {
    private static let mostFeatures = 4

    /// The refactorings that a warning can advise, the cheapest to plan first.
    private static let advisable = [
        (ExtractDataSource.id, "extracting the data source"), (ExtractBuilder.id, "extracting the builders"),
        (ExtractCoordinator.id, "moving the navigation"), (ExtractClass.id, "extracting a class"),
        (ExtractView.id, "moving the view code"), (ExtractViewModel.id, "extracting a view model"),
        (ExtractDelegate.id, "moving a delegate"), (InjectDependency.id, "injecting a dependency"),
    ]
    /// Past this size, views and delegates take too long to plan for a warning.
    private static let mostLinesForAll = 800

    /// The features, and a step that is planned and recommended. It is nil if `mayPlan` stops the planning.
    package func advice(for controller: Controller, mayPlan: @escaping () -> Bool = { true }) -> Advice? {
        advice(for: controller, among: { actions(for: $0, mayPlan: mayPlan) })
    }

    /// The same for a caller that decides itself when to plan.
    package func advice(for controller: Controller, among find: (ActionRequest) -> [Action]?) -> Advice? {
        let name = controller.type.declaration.headerName
        var step: Advice.Step?
        for (id, phrase) in Self.advisable where step == nil {
            if controller.codeLines > Self.mostLinesForAll, [ExtractView.id, ExtractDelegate.id].contains(id) {
                continue
            }
            let request = ActionRequest(file: analysis.snapshot.file(of: name), range: name.range, refactoring: id)
            guard let actions = find(request) else { return nil }
            if actions.contains(where: \.isRecommended) { step = Advice.Step(cure: id, phrase: "\(phrase) (`\(id)`)") }
        }
        let features = features(of: controller).prefix(Self.mostFeatures).compactMap { feature in
            feature.topic.map { "\($0) \(feature.members.codeLines)" }
        }
        return Advice(features: features, step: step)
    }
}
