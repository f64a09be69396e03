import Controllers
import Naming
import Workspace

/// A controller answers 8 or more delegate and data-source protocols.
enum TooManyDelegates: Rule {
    static let code = "too-many-delegates"
    static let summary = "A view controller answers too many delegate and data-source protocols."

    static func severity(in subject: Subject) -> Severity { .warning }

    static func violations(in subject: Subject) -> [Violation] {
        let threshold = subject.settings.tooManyDelegates
        guard subject.holds(subject.controller.type.declaration),
            let roles = subject.analysis.protocols(of: subject.controller, atLeast: threshold)
        else { return [] }
        return [
            Violation(
                site: subject.controller.type.declaration,
                message: "\(subject.name) answers \(roles.count.counting("delegate and data-source protocol")) "
                    + "(too many from \(threshold)): \(roles.map { "`\($0.name)`" }.joined(separator: ", ")).",
                notes: roles.map { role in
                    let size = "\(role.shares.count.counting("member")), \(role.lines.counting("line"))"
                    return (role.site, "`\(role.name)`: \(role.shares.isEmpty ? "no members" : size)")
                }, size: roles.count)
        ]
    }
}
