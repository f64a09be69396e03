import Controllers
import Editing

/// Makes the setup of bar buttons a value, which is given the buttons' handlers.
///
/// Before:
///
///     navigationItem.rightBarButtonItem = UIBarButtonItem(barButtonSystemItem: .add, target: self, action: #selector(add))
///
/// After:
///
///     NavigationSpec.home(add: #selector(add)).apply(to: self)
enum ExtractNavigationSpec: Refactoring {
    static let id = "extract-navigation-spec"
    static let kind = "refactor.extract.navigationSpec"

    static func actions(for request: ActionRequest, at site: Site) -> [Action] {
        let members = site.isOnName ? site.controller.type.members : [site.member(at: request)].compactMap(\.self)
        let setups = members.flatMap { BarSetup.all(in: $0, analysis: site.analysis) }.sorted {
            $0.codeLines > $1.codeLines
        }
        guard !setups.isEmpty else { return [] }
        return [
            action(variant: "buttons", title: "Extract the bar buttons", at: site) { () throws(Refusal) in
                for setup in setups.dropLast() {
                    if let plan = try? SpecExtraction(of: setup, in: site.graph, name: request.name) { return plan }
                }
                return try SpecExtraction(of: setups[setups.count - 1], in: site.graph, name: request.name)
            }
        ]
    }
}
