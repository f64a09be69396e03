import Controllers
import Syntax
import Workspace

/// A closure with a strong `self`, or a method reference, is stored in something that the controller owns.
enum RetainCycleRule: Rule {
    static let code = "retain-cycle"
    static let summary = "A view controller keeps itself alive through a closure that it owns."

    static func severity(in subject: Subject) -> Severity { .warning }

    static func violations(in subject: Subject) -> [Violation] {
        subject.controller.type.members.filter { subject.holds($0.node) }.flatMap {
            subject.analysis.retainCycles(in: $0, of: subject.controller)
        }.map {
            cycle in
            let value =
                switch cycle.value.kind {
                case .closure: "This closure holds `self` strongly"
                case .selfExpression: "`assign(to:on:)` holds `self` strongly"
                default: "The reference to `\(cycle.references[0].name)` holds `self` strongly"
                }
            return Violation(
                site: cycle.site,
                message: "\(value) and is kept in `\(cycle.holder)`, so \(subject.name) is never released.",
                notes: [(cycle.member.node, "It is stored in `\(cycle.member.fullName)`")], size: 1,
                subject: "\(cycle.member.fullName) \(cycle.holder)", cure: "fix-retain-cycle")
        }
    }
}
