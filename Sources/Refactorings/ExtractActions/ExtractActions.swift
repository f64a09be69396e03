import Controllers
import Editing
import Syntax

/// Gives a controller closures in place of its services, so that a test needs none to build it.
///
/// Before:
///
///     init(store: Store) { … }
///     @objc func save() { store.add(name) }
///
/// After:
///
///     init(add: @escaping Action<String, Void>.Sync) { … }
///     @objc func save() { add(self, name) }
enum ExtractActions: Refactoring {
    static let id = "extract-actions"
    static let kind = "refactor.extract.actions"

    static func actions(for request: ActionRequest, at site: Site) -> [Action] {
        let chosen = site.members(chosenBy: request)
        let asked = site.isOnName ? site.controller.type.members : chosen
        guard asked.contains(where: { UsedService.mayBeUsed(by: $0, in: site.analysis) }) else { return [] }
        return [
            action(variant: "actions", title: "Extract actions", at: site) { () throws(Refusal) in
                try ActionsExtraction(in: site.graph, seeds: site.isOnName ? nil : chosen, name: request.name)
            }
        ]
    }
}
