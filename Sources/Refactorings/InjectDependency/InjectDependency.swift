import Controllers
import Editing

/// Makes a singleton, or a service that the controller builds, something that it is given.
///
/// Before:
///
///     init(item: Item) { … }
///     func save() { Store.shared.add(item) }
///
/// After:
///
///     init(item: Item, store: Store = .shared) { … }
///     func save() { store.add(item) }
enum InjectDependency: Refactoring {
    static let id = "inject-dependency"
    static let kind = "refactor.rewrite.injectDependency"

    /// More would crowd the menu. The next ones are offered once these are done, and on their uses.
    private static let mostOnName = 3

    static func actions(for request: ActionRequest, at site: Site) -> [Action] {
        guard site.isOnName || Dependency.mayBe(at: request, in: site) else { return [] }
        let all = Dependency.all(of: site.controller, in: site.analysis)
        let chosen = site.isOnName ? Array(all.prefix(mostOnName)) : all.filter { $0.isAt(request) }
        return chosen.map { dependency in
            action(variant: dependency.typeName, title: "Inject `\(dependency.value.text)`", at: site) {
                () throws(Refusal) in
                try DependencyInjection(of: dependency, in: site.graph, name: request.name)
            }
        }
    }
}
