import Controllers
import Editing
import Semantics
import Syntax

/// Moves the creation, styling and layout of views to a `UIView` subclass.
///
/// Before:
///
///     private let label = UILabel()
///
///     override func viewDidLoad() {
///         label.font = .boldSystemFont(ofSize: 17)
///         view.addSubview(label)
///     }
///
/// After:
///
///     private let contentView = GreetingView()
///
///     override func loadView() { … view = contentView }
///     override func viewDidLoad() { contentView.setUp() }
enum ExtractView: Refactoring {
    static let id = "extract-view"
    static let kind = "refactor.extract.view"

    static func actions(for request: ActionRequest, at site: Site) -> [Action] {
        let members = site.controller.type.members.filter { $0.part == site.part }
        let named = members.filter { request.isOn($0.nameRange) }
        if site.isOnName || !named.isEmpty {
            let viewCode = site.analysis.responsibilities(of: site.controller).viewCode.map(\.member)
            let addsSubviews = {
                site.controller.type.members.contains {
                    $0.kind != .type && $0.node.subtree.contains(where: \.addsSubviews)
                }
            }
            let stylesOutlets = site.controller.type.members.count { $0.isOutlet && $0.hasObservers } >= 3
            let isAboutViews =
                site.isOnName
                ? !viewCode.isEmpty || stylesOutlets || addsSubviews() : named.contains(where: viewCode.contains)
            guard isAboutViews else { return [] }
            return [
                action(variant: "all", title: "Extract view", at: site) { () throws(Refusal) in
                    try ViewExtraction.best(in: site.graph, selection: nil, name: request.name)
                }
            ]
        }
        guard let selection = selection(request.range, in: members, analysis: site.analysis),
            let first = selection.statements.first, let last = selection.statements.last
        else { return [] }
        let lastLine = last.tree.text.line(at: last.range.upperBound) + 1
        let lines = lastLine == first.lineNumber ? "line \(lastLine)" : "lines \(first.lineNumber)–\(lastLine)"
        return [
            action(variant: "selection", title: "Extract the view code at \(lines)", at: site) { () throws(Refusal) in
                try ViewExtraction.best(in: site.graph, selection: selection, name: request.name)
            }
        ]
    }

    /// The whole statements of one block that are selected, if they work on views.
    private static func selection(_ range: Range<Int>, in members: [Member], analysis: Analysis) -> ViewChooser.Scope? {
        guard let (member, statements) = selectedStatements(in: range, among: members), !member.isStatic else {
            return nil
        }

        return statements.contains { $0.worksOnViews(in: analysis) } ? (member, statements) : nil
    }
}
