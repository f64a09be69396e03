import Foundation

/// The window, and what a driver can see in it.
@MainActor
final class Screen {
    /// UIKit keeps it for as long as the window is open.
    var launchDelegate: AnyObject?
    private var root: UIViewController?
    private var visible: [UIViewController] = []

    static func run(_ driver: @MainActor (Screen) -> Void) {
        // Ends a driver that never would.
        alarm(120)
        let screen = Screen()
        driver(screen)
        precondition(hasTraced, "the driver traces nothing")
        screen.close()
        screen.drain()
        Lifetimes.report()
    }

    func show(_ controller: UIViewController) {
        root = controller
        settle()
    }

    func showInStack(_ controller: UIViewController) { show(UINavigationController(rootViewController: controller)) }

    func close() {
        (root, launchDelegate) = (nil, nil)
        settle()
    }

    func drain() {
        DispatchQueue.drain()
        settle()
    }

    /// The controller in front, inside any navigation stack.
    var top: UIViewController {
        guard let front else { fatalError("nothing is on screen") }
        return (front as? UINavigationController)?.topViewController ?? front
    }

    /// A view of the top controller, by its class and its place among those.
    func find<View>(_ type: View.Type, _ index: Int = 0) -> View {
        settle()
        let views = top.view.viewsInTree.compactMap { $0 as? View }
        precondition(views.indices.contains(index), "there is no \(type) number \(index)")
        return views[index]
    }

    func traceViews(_ view: UIView? = nil) {
        settle()
        traceBlock("views", (view ?? top.view).tracedTree)
    }

    func traceRows(_ list: ListView? = nil) {
        settle()
        list?.layoutIfNeeded()
        traceBlock("rows", (list ?? find(ListView.self)).tracedRows)
    }

    func traceNavigation() {
        settle()
        traceBlock("navigation", root?.tracedTree() ?? [])
    }

    func traceLifetimes() { Lifetimes.report() }

    /// Does what UIKit does between events: loads, shows and lays out the controllers in front.
    func settle() {
        let (old, new) = (visible, front.map(shownFamily) ?? [])
        visible = new
        let (leaving, coming) = (old.filter { !new.contains($0) }, new.filter { !old.contains($0) })
        for controller in leaving { controller.viewWillDisappear(false) }
        for controller in coming {
            if controller.parent == nil || controller.parent is UINavigationController {
                controller.view.frame = UIScreen.main.bounds
            }
            controller.viewWillAppear(false)
        }
        for controller in new {
            if coming.contains(controller) { controller.viewWillLayoutSubviews() }
            // An embedded view was laid out with its parent's.
            if controller.view.superview == nil { controller.view.layoutIfNeeded() }
            if coming.contains(controller) { controller.viewDidLayoutSubviews() }
        }
        for controller in leaving { controller.viewDidDisappear(false) }
        for controller in coming { controller.viewDidAppear(false) }
        if old != new { settle() }
    }

    private var front: UIViewController? {
        root.flatMap { Array(sequence(first: $0, next: \.presentedViewController)).last }
    }

    private func shownFamily(of controller: UIViewController) -> [UIViewController] {
        controller.loadViewIfNeeded()
        controller.checkHierarchy()
        return [controller] + controller.appearingChildren.flatMap(shownFamily)
    }

    private func traceBlock(_ heading: String, _ lines: [String]) {
        trace(lines.isEmpty ? "\(heading): none" : (["\(heading):"] + lines).joined(separator: "\n  "))
    }
}
