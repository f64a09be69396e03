import Controllers
import Editing
import SourceText
import Syntax

/// Makes selected statements that work on one object a method in an extension of its type.
///
/// Before:
///
///     guard let url = URL(string: address) else { return }
///     webView.load(URLRequest(url: url))
///
/// After:
///
///     webView.load(address: address)
enum ExtractExtension: Refactoring {
    static let id = "extract-extension"
    static let kind = "refactor.extract.extension"

    static func actions(for request: ActionRequest, at site: Site) -> [Action] {
        let members = site.controller.type.members.filter { $0.part == site.part && $0.kind != .type }
        let loader = site.member(at: request).flatMap { member in
            BundleLoading.statements(in: member, analysis: site.analysis).map { (member: member, statements: $0) }
        }
        guard let (member, statements) = selectedStatements(in: request.range, among: members) ?? loader,
            statements[0].enclosingType == site.part
        else { return [] }
        if let loading = BundleLoading(statements, in: site.analysis) {
            return [
                action(variant: "bundle", title: "Extract the loading of JSON", at: site) { () throws(Refusal) in
                    try BundleExtraction(of: loading, in: member, graph: site.graph, name: request.name)
                }
            ]
        }
        guard let subject = Subject(of: statements, in: site.analysis) else { return [] }
        return [
            action(variant: "object", title: "Extract the work on `\(subject.name)`", at: site) { () throws(Refusal) in
                try ExtensionMethod(on: subject, in: member, graph: site.graph, name: request.name)
            }
        ]
    }
}
