import Controllers
import Naming
import Workspace

/// A launch method sees to several unrelated things. The finding sits on its name.
enum MassiveAppDelegate: Rule {
    static let code = "massive-app-delegate"
    static let summary = "A launch method does several unrelated jobs."
    static let roles: [Controller.Role] = [.appDelegate, .sceneDelegate]

    static func severity(in subject: Subject) -> Severity { .warning }

    static func violations(in subject: Subject) -> [Violation] {
        var topics: Set<String> = ["Window"]
        let jobs = subject.analysis.launchJobs(of: subject.controller).filter { job in
            job.topic.map { topics.insert($0).inserted } == true
        }
        guard jobs.count >= subject.settings.massiveAppDelegateJobs, let method = subject.controller.launchMethod else {
            return []
        }
        return [
            Violation(
                site: method.node,
                message:
                    "\(subject.name) does \(jobs.count.counting("unrelated job")) at launch (massive from \(subject.settings.massiveAppDelegateJobs)). Each can be a step of its own.",
                notes: jobs.map { ($0.helper?.node ?? $0.statements[0], $0.topic ?? "") }, size: jobs.count,
                cure: "extract-startup-steps")
        ]
    }
}
