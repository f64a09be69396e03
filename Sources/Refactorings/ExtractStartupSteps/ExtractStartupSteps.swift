import Controllers
import Editing

/// Makes each independent job of a launch method a type, and runs them from one list in their old order.
///
/// Before:
///
///     UINavigationBar.appearance().tintColor = .red
///     setUpLogging()
///
/// After:
///
///     let startupSteps: [StartupStep] = [AppearanceStep(), LoggingStep()]
///     for step in startupSteps { step.run() }
enum ExtractStartupSteps: Refactoring {
    static let id = "extract-startup-steps"
    static let kind = "refactor.extract.startupSteps"
    static let roles: [Controller.Role] = [.appDelegate, .sceneDelegate]

    static func actions(for request: ActionRequest, at site: Site) -> [Action] {
        guard let launch = site.controller.launchMethod, site.isOnName || site.member(at: request) == launch,
            case let jobs = site.analysis.launchJobs(of: site.controller),
            jobs.count(where: { $0.topic != nil && $0.topic != "Window" }) > 1
        else { return [] }
        return [
            action(variant: "steps", title: "Extract startup steps", at: site) { () throws(Refusal) in
                try StepExtraction(of: StartupStep.longestRun(of: jobs, in: launch, graph: site.graph), in: site.graph)
            }
        ]
    }
}
