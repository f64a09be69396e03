import Controllers
import Naming
import Workspace

/// A controller has 300 code lines or more, in its class and its extensions in all files.
enum MassiveController: Rule {
    static let code = "massive-controller"
    static let summary = "A view controller has too many code lines."

    static func severity(in subject: Subject) -> Severity { .warning }

    static func violations(in subject: Subject) -> [Violation] {
        guard subject.isMassive, subject.holds(subject.controller.type.declaration) else { return [] }
        let jobs = subject.responsibilities
        let advice = subject.advisor(subject.controller)
        let division = Responsibility.allCases.filter { jobs.lines(of: $0) > 0 }
            .map { "\($0.label) \(jobs.lines(of: $0))" }.joined(separator: ", ")
        let features = advice?.features ?? []
        let largest = subject.controller.type.members.map { (member: $0, lines: $0.codeLines) }
            .sorted { $0.lines > $1.lines }.prefix(10)
        return [
            Violation(
                site: subject.controller.type.declaration,
                message: "\(subject.name) has \(jobs.codeLines.counting("code line")) "
                    + "(massive from \(subject.settings.massiveControllerLines)): \(division)."
                    + (features.isEmpty ? "" : " Features: \(features.joined(separator: ", ")).")
                    + (advice?.step.map { " Start by \($0.phrase)." } ?? ""),
                notes: largest.map { member, lines in
                    let job = jobs.responsibility(of: member)
                    let size = "`\(member.fullName)`: \(lines.counting("line"))"
                    return (member.node, job == .other ? size : "\(size) (\(job.label))")
                },
                size: jobs.codeLines, cure: advice?.step?.cure)
        ]
    }
}
