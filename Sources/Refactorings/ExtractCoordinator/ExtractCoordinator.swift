import Controllers
import Syntax

/// Moves the statements that make, set up and show another screen to methods of a coordinator.
///
/// Before:
///
///     let detail = DetailViewController()
///     detail.project = project
///     navigationController?.pushViewController(detail, animated: true)
///
/// After:
///
///     coordinator.showDetail(project: project)
enum ExtractCoordinator: Refactoring {
    static let id = "extract-coordinator"
    static let kind = "refactor.extract.coordinator"

    static func actions(for request: ActionRequest, at site: Site) -> [Action] {
        let members = site.controller.type.members.filter { member in
            site.isOnName
                || (member.part == site.part
                    && member.declaration.range.overlaps(request.range.lowerBound..<request.range.upperBound + 1))
        }
        let calls = Navigation.all(in: members, analysis: site.analysis).filter { navigation in
            site.isOnName || request.isOn(navigation.member.nameRange)
                || navigation.call.base?.nameRange.map { name in
                    request.isOn(name)
                        || (request.range.contains(name.lowerBound)
                            && navigation.member.declaration.range.contains(request.range.lowerBound))
                } == true
        }
        guard !calls.isEmpty else { return [] }
        let title = site.isOnName ? "Extract navigation" : "Extract the navigation at line \(calls[0].call.lineNumber)"
        return [
            action(variant: site.isOnName ? "all" : "here", title: title, at: site) { () throws(Refusal) in
                try CoordinatorExtraction(calls, in: site.graph, name: request.name)
            }
        ]
    }
}
