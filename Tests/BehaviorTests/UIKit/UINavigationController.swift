import Foundation

@preconcurrency @MainActor
class UINavigationController: UIViewController {
    let navigationBar = UINavigationBar()

    convenience init(rootViewController: UIViewController) {
        self.init(nibName: nil, bundle: nil)
        addChild(rootViewController)
    }

    var topViewController: UIViewController? { children.last }
    override var appearingChildren: [UIViewController] { children.suffix(1) }

    var viewControllers: [UIViewController] {
        get { children }
        set {
            for child in children { child.removeFromParent() }
            for child in newValue { addChild(child) }
        }
    }

    func setViewControllers(_ controllers: [UIViewController], animated: Bool) { viewControllers = controllers }

    func pushViewController(_ controller: UIViewController, animated: Bool) {
        precondition(!children.contains(controller), "\(type(of: controller)) is pushed twice")
        trace("push \(type(of: controller))\(animated ? ", animated" : "")")
        addChild(controller)
    }

    @discardableResult func popViewController(animated: Bool) -> UIViewController? {
        guard children.count > 1, let top = children.last else { return nil }
        trace("pop \(type(of: top))\(animated ? ", animated" : "")")
        top.removeFromParent()
        return top
    }

    @discardableResult func popToRootViewController(animated: Bool) -> [UIViewController]? {
        children.compactMap { _ in popViewController(animated: animated) }.reversed()
    }

    override var tracedProperties: [String?] {
        super.tracedProperties + [shown("largeTitles", if: navigationBar.prefersLargeTitles)]
    }
}

@preconcurrency @MainActor
final class UINavigationBar: UIView {
    private static let proxy = UINavigationBar()

    var prefersLargeTitles = false

    static func appearance() -> UINavigationBar { proxy }
}

@preconcurrency @MainActor
final class UINavigationItem {
    var title: String?
    var titleView: UIView?
    var searchController: UISearchController?
    var leftBarButtonItems: [UIBarButtonItem]?
    var rightBarButtonItems: [UIBarButtonItem]?

    var leftBarButtonItem: UIBarButtonItem? {
        get { leftBarButtonItems?.first }
        set { leftBarButtonItems = newValue.map { [$0] } }
    }

    var rightBarButtonItem: UIBarButtonItem? {
        get { rightBarButtonItems?.first }
        set { rightBarButtonItems = newValue.map { [$0] } }
    }
}

@preconcurrency @MainActor
class UIBarButtonItem: NSObject {
    enum Style { case plain, done }
    enum SystemItem { case done, cancel, edit, save, add, action, refresh, trash }

    var title: String?
    var isEnabled = true
    weak var target: AnyObject?
    var action: Selector?
    /// What one of UIKit's own buttons does.
    private(set) var builtInAction: (() -> Void)?

    init(title: String?, style: Style, target: Any?, action: Selector?) {
        self.title = title
        self.target = target.map { $0 as AnyObject }
        self.action = action
    }

    convenience init(barButtonSystemItem item: SystemItem, target: Any?, action: Selector?) {
        self.init(title: "\(item)", style: .plain, target: target, action: action)
    }

    convenience init(title: String, builtInAction: @escaping () -> Void) {
        self.init(title: title, style: .plain, target: nil, action: nil)
        self.builtInAction = builtInAction
    }

    var tracedTitle: String { line(of: [title, shown("(disabled)", if: !isEnabled)]) }
}
