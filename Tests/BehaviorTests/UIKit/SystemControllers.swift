import Foundation

@preconcurrency @MainActor
final class UIAlertAction {
    enum Style { case `default`, cancel, destructive }

    let title: String?
    let handler: ((UIAlertAction) -> Void)?

    init(title: String?, style: Style, handler: ((UIAlertAction) -> Void)? = nil) {
        self.title = title
        self.handler = handler
    }
}

@preconcurrency @MainActor
class UIAlertController: UIViewController {
    enum Style { case actionSheet, alert }

    var message: String?
    private(set) var actions: [UIAlertAction] = []

    convenience init(title: String?, message: String?, preferredStyle: Style) {
        self.init(nibName: nil, bundle: nil)
        self.title = title
        self.message = message
    }

    func addAction(_ action: UIAlertAction) { actions.append(action) }

    override var tracedProperties: [String?] {
        super.tracedProperties + [shown("message", message), shown("actions", actions.compactMap(\.title))]
    }
}

@preconcurrency @MainActor
class UIActivityViewController: UIViewController {
    private var activityItems: [Any] = []

    convenience init(activityItems: [Any], applicationActivities: [Any]?) {
        self.init(nibName: nil, bundle: nil)
        self.activityItems = activityItems
    }

    override var tracedProperties: [String?] { super.tracedProperties + [shown("items", activityItems)] }
}

@preconcurrency @MainActor
class SFSafariViewController: UIViewController {
    private var url: URL?

    convenience init(url: URL) {
        self.init(nibName: nil, bundle: nil)
        self.url = url
    }

    override var tracedProperties: [String?] { super.tracedProperties + [shown("url", url)] }
}

@preconcurrency @MainActor
final class UIPopoverPresentationController {
    var barButtonItem: UIBarButtonItem?
    weak var sourceView: UIView?

    var tracedSource: String? { barButtonItem?.tracedTitle ?? sourceView?.tracedClass }
}
