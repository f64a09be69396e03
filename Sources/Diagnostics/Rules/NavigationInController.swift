import Controllers
import Naming

/// A controller pushes, presents or shows others, or handles segues. The finding sits on the first member that does.
enum NavigationInController: Rule {
    static let code = "navigation-in-controller"
    static let summary = "A view controller decides which screen comes next."
    static let cure = "extract-coordinator"

    static func violations(in subject: Subject) -> [Violation] {
        let members = subject.responsibilities.navigation
        guard let first = members.first else { return [] }
        let places = members.reduce(0) { $0 + $1.places }
        return [
            Violation(
                site: first.member.node,
                message: "\(subject.name) navigates to other screens in \(places.counting("place")). "
                    + "A coordinator can decide what comes next.",
                notes: members.map { ($0.member.node, "`\($0.member.fullName)`: \($0.places.counting("place"))") },
                size: places, cure: cure)
        ]
    }
}
