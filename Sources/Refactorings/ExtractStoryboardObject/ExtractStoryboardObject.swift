import Controllers
import Editing
import Syntax

/// Moves actions, or the code that shows the model, to a custom object of the controller's scene or xib.
///
/// Before:
///
///     @IBOutlet private weak var nameField: UITextField!
///     @IBAction func save() { … }
///
/// After:
///
///     @IBOutlet private var interactor: ProfileInteractor!
enum ExtractStoryboardObject: Refactoring {
    static let id = "extract-storyboard-object"
    static let kind = "refactor.extract.storyboardObject"

    static func actions(for request: ActionRequest, at site: Site) -> [Action] {
        let (members, chosen) = (site.controller.type.members, site.members(chosenBy: request))
        let isConnected = members.contains { $0.isAction || $0.isOutlet }
        guard isConnected, site.isOnName || chosen.contains(where: { $0.kind == .method && !$0.isOverride }) else {
            return []
        }
        guard
            site.isOnName || chosen.contains(where: { $0.isAction || SceneObjectFinder.showsModel($0, in: site.graph) })
        else { return [] }
        return actions(titled: "Extract a storyboard object", at: site) { () throws(Refusal) in
            let finder = try SceneObjectFinder(in: site.graph)
            let candidates = site.isOnName ? finder.candidates : [try finder.candidate(around: chosen)]
            let none =
                members.lazy.filter(\.isAction).compactMap(finder.obstacle(toAction:)).first
                ?? Refusal("`\(site.controller.name)` has no action, and no method that only shows its model.")
            return try candidates.firstResults(orThrow: none) { candidate throws(Refusal) in
                let role = candidate.role.rawValue.lowercased()
                return Proposal(
                    variant: candidate.isWhole ? role : (candidate.group.topic?.lowercased() ?? "other") + "-" + role,
                    title: "Extract \(role)",
                    plan: try SceneObjectExtraction(
                        of: candidate, in: finder.scene, isChosen: !site.isOnName, name: request.name))
            }
        }
    }
}
