import Controllers
import Editing
import Foundation
import Moves
import Naming
import Semantics
import Syntax
import Workspace

/// Moves the methods of one delegate protocol, with what only they use, to a class of their own.
///
/// Before:
///
///     final class ReadViewController: UIViewController, WKNavigationDelegate {
///         override func loadView() { webView.navigationDelegate = self }
///         func webView(_ webView: WKWebView, didFinish navigation: WKNavigation!) { … }
///     }
///
/// After:
///
///     final class ReadViewController: UIViewController {
///         private let navigationHandler = ReadNavigationDelegate()
///         override func loadView() { webView.navigationDelegate = navigationHandler }
///     }
enum ExtractDelegate: Refactoring {
    static let id = "extract-delegate"
    static let kind = "refactor.extract.delegate"

    static func actions(for request: ActionRequest, at site: Site) -> [Action] {
        let (controller, part) = (site.controller, site.part)
        let entries = part.inheritedTypes.filter { request.isOn($0.range) }.compactMap(\.qualifiedName)
        let members = controller.type.members.filter { $0.part == part && request.isOn($0.nameRange) }
        guard site.isOnName || !entries.isEmpty || !members.isEmpty else { return [] }
        let groups = DelegateGroup.all(of: controller, in: site.analysis).filter { group in
            site.isOnName || entries.contains(where: group.allNames.contains) || members.contains(where: group.declares)
        }
        return groups.flatMap { group in
            // The menu and a slimming ask for the same group in different places.
            let key = [site.controller.type.symbol: group.name]
            if request.name == nil, let known = site.finder.delegateActions[key] { return known }
            let actions = actions(for: group, request: request, at: site)
            return request.name != nil || site.isInterrupted
                ? actions : site.finder.delegateActions.value(for: key) { actions }
        }
    }

    private static func actions(for group: DelegateGroup, request: ActionRequest, at site: Site) -> [Action] {
        let alone = action(variant: group.name, title: "Extract `\(group.name)`", at: site) { () throws(Refusal) in
            try Handoff(group.duty(in: site.graph), in: site.graph) { plan throws(Refusal) in
                try names(for: group, plan: plan, requested: request.name)
            }
        }
        return [withDataSource(group, name: request.name, at: site)].compactMap(\.self).filter(\.isRecommended) + [
            alone
        ]
    }

    /// A list's delegate and its data source work on the same rows, so they are often best as one object.
    private static func withDataSource(_ group: DelegateGroup, name: String?, at site: Site) -> Action? {
        let kinds = DataSourceKind.all(answeredBy: site.controller, in: site.analysis)
        guard let kind = kinds.first(where: { group.allNames.contains($0.viewClass + "Delegate") }) else { return nil }
        let title = "Extract `\(group.name)` and the data source"
        return action(variant: group.name + "+" + kind.protocolName, title: title, at: site) { () throws(Refusal) in
            let duty = Duty(kind, in: site.analysis).joined(with: try group.duty(in: site.graph))
            return try Handoff(duty, in: site.graph) { plan throws(Refusal) in
                try Names(forDataSource: plan, noun: kind.noun, requested: name, isOneOfSeveral: kinds.count > 1)
            }
        }
    }

    /// `UITextFieldDelegate` in `LoginViewController` gives `LoginTextFieldDelegate`.
    private static func names(for group: DelegateGroup, plan: MovePlan, requested: String?) throws(Refusal)
        -> Names
    {
        let stem = plan.request.graph.controllerStem
        let name = String(group.name.lastNameComponent.trimmingPrefix("_"))
        let isSystem = Requirements.system(name) != nil
        var subject = (isSystem && name != "WKUIDelegate" ? name.droppingSystemPrefix : name).replacingOccurrences(
            of: "Delegate", with: "")
        if name == "WKUIDelegate" { subject = "WebUI" }
        for noise in ["ViewController", "Controller", "FlowLayout"] where subject != noise {
            subject = subject.replacingOccurrences(of: noise, with: "")
        }
        if ["TableView", "CollectionView", "ScrollView", "PickerView", "MapView"].contains(subject) {
            subject.removeLast(4)
        }
        if subject.isEmpty { subject = "Event" }
        // An app's protocol is often named after its sender already, and `…Delegate` is its own name.
        let suffix = isSystem ? "Delegate" : "Handler"
        let prefixed = subject.hasPrefix(stem) ? subject : stem.joined(with: subject)
        let holder = subject.lowercasingFirst
        return try Names(
            for: plan, requested: requested,
            suggestions: [prefixed + suffix, prefixed + "Handler"]
                + prefixed.withoutLeadingWords.dropLast(subject.camelCaseWords.count).map { $0 + suffix },
            holders: [holder + suffix, holder + "Handler"], hostSuffix: isSystem ? "Owner" : "Delegate")
    }
}
