import Controllers
import Editing
import Naming
import Semantics
import Syntax

/// Gives the methods about one topic, such as menus or importing, and the state that only they use, a class of their own.
///
/// Before:
///
///     @objc func add() { showImportPicker() }
///     private func showImportPicker() { … }
///     private func showImportError(_ error: Error) { … }
///
/// After:
///
///     private lazy var importPresenter = FeedImportPresenter(controller: self)
///     @objc func add() { importPresenter.showImportPicker() }
enum ExtractHelper: Refactoring {
    static let id = "extract-helper"
    static let kind = "refactor.extract.helper"
    private static let title = "Extract helper"

    /// A small controller has no topic but its own.
    static func isListed(for controller: Controller) -> Bool { controller.codeLines >= 100 }

    static func actions(for request: ActionRequest, at site: Site) -> [Action] {
        guard site.isOnName, isListed(for: site.controller) else { return [] }
        return actions(titled: title, at: site) { () throws(Refusal) in
            let finder = TopicFinder(in: site.graph)
            let none = Refusal("No methods of `\(site.controller.name)` share a topic and need little of the rest.")
            var taken: Set<Member> = []
            return try finder.topics.prefix(6).firstResults(orThrow: none) { topic throws(Refusal) in
                guard topic.methods.count(where: taken.contains) * 2 < topic.methods.count else { throw none }
                let plan = try HelperExtraction(of: finder.group(for: topic), about: topic.name, name: request.name)
                taken.formUnion(topic.methods)
                return Proposal(variant: topic.name.lowercasingFirst, title: title, plan: plan)
            }
        }
    }
}
