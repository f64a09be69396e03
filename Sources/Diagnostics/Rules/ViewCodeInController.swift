import Controllers
import Naming

/// A controller creates, styles or lays out views. The finding sits on the member that does most of it.
enum ViewCodeInController: Rule {
    static let code = "view-code-in-controller"
    static let summary = "A view controller creates, styles or lays out views."
    static let cure = "extract-view"

    static func violations(in subject: Subject) -> [Violation] {
        let shares = subject.responsibilities.viewCode
        guard let largest = shares.max(by: { $0.lines < $1.lines }) else { return [] }
        return [
            Violation(
                site: largest.member.node,
                message: "\(subject.name) has \(shares.lines.counting("line")) of view code in "
                    + "\(shares.count.counting("member")). Creation, styling and layout can go to a `UIView` subclass.",
                notes: shares.map(\.note), size: shares.lines, cure: cure)
        ]
    }
}
