extension SDK {
    static let uiKitContainers = #"""
        open class UINavigationController: UIViewController {
          public enum Operation: _Enum { case none, push, pop }
          public static let hideShowBarDuration: CGFloat
          @contained @runs(pushViewController, willMove, didMove, loadView, viewDidLoad) public init(rootViewController: UIViewController)
          @pure public init(navigationBarClass: AnyClass?, toolbarClass: AnyClass?)
          @pure public override init(nibName: String?, bundle: Bundle?)
          public required init?(coder: NSCoder)
          open var topViewController: UIViewController? { get }
          open var visibleViewController: UIViewController? { get }
          @callsOut open var viewControllers: [UIViewController]
          @callsOut open var isNavigationBarHidden: Bool
          @callsOut open var isToolbarHidden: Bool
          open var hidesBarsWhenKeyboardAppears: Bool
          open var hidesBarsOnSwipe: Bool
          open var hidesBarsWhenVerticallyCompact: Bool
          open var hidesBarsOnTap: Bool
          open var navigationBar: UINavigationBar { get }
          open var toolbar: UIToolbar! { get }
          open weak var delegate: UINavigationControllerDelegate?
          open var interactivePopGestureRecognizer: UIGestureRecognizer? { get }
          open var barHideOnSwipeGestureRecognizer: UIPanGestureRecognizer { get }
          open var barHideOnTapGestureRecognizer: UITapGestureRecognizer { get }
          open var interactiveContentPopGestureRecognizer: UIGestureRecognizer? { get }
          open func pushViewController(_ viewController: UIViewController, animated: Bool)
          @pops @discardableResult open func popViewController(animated: Bool) -> UIViewController?
          @pops @discardableResult open func popToViewController(_ viewController: UIViewController, animated: Bool) -> [UIViewController]?
          @pops @discardableResult open func popToRootViewController(animated: Bool) -> [UIViewController]?
          @pops open func setViewControllers(_ viewControllers: [UIViewController], animated: Bool)
          open func setNavigationBarHidden(_ hidden: Bool, animated: Bool)
          open func setToolbarHidden(_ hidden: Bool, animated: Bool)
        }
        @preconcurrency @MainActor @objc public protocol UINavigationControllerDelegate: NSObjectProtocol {
          optional func navigationController(_ navigationController: UINavigationController, willShow viewController: UIViewController, animated: Bool)
          optional func navigationController(_ navigationController: UINavigationController, didShow viewController: UIViewController, animated: Bool)
          optional func navigationController(_ navigationController: UINavigationController, animationControllerFor operation: UINavigationController.Operation, from fromVC: UIViewController, to toVC: UIViewController) -> UIViewControllerAnimatedTransitioning?
          optional func navigationControllerSupportedInterfaceOrientations(_ navigationController: UINavigationController) -> UIInterfaceOrientationMask
          optional func navigationControllerPreferredInterfaceOrientationForPresentation(_ navigationController: UINavigationController) -> UIInterfaceOrientation
          optional func navigationController(_ navigationController: UINavigationController, interactionControllerFor: UIViewControllerAnimatedTransitioning) -> UIViewControllerInteractiveTransitioning?
        }
        open class UITabBarController: UIViewController, UITabBarDelegate {
          public enum Mode: _Enum { case automatic, tabBar, tabSidebar }
          public enum MinimizeBehavior: _Enum { case automatic, never, onScrollDown, onScrollUp }
          open class Sidebar: NSObject {
            open var isHidden: Bool
          }
          @callsOut public override init(nibName: String?, bundle: Bundle?)
          public required init?(coder: NSCoder)
          @callsOut open var viewControllers: [UIViewController]?
          @callsOut open var selectedViewController: UIViewController?
          @callsOut open var selectedIndex: Int
          @runs(loadView, viewDidLoad) open var tabBar: UITabBar { get }
          open weak var delegate: UITabBarControllerDelegate?
          open var bottomAccessory: UITabAccessory?
          open var compactTabIdentifiers: [String]?
          open var contentLayoutGuide: UILayoutGuide { get }
          open var customizableViewControllers: [UIViewController]?
          open var customizationIdentifier: String?
          @callsOut open var isTabBarHidden: Bool
          @callsOut open var mode: Mode
          open var moreNavigationController: UINavigationController { get }
          @callsOut open var selectedTab: UITab?
          open var sidebar: Sidebar { get }
          open var tabBarMinimizeBehavior: MinimizeBehavior
          @callsOut open var tabs: [UITab]
          @runs(loadView, viewDidLoad) open func tabBar(_ tabBar: UITabBar, didSelect item: UITabBarItem)
          @pops open func setViewControllers(_ viewControllers: [UIViewController]?, animated: Bool)
          open func setBottomAccessory(_ accessory: UITabAccessory?, animated: Bool)
          open func setTabBarHidden(_ hidden: Bool, animated: Bool)
          open func setTabs(_ tabs: [UITab], animated: Bool)
          @pure open func tab(forIdentifier: String) -> UITab?
        }
        @preconcurrency @MainActor @objc public protocol UITabBarControllerDelegate: NSObjectProtocol {
          optional func tabBarController(_ tabBarController: UITabBarController, shouldSelect viewController: UIViewController) -> Bool
          optional func tabBarController(_ tabBarController: UITabBarController, didSelect viewController: UIViewController)
          optional func tabBarController(_ tabBarController: UITabBarController, shouldSelectTab: UITab) -> Bool
          optional func tabBarController(_ tabBarController: UITabBarController, didSelectTab: UITab, previousTab: UITab?)
          optional func tabBarController(_ tabBarController: UITabBarController, tab: UITab, operationForAcceptingItemsFrom: UIDropSession) -> UIDropOperation
          optional func tabBarController(_ tabBarController: UITabBarController, tab: UITab, acceptItemsFrom: UIDropSession)
          optional func tabBarControllerWillBeginEditing(_ tabBarController: UITabBarController)
          optional func tabBarControllerDidEndEditing(_ tabBarController: UITabBarController)
          optional func tabBarController(_ tabBarController: UITabBarController, visibilityDidChangeFor: [UITab])
          optional func tabBarController(_ tabBarController: UITabBarController, displayOrderDidChangeFor: UITabGroup)
          optional func tabBarController(_ tabBarController: UITabBarController, displayedViewControllersFor: UITab, proposedViewControllers: [UIViewController]) -> [UIViewController]
          optional func tabBarController(_ tabBarController: UITabBarController, willBeginCustomizing: [UIViewController])
          optional func tabBarController(_ tabBarController: UITabBarController, willEndCustomizing: [UIViewController], changed: Bool)
          optional func tabBarController(_ tabBarController: UITabBarController, didEndCustomizing: [UIViewController], changed: Bool)
          optional func tabBarControllerSupportedInterfaceOrientations(_ tabBarController: UITabBarController) -> UIInterfaceOrientationMask
          optional func tabBarControllerPreferredInterfaceOrientationForPresentation(_ tabBarController: UITabBarController) -> UIInterfaceOrientation
          optional func tabBarController(_ tabBarController: UITabBarController, interactionControllerFor: UIViewControllerAnimatedTransitioning) -> UIViewControllerInteractiveTransitioning?
          optional func tabBarController(_ tabBarController: UITabBarController, animationControllerForTransitionFrom: UIViewController, to: UIViewController) -> UIViewControllerAnimatedTransitioning?
        }
        open class UISplitViewController: UIViewController {
          public enum DisplayMode: _Enum { case automatic, secondaryOnly, oneBesideSecondary, oneOverSecondary, twoBesideSecondary, twoOverSecondary, twoDisplaceSecondary, primaryHidden, allVisible, primaryOverlay }
          public enum Style: _Enum { case unspecified, doubleColumn, tripleColumn }
          public enum Column: _Enum { case primary, supplementary, secondary, compact, inspector }
          public enum SplitBehavior: _Enum { case automatic, tile, overlay, displace }
          public enum PrimaryEdge: _Enum { case leading, trailing }
          public enum BackgroundStyle: _Enum { case none, sidebar }
          public enum DisplayModeButtonVisibility: _Enum { case automatic, never, always }
          public static let automaticDimension: CGFloat
          @pure public init(style: Style)
          @pure public override init(nibName: String?, bundle: Bundle?)
          public required init?(coder: NSCoder)
          @callsOut open var viewControllers: [UIViewController]
          open weak var delegate: UISplitViewControllerDelegate?
          open var isCollapsed: Bool { get }
          @callsOut open var preferredDisplayMode: DisplayMode
          open var displayMode: DisplayMode { get }
          open var displayModeButtonItem: UIBarButtonItem { get }
          open var presentsWithGesture: Bool
          open var minimumPrimaryColumnWidth: CGFloat
          open var maximumPrimaryColumnWidth: CGFloat
          open var preferredPrimaryColumnWidthFraction: CGFloat
          open var style: Style { get }
          open var showsSecondaryOnlyButton: Bool
          @callsOut open var preferredSplitBehavior: SplitBehavior
          open var splitBehavior: SplitBehavior { get }
          open var displayModeButtonVisibility: DisplayModeButtonVisibility
          open var preferredPrimaryColumnWidth: CGFloat
          open var preferredSupplementaryColumnWidthFraction: CGFloat
          open var preferredSupplementaryColumnWidth: CGFloat
          open var minimumSupplementaryColumnWidth: CGFloat
          open var maximumSupplementaryColumnWidth: CGFloat
          open var preferredSecondaryColumnWidthFraction: CGFloat
          open var preferredSecondaryColumnWidth: CGFloat
          open var minimumSecondaryColumnWidth: CGFloat
          open var preferredInspectorColumnWidthFraction: CGFloat
          open var preferredInspectorColumnWidth: CGFloat
          open var minimumInspectorColumnWidth: CGFloat
          open var maximumInspectorColumnWidth: CGFloat
          open var primaryColumnWidth: CGFloat { get }
          open var supplementaryColumnWidth: CGFloat { get }
          open var primaryEdge: PrimaryEdge
          open var primaryBackgroundStyle: BackgroundStyle
          open func setViewController(_ vc: UIViewController?, for: Column)
          @pure open func viewController(for: Column) -> UIViewController?
          open func show(_ column: Column)
          open func hide(_ column: Column)
          @pure open func isShowing(_ column: Column) -> Bool
        }
        @preconcurrency @MainActor @objc public protocol UISplitViewControllerDelegate {
          optional func splitViewController(_ splitViewController: UISplitViewController, collapseSecondary: UIViewController, onto: UIViewController) -> Bool
          optional func splitViewController(_ svc: UISplitViewController, willChangeTo displayMode: UISplitViewController.DisplayMode)
          optional func targetDisplayModeForAction(in: UISplitViewController) -> UISplitViewController.DisplayMode
          optional func splitViewController(_ splitViewController: UISplitViewController, show: UIViewController, sender: Any?) -> Bool
          optional func splitViewController(_ splitViewController: UISplitViewController, showDetail: UIViewController, sender: Any?) -> Bool
          optional func primaryViewController(forCollapsing: UISplitViewController) -> UIViewController?
          optional func primaryViewController(forExpanding: UISplitViewController) -> UIViewController?
          optional func splitViewController(_ splitViewController: UISplitViewController, separateSecondaryFrom: UIViewController) -> UIViewController?
          optional func splitViewControllerSupportedInterfaceOrientations(_ splitViewController: UISplitViewController) -> UIInterfaceOrientationMask
          optional func splitViewControllerPreferredInterfaceOrientationForPresentation(_ splitViewController: UISplitViewController) -> UIInterfaceOrientation
          optional func splitViewController(_ splitViewController: UISplitViewController, willHide: UIViewController, with: UIBarButtonItem, for: UIPopoverController)
          optional func splitViewController(_ splitViewController: UISplitViewController, willShow: UIViewController, invalidating: UIBarButtonItem)
          optional func splitViewController(_ splitViewController: UISplitViewController, popoverController: UIPopoverController, willPresent: UIViewController)
          optional func splitViewController(_ splitViewController: UISplitViewController, shouldHide: UIViewController, in: UIInterfaceOrientation) -> Bool
          optional func splitViewController(_ splitViewController: UISplitViewController, topColumnForCollapsingToProposedTopColumn: UISplitViewController.Column) -> UISplitViewController.Column
          optional func splitViewController(_ splitViewController: UISplitViewController, displayModeForExpandingToProposedDisplayMode: UISplitViewController.DisplayMode) -> UISplitViewController.DisplayMode
          optional func splitViewControllerDidCollapse(_ splitViewController: UISplitViewController)
          optional func splitViewControllerDidExpand(_ splitViewController: UISplitViewController)
          optional func splitViewController(_ splitViewController: UISplitViewController, willShow: UISplitViewController.Column)
          optional func splitViewController(_ splitViewController: UISplitViewController, willHide: UISplitViewController.Column)
          optional func splitViewController(_ splitViewController: UISplitViewController, didShow: UISplitViewController.Column)
          optional func splitViewController(_ splitViewController: UISplitViewController, didHide: UISplitViewController.Column)
          optional func splitViewControllerInteractivePresentationGestureWillBegin(_ splitViewController: UISplitViewController)
          optional func splitViewControllerInteractivePresentationGestureDidEnd(_ splitViewController: UISplitViewController)
        }
        open class UIPageViewController: UIViewController {
          public enum TransitionStyle: _Enum { case pageCurl, scroll }
          public enum NavigationOrientation: _Enum { case horizontal, vertical }
          public enum NavigationDirection: _Enum { case forward, reverse }
          public enum SpineLocation: _Enum { case none, min, mid, max }
          public struct OptionsKey: _Key { public static let interPageSpacing, spineLocation: Self }
          @pure public init(transitionStyle: TransitionStyle, navigationOrientation: NavigationOrientation, options: [OptionsKey: Any]? = nil)
          public required init?(coder: NSCoder)
          @pure public override convenience init(nibName: String?, bundle: Bundle?)
          open weak var delegate: UIPageViewControllerDelegate?
          open weak var dataSource: UIPageViewControllerDataSource?
          open var viewControllers: [UIViewController]? { get }
          open var gestureRecognizers: [UIGestureRecognizer] { get }
          open var isDoubleSided: Bool
          open var navigationOrientation: NavigationOrientation { get }
          open var spineLocation: SpineLocation { get }
          open var transitionStyle: TransitionStyle { get }
          @pops open func setViewControllers(_ viewControllers: [UIViewController]?, direction: NavigationDirection, animated: Bool, completion: (@MainActor (Bool) -> Void)? = nil)
        }
        @preconcurrency @MainActor @objc public protocol UIPageViewControllerDataSource: NSObjectProtocol {
          func pageViewController(_ pageViewController: UIPageViewController, viewControllerBefore viewController: UIViewController) -> UIViewController?
          func pageViewController(_ pageViewController: UIPageViewController, viewControllerAfter viewController: UIViewController) -> UIViewController?
          optional func presentationCount(for pageViewController: UIPageViewController) -> Int
          optional func presentationIndex(for pageViewController: UIPageViewController) -> Int
        }
        @preconcurrency @MainActor @objc public protocol UIPageViewControllerDelegate: NSObjectProtocol {
          optional func pageViewController(_ pageViewController: UIPageViewController, willTransitionTo pendingViewControllers: [UIViewController])
          optional func pageViewController(_ pageViewController: UIPageViewController, didFinishAnimating finished: Bool, previousViewControllers: [UIViewController], transitionCompleted completed: Bool)
          optional func pageViewController(_ pageViewController: UIPageViewController, spineLocationFor orientation: UIInterfaceOrientation) -> UIPageViewController.SpineLocation
          optional func pageViewControllerSupportedInterfaceOrientations(_ pageViewController: UIPageViewController) -> UIInterfaceOrientationMask
          optional func pageViewControllerPreferredInterfaceOrientationForPresentation(_ pageViewController: UIPageViewController) -> UIInterfaceOrientation
        }
        """#
}
