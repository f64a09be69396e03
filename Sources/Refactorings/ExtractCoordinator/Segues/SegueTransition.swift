import Controllers
import Editing
import Workspace
import XcodeFiles

/// What UIKit does for a plain segue, as code.
struct SegueTransition {
    private static let styles = [
        "modalPresentationStyle": [
            "fullScreen", "pageSheet", "formSheet", "currentContext", "overFullScreen", "overCurrentContext",
        ],
        "modalTransitionStyle": ["coverVertical", "flipHorizontal", "crossDissolve", "partialCurl"],
    ]
    private static let plainSettings = ["id", "identifier", "destination", "kind", "animates", "userLabel"]

    private enum Kind: String {
        case show, showDetail, push, presentation, modal
    }

    private let kind: Kind
    private let isAnimated: Bool
    /// The destination's properties that the segue sets, each with the name of its value.
    let settings: [(property: String, value: String)]

    /// Whether the transition hands the sender on.
    var takesSender: Bool { kind == .show || kind == .showDetail }

    /// The refusal's reason completes "the segue …".
    init(of segue: Segue, in snapshot: Snapshot) throws(Refusal) {
        let connection = segue.connection
        guard segue.isManual else { throw Refusal("a control or a cell of the storyboard starts too") }
        guard connection.attribute("customClass") == nil else { throw Refusal("has a class of its own") }
        guard !Self.hasAction(connection, in: segue.source.document, snapshot: snapshot) else {
            throw Refusal("has a segue action")
        }
        guard let kind = connection.attribute("kind").flatMap(Kind.init) else {
            throw Refusal("is of the kind `\(connection.attribute("kind") ?? "")`, and no plain push or presentation")
        }
        self.kind = kind
        isAnimated = connection.attribute("animates") != "NO"
        var settings: [(property: String, value: String)] = []
        for name in connection.settingNames where !Self.plainSettings.contains(name) {
            guard kind == .presentation || kind == .modal, let value = connection.attribute(name),
                Self.styles[name]?.contains(value) == true
            else { throw Refusal("has a `\(name)` that carve cannot write as code") }
            settings.append((name, value))
        }
        self.settings = settings
        guard isAnimated || !takesSender else { throw Refusal("shows without animation, which `show` cannot do") }
    }

    /// The call that goes to `screen`. `member` spells one of the controller's members.
    func call(showing screen: String, sender: String, member: (String) -> String) -> String {
        switch kind {
        case .show: "\(member("show"))(\(screen), sender: \(sender))"
        case .showDetail: "\(member("showDetailViewController"))(\(screen), sender: \(sender))"
        case .push: "\(member("navigationController"))?.pushViewController(\(screen), animated: \(isAnimated))"
        case .presentation, .modal: "\(member("present"))(\(screen), animated: \(isAnimated))"
        }
    }

    /// The source also answers the actions that make a container's children.
    private static func hasAction(
        _ segue: Connection, in document: InterfaceDocument, snapshot: Snapshot, depth: Int = 0
    ) -> Bool {
        guard segue.attribute("destinationCreationSelector") == nil, depth < 6 else { return true }
        guard let scene = snapshot.destination(of: segue, in: document) else { return false }
        return scene.controller.relationships.contains {
            hasAction($0, in: scene.document, snapshot: snapshot, depth: depth + 1)
        }
    }
}
