import Controllers
import Naming

/// A controller has the members of a delegate protocol. There is one finding for each protocol.
enum DelegateInController: Rule {
    static let code = "delegate-in-controller"
    static let summary = "A view controller answers a delegate protocol itself."
    static let cure = "extract-delegate"

    static func violations(in subject: Subject) -> [Violation] {
        subject.responsibilities.delegates.map { role in
            let noun = role.shares.allSatisfy { $0.member.kind == .method } ? "method" : "member"
            return Violation(
                site: role.site,
                message: "\(subject.name) answers `\(role.name)` itself: \(role.shares.count.counting(noun)), "
                    + "\(role.lines.counting("line")). A delegate can be an object of its own.",
                notes: role.shares.map(\.note), size: role.lines, subject: role.name, cure: cure)
        }
    }
}
