import Controllers
import Editing
import Moves

/// Extracts a class for a feature that holds no view, as `ExtractClass` does.
enum ExtractHelper: Refactoring {
    static let id = "extract-helper"
    static let kind = "refactor.extract.helper"
    static let buildsOnOthers = true
    private static let title = "Extract helper"

    static func actions(for request: ActionRequest, at site: Site) -> [Action] {
        guard request.members == nil else {
            return request.refactoring == nil ? [] : ExtractClass.actions(for: request, at: site)
        }
        guard site.isOnName, site.controller.hasFeatures else { return [] }
        return actions(titled: title, at: site) { () throws(Refusal) in
            let views = ViewContext(of: site.graph)
            let helpers = try ClassExtraction.ofFeatures(at: site, name: request.name).filter {
                !$0.move.plan.move.members.contains(where: views.isView)
            }
            guard !helpers.isEmpty else { throw Refusal("Each feature of `\(site.controller.name)` holds a view.") }
            return helpers.map { Proposal(variant: $0.variant, title: title, plan: $0) }
        }
    }
}
