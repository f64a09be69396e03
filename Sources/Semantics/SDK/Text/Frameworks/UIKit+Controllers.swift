extension SDK {
    static let uiKitControllers = #"""
        open class UIViewController: UIResponder, NSCoding, UITraitEnvironment, UIContentContainer, UIFocusEnvironment, UITraitChangeObservable, UIStateRestoring {
          public struct Transition {}
          @pure public init(nibName nibNameOrNil: String?, bundle nibBundleOrNil: Bundle?)
          public required init?(coder: NSCoder)
          @pure public override convenience init()
          @keeps @runs(loadView, viewDidLoad) open var view: UIView!
          open var viewIfLoaded: UIView? { get }
          open var isViewLoaded: Bool { get }
          @chrome open var title: String?
          open var restorationIdentifier: String?
          open var focusGroupIdentifier: String?
          open var nibName: String? { get }
          public var nibBundle: Bundle? { get }
          open var storyboard: UIStoryboard? { get }
          open var extensionContext: NSExtensionContext? { get }
          open weak var parent: UIViewController? { get }
          open var presentedViewController: UIViewController? { get }
          open var presentingViewController: UIViewController? { get }
          open var children: [UIViewController] { get }
          @chrome open var navigationController: UINavigationController? { get }
          open var tabBarController: UITabBarController? { get }
          open var splitViewController: UISplitViewController? { get }
          @keeps @chrome open var navigationItem: UINavigationItem { get }
          open var tabBarItem: UITabBarItem!
          @chrome open var definesPresentationContext: Bool
          open var providesPresentationContextTransitionStyle: Bool
          open var restoresFocusAfterTransition: Bool
          open var modalPresentationCapturesStatusBarAppearance: Bool
          @chrome open var extendedLayoutIncludesOpaqueBars: Bool
          open var automaticallyAdjustsScrollViewInsets: Bool
          @chrome open var isModalInPresentation: Bool
          open var isModalInPopover: Bool
          @chrome open var hidesBottomBarWhenPushed: Bool
          open var viewRespectsSystemMinimumLayoutMargins: Bool
          @runs(setEditing) open var isEditing: Bool
          open var isBeingPresented: Bool { get }
          open var isBeingDismissed: Bool { get }
          open var isMovingToParent: Bool { get }
          open var isMovingFromParent: Bool { get }
          open var disablesAutomaticKeyboardDismissal: Bool { get }
          @chrome open var modalTransitionStyle: UIModalTransitionStyle
          @chrome open var modalPresentationStyle: UIModalPresentationStyle
          open weak var transitioningDelegate: UIViewControllerTransitioningDelegate?
          open var transitionCoordinator: UIViewControllerTransitionCoordinator? { get }
          open var presentationController: UIPresentationController? { get }
          open var activePresentationController: UIPresentationController? { get }
          open var popoverPresentationController: UIPopoverPresentationController? { get }
          open var sheetPresentationController: UISheetPresentationController? { get }
          @chrome open var edgesForExtendedLayout: UIRectEdge
          @runs(preferredContentSizeDidChange) open var preferredContentSize: CGSize
          @runs(viewSafeAreaInsetsDidChange, safeAreaInsetsDidChange) open var additionalSafeAreaInsets: UIEdgeInsets
          open var systemMinimumLayoutMargins: NSDirectionalEdgeInsets { get }
          @runs(loadView, viewDidLoad) open var topLayoutGuide: UILayoutSupport { get }
          @runs(loadView, viewDidLoad) open var bottomLayoutGuide: UILayoutSupport { get }
          open var preferredStatusBarStyle: UIStatusBarStyle { get }
          open var prefersStatusBarHidden: Bool { get }
          open var preferredStatusBarUpdateAnimation: UIStatusBarAnimation { get }
          open var childForStatusBarStyle: UIViewController? { get }
          open var childForStatusBarHidden: UIViewController? { get }
          open var childForHomeIndicatorAutoHidden: UIViewController? { get }
          open var childForScreenEdgesDeferringSystemGestures: UIViewController? { get }
          open var childViewControllerForPointerLock: UIViewController? { get }
          open var prefersHomeIndicatorAutoHidden: Bool { get }
          open var preferredScreenEdgesDeferringSystemGestures: UIRectEdge { get }
          open var prefersPointerLocked: Bool { get }
          open var shouldAutorotate: Bool { get }
          open var supportedInterfaceOrientations: UIInterfaceOrientationMask { get }
          open var preferredInterfaceOrientationForPresentation: UIInterfaceOrientation { get }
          open var interfaceOrientation: UIInterfaceOrientation { get }
          open var editButtonItem: UIBarButtonItem { get }
          @keeps open var toolbarItems: [UIBarButtonItem]?
          open var shouldAutomaticallyForwardAppearanceMethods: Bool { get }
          @runs(traitCollectionDidChange) open var overrideUserInterfaceStyle: UIUserInterfaceStyle
          open var traitCollection: UITraitCollection { get }
          open var restorationClass: AnyClass?
          open var preferredFocusEnvironments: [UIFocusEnvironment] { get }
          public var contentUnavailableConfiguration: UIContentConfiguration?
          open var tab: UITab? { get }
          open var contentUnavailableConfigurationState: UIContentUnavailableConfigurationState { get }
          open var focusItemContainer: UIFocusItemContainer? { get }
          open var parentFocusEnvironment: UIFocusEnvironment? { get }
          open var preferredFocusedView: UIView? { get }
          open var interactionActivityTrackingBaseName: String?
          open var objectRestorationClass: AnyClass? { get }
          open var restorationParent: UIStateRestoring? { get }
          open var performsActionsWhilePresentingModally: Bool { get }
          open var prefersInterfaceOrientationLocked: Bool { get }
          open var preferredContainerBackgroundStyle: UIContainerBackgroundStyle { get }
          public var preferredTransition: Transition?
          open var previewActionItems: [UIPreviewActionItem] { get }
          open var searchDisplayController: UISearchDisplayController? { get }
          @callsOut public var traitOverrides: UITraitOverrides
          open var childForInterfaceOrientationLock: UIViewController? { get }
          open var childViewControllerForPreferredContainerBackgroundStyle: UIViewController? { get }
          open var tabBarObservedScrollView: UIScrollView?
          open func encode(with coder: NSCoder)
          @phase(loading) open func loadView()
          @contained @runs(loadView, viewDidLoad) open func loadViewIfNeeded()
          @phase(settingUp) @contained open func viewDidLoad()
          @contained open func didReceiveMemoryWarning()
          @phase(showing) open func viewWillAppear(_ animated: Bool)
          @phase(showing) open func viewIsAppearing(_ animated: Bool)
          @phase(showing) open func viewDidAppear(_ animated: Bool)
          @phase(hiding) open func viewWillDisappear(_ animated: Bool)
          @phase(hiding) open func viewDidDisappear(_ animated: Bool)
          @phase(showing) @contained open func viewWillLayoutSubviews()
          @phase(showing) @contained open func viewDidLayoutSubviews()
          @phase(showing) open func updateViewConstraints()
          open func viewLayoutMarginsDidChange()
          @phase(showing) open func viewSafeAreaInsetsDidChange()
          @contained open func setNeedsUpdateProperties()
          open func updateProperties()
          open func performSegue(withIdentifier identifier: String, sender: Any?)
          open func shouldPerformSegue(withIdentifier identifier: String, sender: Any?) -> Bool
          @contained open func prepare(for segue: UIStoryboardSegue, sender: Any?)
          open func canPerformUnwindSegueAction(_ action: Selector, from: UIViewController, sender: Any?) -> Bool
          open func unwind(for unwindSegue: UIStoryboardSegue, towards subsequentVC: UIViewController)
          open func present(_ viewControllerToPresent: UIViewController, animated flag: Bool, completion: (@MainActor () -> Void)? = nil)
          open func dismiss(animated flag: Bool, completion: (@MainActor () -> Void)? = nil)
          open func show(_ vc: UIViewController, sender: Any?)
          open func showDetailViewController(_ vc: UIViewController, sender: Any?)
          open func targetViewController(forAction action: Selector, sender: Any?) -> UIViewController?
          open func setNeedsStatusBarAppearanceUpdate()
          open func setNeedsUpdateOfHomeIndicatorAutoHidden()
          open func setNeedsUpdateOfScreenEdgesDeferringSystemGestures()
          open func setNeedsUpdateOfPrefersPointerLocked()
          open func setNeedsUpdateOfSupportedInterfaceOrientations()
          open class func attemptRotationToDeviceOrientation()
          open func willRotate(to: UIInterfaceOrientation, duration: TimeInterval)
          open func didRotate(from: UIInterfaceOrientation)
          open func setEditing(_ editing: Bool, animated: Bool)
          @contained open func setToolbarItems(_ toolbarItems: [UIBarButtonItem]?, animated: Bool)
          @keeps @contained @runs(willMove, didMove, removeFromParent) open func addChild(_ childController: UIViewController)
          @contained @runs(didMove) open func removeFromParent()
          @phase(moving) @contained open func willMove(toParent parent: UIViewController?)
          @phase(moving) @contained open func didMove(toParent parent: UIViewController?)
          open func transition(from: UIViewController, to: UIViewController, duration: TimeInterval, options: UIView.AnimationOptions = [], animations: (@MainActor () -> Void)?, completion: (@MainActor (Bool) -> Void)? = nil)
          open func beginAppearanceTransition(_ isAppearing: Bool, animated: Bool)
          open func endAppearanceTransition()
          open func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?)
          open func updateTraitsIfNeeded()
          open func setOverrideTraitCollection(_ collection: UITraitCollection?, forChild: UIViewController)
          open func overrideTraitCollection(forChild: UIViewController) -> UITraitCollection?
          open func viewWillTransition(to size: CGSize, with coordinator: UIViewControllerTransitionCoordinator)
          open func willTransition(to newCollection: UITraitCollection, with coordinator: UIViewControllerTransitionCoordinator)
          open func preferredContentSizeDidChange(forChildContentContainer container: UIContentContainer)
          open func systemLayoutFittingSizeDidChange(forChildContentContainer container: UIContentContainer)
          open func size(forChildContentContainer container: UIContentContainer, withParentContainerSize parentSize: CGSize) -> CGSize
          open func encodeRestorableState(with coder: NSCoder)
          open func decodeRestorableState(with coder: NSCoder)
          open func applicationFinishedRestoringState()
          @contained open func addKeyCommand(_ keyCommand: UIKeyCommand)
          @contained open func removeKeyCommand(_ keyCommand: UIKeyCommand)
          @contained open func setContentScrollView(_ scrollView: UIScrollView?)
          open func contentScrollView(for edge: NSDirectionalRectEdge) -> UIScrollView?
          open func setNeedsFocusUpdate()
          open func updateFocusIfNeeded()
          open func shouldUpdateFocus(in context: UIFocusUpdateContext) -> Bool
          open func didUpdateFocus(in context: UIFocusUpdateContext, with coordinator: UIFocusAnimationCoordinator)
          open func collapseSecondaryViewController(_ secondary: UIViewController, for splitViewController: UISplitViewController)
          open func separateSecondaryViewController(for splitViewController: UISplitViewController) -> UIViewController?
          @contained open func setNeedsUpdateContentUnavailableConfiguration()
          public func updateContentUnavailableConfiguration(using state: UIContentUnavailableConfigurationState)
          open func allowedChildrenForUnwinding(from source: UIStoryboardUnwindSegueSource) -> [UIViewController]
          open func childContaining(_ source: UIStoryboardUnwindSegueSource) -> UIViewController?
          open func canPerformUnwindSegueAction(_ action: Selector, from: UIViewController, withSender: Any) -> Bool
          open func forUnwindSegueAction(_ action: Selector, from: UIViewController, withSender: Any?) -> UIViewController?
          open func segueForUnwinding(to: UIViewController, from: UIViewController, identifier: String?) -> UIStoryboardSegue?
          open func beginRequest(with context: NSExtensionContext)
          open func willAnimateRotation(to: UIInterfaceOrientation, duration: TimeInterval)
          open func rotatingHeaderView() -> UIView?
          open func rotatingFooterView() -> UIView?
          open func shouldAutomaticallyForwardRotationMethods() -> Bool
          @discardableResult open func registerForPreviewing(with delegate: UIViewControllerPreviewingDelegate, sourceView: UIView) -> UIViewControllerPreviewing
          open func unregisterForPreviewing(withContext: UIViewControllerPreviewing)
          open func setNeedsUpdateOfPrefersInterfaceOrientationLocked()
          open func setNeedsUpdateOfPreferredContainerBackgroundStyle()
          open func updatePropertiesIfNeeded()
          @contained open func setContentScrollView(_ scrollView: UIScrollView?, for edge: NSDirectionalRectEdge)
        }
        @preconcurrency @MainActor @objc public protocol UIContentContainer: NSObjectProtocol {
          var preferredContentSize: CGSize { get }
          func preferredContentSizeDidChange(forChildContentContainer container: UIContentContainer)
          func systemLayoutFittingSizeDidChange(forChildContentContainer container: UIContentContainer)
          func size(forChildContentContainer container: UIContentContainer, withParentContainerSize parentSize: CGSize) -> CGSize
          func viewWillTransition(to size: CGSize, with coordinator: UIViewControllerTransitionCoordinator)
          func willTransition(to newCollection: UITraitCollection, with coordinator: UIViewControllerTransitionCoordinator)
        }
        public enum UIModalTransitionStyle: _Enum { case coverVertical, flipHorizontal, crossDissolve, partialCurl }
        public enum UIModalPresentationStyle: _Enum { case fullScreen, pageSheet, formSheet, currentContext, custom, overFullScreen, overCurrentContext, popover, none, automatic }
        open class UIInputViewController: UIViewController {
          @pure public override init(nibName: String?, bundle: Bundle?)
          public required init?(coder: NSCoder)
          open var hasFullAccess: Bool { get }
          open var needsInputModeSwitchKey: Bool { get }
          open var primaryLanguage: String?
          open var hasDictationKey: Bool
          open func dismissKeyboard()
          open func advanceToNextInputMode()
          open func handleInputModeList(from: UIView, with: UIEvent)
        }
        @preconcurrency @MainActor open class UIStoryboard: NSObject {
          @pure public init(name: String, bundle: Bundle?)
          @contained @instantiates open func instantiateInitialViewController() -> UIViewController?
          @contained @instantiates open func instantiateViewController(withIdentifier identifier: String) -> UIViewController
          @contained @instantiates public func instantiateInitialViewController<Controller: UIViewController>(creator: (@MainActor (NSCoder) -> Controller?)? = nil) -> Controller?
          @contained @instantiates public func instantiateViewController<Controller: UIViewController>(identifier: String, creator: (@MainActor (NSCoder) -> Controller?)? = nil) -> Controller
        }
        @preconcurrency @MainActor open class UIStoryboardSegue: NSObject {
          @pure public init(identifier: String?, source: UIViewController, destination: UIViewController)
          open var identifier: String? { get }
          open var source: UIViewController { get }
          open var destination: UIViewController { get }
          open func perform()
        }
        @preconcurrency @MainActor open class UINib: NSObject {
          @pure public init(nibName: String, bundle: Bundle?)
          open func instantiate(withOwner: Any?, options: [AnyHashable: Any]? = nil) -> [Any]
        }
        extension Bundle {
          @discardableResult public func loadNibNamed(_ name: String, owner: Any?, options: [AnyHashable: Any]? = nil) -> [Any]?
        }
        public enum UIContainerBackgroundStyle: _Enum { case automatic, glass, hidden }
        @preconcurrency @MainActor open class UISearchDisplayController: NSObject {}
        @preconcurrency @MainActor open class UIStoryboardUnwindSegueSource: NSObject {}
        @preconcurrency @MainActor open class UITabAccessory: NSObject {}
        @preconcurrency @MainActor open class UIPopoverController: NSObject {}
        @preconcurrency @MainActor open class UITab: NSObject {
          open var identifier: String { get }
          @chrome open var title: String
          open var image: UIImage?
          open var badgeValue: String?
          open var viewController: UIViewController? { get }
        }
        open class UITabGroup: UITab {
          open var children: [UITab]
        }
        @preconcurrency @MainActor open class UIContentUnavailableConfigurationState: NSObject {
          open var searchText: String?
        }
        @pure public struct UIContentUnavailableConfiguration: UIContentConfiguration {
          public var text: String?
          public var secondaryText: String?
          public var image: UIImage?
          public static func empty() -> Self
          public static func loading() -> Self
          public static func search() -> Self
        }
        @preconcurrency @MainActor @objc public protocol UIPreviewActionItem: NSObjectProtocol {
          @chrome var title: String { get }
        }
        @preconcurrency @MainActor @objc public protocol UIStateRestoring: NSObjectProtocol {
          optional var restorationParent: UIStateRestoring? { get }
          optional var objectRestorationClass: AnyClass? { get }
          optional func encodeRestorableState(with coder: NSCoder)
          optional func decodeRestorableState(with coder: NSCoder)
          optional func applicationFinishedRestoringState()
        }
        @preconcurrency @MainActor @objc public protocol UIViewControllerRestoration {
          static func viewController(withRestorationIdentifierPath: [String], coder: NSCoder) -> UIViewController?
        }
        @preconcurrency @MainActor @objc public protocol UIViewControllerPreviewing: NSObjectProtocol {
          var previewingGestureRecognizerForFailureRelationship: UIGestureRecognizer { get }
          var delegate: UIViewControllerPreviewingDelegate { get }
          var sourceView: UIView { get }
          var sourceRect: CGRect { get set }
        }
        @preconcurrency @MainActor @objc public protocol UIViewControllerPreviewingDelegate: NSObjectProtocol {
          func previewingContext(_ previewingContext: UIViewControllerPreviewing, viewControllerForLocation: CGPoint) -> UIViewController?
          func previewingContext(_ previewingContext: UIViewControllerPreviewing, commit: UIViewController)
        }
        """#
}
