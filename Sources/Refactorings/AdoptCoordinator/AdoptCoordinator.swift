import Controllers
import Editing

/// Starts an app or a scene from a main coordinator, in place of its main storyboard.
///
/// After:
///
///     coordinator = MainCoordinator(navigationController: UINavigationController())
///     coordinator?.start()
///     window = UIWindow(frame: UIScreen.main.bounds)
///     window?.rootViewController = coordinator?.navigationController
enum AdoptCoordinator: Refactoring {
    static let id = "adopt-coordinator"
    static let kind = "refactor.rewrite.adoptCoordinator"
    static let roles: [Controller.Role] = [.appDelegate, .sceneDelegate]

    static func actions(for request: ActionRequest, at site: Site) -> [Action] {
        guard site.isOnName else { return [] }
        return [
            action(variant: "launch", title: "Move the launch", at: site) { () throws(Refusal) in
                try CoordinatorAdoption(from: MainStoryboard(of: site.graph), in: site.graph, name: request.name)
            }
        ]
    }
}
