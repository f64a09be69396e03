import Controllers
import Naming
import Workspace

/// A controller has 300 code lines or more, in its class and its extensions in all files.
enum MassiveController: Rule {
    static let code = "massive-controller"
    static let summary = "A view controller has too many code lines."

    static func severity(in subject: Subject) -> Severity { .warning }

    static func violations(in subject: Subject) -> [Violation] {
        guard subject.isMassive else { return [] }
        let jobs = subject.responsibilities
        let step = firstStep(for: jobs)
        let division = Responsibility.allCases.filter { jobs.lines(of: $0) > 0 }
            .map { "\($0.label) \(jobs.lines(of: $0))" }.joined(separator: ", ")
        let features = MemberGraph(of: subject.controller, in: subject.analysis).features.prefix(4).compactMap {
            feature in
            feature.topic.map { "\($0) \(feature.members.codeLines)" }
        }
        let largest = subject.controller.type.members.map { (member: $0, lines: $0.codeLines) }
            .sorted { $0.lines > $1.lines }.prefix(10)
        return [
            Violation(
                site: subject.controller.type.declaration,
                message: "\(subject.name) has \(jobs.codeLines.counting("code line")) "
                    + "(massive from \(subject.settings.massiveControllerLines)): \(division). "
                    + (features.isEmpty ? "" : "Features: \(features.joined(separator: ", ")). ")
                    + "Start by \(step.advice).",
                notes: largest.map { member, lines in
                    let job = jobs.responsibility(of: member)
                    let size = "`\(member.fullName)`: \(lines.counting("line"))"
                    return (member.node, job == .other ? size : "\(size) (\(job.label))")
                },
                size: jobs.codeLines, cure: step.cure)
        ]
    }

    /// The safest step that is worth taking.
    private static func firstStep(for jobs: Responsibilities) -> (advice: String, cure: String) {
        func matters(_ lines: Int) -> Bool { lines >= 50 || lines * 10 >= jobs.codeLines }
        if !jobs.dataSources.isEmpty { return ("extracting the data source", DataSourceInController.cure) }
        if let delegate = jobs.delegates.max(by: { $0.lines < $1.lines }), matters(delegate.lines) {
            return ("giving `\(delegate.name)` to an object of its own", DelegateInController.cure)
        }
        if matters(jobs.lines(of: .viewCode)) {
            return ("moving the view code to a `UIView` subclass", ViewCodeInController.cure)
        }
        if matters(jobs.lines(of: .navigation)) {
            return ("moving the navigation to a coordinator", NavigationInController.cure)
        }
        return ("moving state and logic that need no view to a view model", "extract-view-model")
    }
}
