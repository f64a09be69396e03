extension SDK {
    static let uiKitApplication = #"""
        open class UIApplication: UIResponder {
          public struct LaunchOptionsKey: _Key { public static let url, shortcutItem, remoteNotification, sourceApplication, location, userActivityDictionary, userActivityType, annotation: Self }
          public struct OpenURLOptionsKey: _Key { public static let sourceApplication, annotation, openInPlace: Self }
          public struct OpenExternalURLOptionsKey: _Key { public static let universalLinksOnly: Self }
          public enum State: _Enum { case active, inactive, background }
          public struct ExtensionPointIdentifier: _Key { public static let keyboard: Self }
          @singleton public static let shared: UIApplication
          public static let openSettingsURLString: String
          public static let didBecomeActiveNotification, willResignActiveNotification, didEnterBackgroundNotification, willEnterForegroundNotification, willTerminateNotification, didReceiveMemoryWarningNotification, significantTimeChangeNotification: Notification.Name
          public static let backgroundFetchIntervalMinimum, backgroundFetchIntervalNever: TimeInterval
          public static let openNotificationSettingsURLString: String
          public static let didFinishLaunchingNotification, userDidTakeScreenshotNotification, didChangeStatusBarOrientationNotification, protectedDataDidBecomeAvailableNotification: Notification.Name
          open weak var delegate: UIApplicationDelegate?
          @volatile public var keyWindow: UIWindow? { get }
          @volatile public var windows: [UIWindow] { get }
          @volatile public var connectedScenes: Set<UIScene> { get }
          @volatile public var applicationState: State { get }
          @volatile public var statusBarFrame: CGRect { get }
          @volatile public var statusBarOrientation: UIInterfaceOrientation { get }
          @volatile open var isIdleTimerDisabled: Bool
          @volatile open var isNetworkActivityIndicatorVisible: Bool
          @volatile open var applicationIconBadgeNumber: Int
          @volatile open var preferredContentSizeCategory: UIContentSizeCategory { get }
          @volatile open var userInterfaceLayoutDirection: UIUserInterfaceLayoutDirection { get }
          @volatile open var isProtectedDataAvailable: Bool { get }
          @volatile open var isRegisteredForRemoteNotifications: Bool { get }
          @volatile open var supportsAlternateIcons: Bool { get }
          @volatile open var supportsMultipleScenes: Bool { get }
          @volatile open var alternateIconName: String? { get }
          @volatile open var backgroundTimeRemaining: TimeInterval { get }
          @volatile open var openSessions: Set<UISceneSession> { get }
          @volatile open var shortcutItems: [UIApplicationShortcutItem]?
          @volatile open var isStatusBarHidden: Bool
          @volatile open var statusBarStyle: UIStatusBarStyle
          @volatile open func canOpenURL(_ url: URL) -> Bool
          @outputs @defers open func open(_ url: URL, options: [OpenExternalURLOptionsKey: Any] = [:], completionHandler: (@MainActor (Bool) -> Void)? = nil)
          @outputs open func registerForRemoteNotifications()
          @discardableResult open func sendAction(_ action: Selector, to: Any?, from: Any?, for: UIEvent?) -> Bool
          @outputs @defers public func open(_ url: URL, options: [OpenExternalURLOptionsKey: Any] = [:]) async -> Bool
          @discardableResult open func openURL(_ url: URL) -> Bool
          @outputs @defers open func beginBackgroundTask(withName: String? = nil, expirationHandler: (@MainActor () -> Void)? = nil) -> UIBackgroundTaskIdentifier
          @outputs open func endBackgroundTask(_ identifier: UIBackgroundTaskIdentifier)
          @outputs open func setMinimumBackgroundFetchInterval(_ interval: TimeInterval)
          @outputs open func unregisterForRemoteNotifications()
          @outputs open func beginReceivingRemoteControlEvents()
          @outputs open func endReceivingRemoteControlEvents()
          open func setAlternateIconName(_ name: String?, completionHandler: ((Error?) -> Void)? = nil)
        }
        open class UIScene: UIResponder {
          open class ConnectionOptions: NSObject {
            open var userActivities: Set<NSUserActivity> { get }
            open var urlContexts: Set<UIOpenURLContext> { get }
            open var shortcutItem: UIApplicationShortcutItem? { get }
            open var notificationResponse: UNNotificationResponse? { get }
          }
          public enum ActivationState: _Enum { case unattached, foregroundActive, foregroundInactive, background }
          public static let willEnterForegroundNotification, didActivateNotification, willDeactivateNotification, didEnterBackgroundNotification: Notification.Name
          open var delegate: UISceneDelegate?
          public var session: UISceneSession { get }
          open var title: String!
          @volatile open var activationState: ActivationState { get }
        }
        open class UIWindowScene: UIScene {
          open class ActivationConfiguration: NSObject {}
          open class Geometry: NSObject {}
          open class WindowingControlStyle: NSObject {}
          @volatile public var windows: [UIWindow] { get }
          @volatile public var keyWindow: UIWindow? { get }
          @volatile public var screen: UIScreen { get }
          @volatile public var coordinateSpace: UICoordinateSpace { get }
          @volatile public var interfaceOrientation: UIInterfaceOrientation { get }
          @volatile open var statusBarManager: UIStatusBarManager? { get }
          @volatile open var traitCollection: UITraitCollection { get }
        }
        @preconcurrency @MainActor open class UISceneSession: NSObject {
          public struct Role: _Key { public static let windowApplication: Self }
          public var role: Role { get }
          open var persistentIdentifier: String { get }
          open var scene: UIScene? { get }
          open var stateRestorationActivity: NSUserActivity?
          open var userInfo: [String: Any]?
        }
        open class UISceneConfiguration: NSObject {
          @pure public init(name: String?, sessionRole: UISceneSession.Role)
          open var delegateClass: AnyClass?
        }
        @preconcurrency @MainActor open class UIScreen: NSObject {
          public static let main: UIScreen
          @volatile public var bounds: CGRect { get }
          @volatile public var nativeBounds: CGRect { get }
          @volatile public var scale: CGFloat { get }
          @volatile public var nativeScale: CGFloat { get }
          @volatile open var brightness: CGFloat
          @volatile public var traitCollection: UITraitCollection { get }
        }
        @preconcurrency @MainActor open class UIDevice: NSObject {
          public enum BatteryState: _Enum { case unknown, unplugged, charging, full }
          public static let current: UIDevice
          public static let orientationDidChangeNotification: Notification.Name
          @volatile public var name: String { get }
          public var model: String { get }
          public var systemName: String { get }
          public var systemVersion: String { get }
          public var userInterfaceIdiom: UIUserInterfaceIdiom { get }
          @volatile public var orientation: UIDeviceOrientation { get }
          public var identifierForVendor: UUID? { get }
          @volatile open var batteryState: BatteryState { get }
          @volatile open var batteryLevel: Float { get }
          open var isBatteryMonitoringEnabled: Bool
        }
        open class UIPasteboard: NSObject {
          @singleton public static let general: UIPasteboard
          public static let changedNotification: Notification.Name
          @volatile open var string: String?
          @volatile open var url: URL?
          @volatile open var image: UIImage?
          @volatile public var hasStrings: Bool { get }
          @volatile public var hasURLs: Bool { get }
          @volatile open var strings: [String]?
          @volatile open var urls: [URL]?
          @volatile open var items: [[String: Any]]
          @volatile open var hasImages: Bool { get }
        }
        @outputs @preconcurrency @MainActor open class UIFeedbackGenerator: NSObject {
          @pure public override init()
          open func prepare()
        }
        @outputs open class UISelectionFeedbackGenerator: UIFeedbackGenerator {
          @pure public override init()
          open func selectionChanged()
        }
        @outputs open class UIImpactFeedbackGenerator: UIFeedbackGenerator {
          public enum FeedbackStyle: _Enum { case light, medium, heavy, soft, rigid }
          @pure public init(style: FeedbackStyle = .light)
          open func impactOccurred()
          open func impactOccurred(intensity: CGFloat)
        }
        @outputs open class UINotificationFeedbackGenerator: UIFeedbackGenerator {
          public enum FeedbackType: _Enum { case success, warning, error }
          @pure public override init()
          open func notificationOccurred(_ type: FeedbackType)
        }
        public enum UIDeviceOrientation: _Enum {
          case unknown, portrait, portraitUpsideDown, landscapeLeft, landscapeRight, faceUp, faceDown
          public var isPortrait: Bool { get }
          public var isLandscape: Bool { get }
        }
        public enum UIInterfaceOrientation: _Enum {
          case unknown, portrait, portraitUpsideDown, landscapeLeft, landscapeRight
          public var isPortrait: Bool { get }
          public var isLandscape: Bool { get }
        }
        public struct UIInterfaceOrientationMask: _Options { public static let portrait, landscapeLeft, landscapeRight, portraitUpsideDown, landscape, all, allButUpsideDown: Self }
        public enum UIStatusBarStyle: _Enum { case `default`, lightContent, darkContent }
        public enum UIStatusBarAnimation: _Enum { case none, fade, slide }
        public enum UIUserInterfaceIdiom: _Enum { case unspecified, phone, pad, tv, carPlay, mac, vision }
        public enum UIUserInterfaceStyle: _Enum { case unspecified, light, dark }
        public enum UIUserInterfaceSizeClass: _Enum { case unspecified, compact, regular }
        public enum UIUserInterfaceLayoutDirection: _Enum { case leftToRight, rightToLeft }
        public enum UISemanticContentAttribute: _Enum { case unspecified, playback, spatial, forceLeftToRight, forceRightToLeft }
        public struct UIContentSizeCategory: _Key, Comparable {
          public static let small, medium, large, extraLarge: Self
          public static let didChangeNotification: Notification.Name
          public static let unspecified, extraSmall, extraExtraLarge, extraExtraExtraLarge, accessibilityMedium, accessibilityLarge, accessibilityExtraLarge, accessibilityExtraExtraLarge, accessibilityExtraExtraExtraLarge: Self
          public var isAccessibilityCategory: Bool { get }
          @pure public static func < (lhs: Self, rhs: Self) -> Bool
        }
        public protocol UITraitDefinition {}
        public struct UITraitUserInterfaceStyle: UITraitDefinition {}
        public struct UITraitPreferredContentSizeCategory: UITraitDefinition {}
        @pure open class UITraitCollection: NSObject {
          public override init()
          public init(userInterfaceStyle: UIUserInterfaceStyle)
          public init(horizontalSizeClass: UIUserInterfaceSizeClass)
          public init(preferredContentSizeCategory: UIContentSizeCategory)
          public init(traitsFrom: [UITraitCollection])
          @volatile public static var current: UITraitCollection
          public var userInterfaceIdiom: UIUserInterfaceIdiom { get }
          public var userInterfaceStyle: UIUserInterfaceStyle { get }
          public var horizontalSizeClass: UIUserInterfaceSizeClass { get }
          public var verticalSizeClass: UIUserInterfaceSizeClass { get }
          public var displayScale: CGFloat { get }
          public var preferredContentSizeCategory: UIContentSizeCategory { get }
          public var layoutDirection: UIUserInterfaceLayoutDirection { get }
          open func hasDifferentColorAppearance(comparedTo: UITraitCollection?) -> Bool
        }
        public struct UIAccessibilityTraits: _Options { public static let none, button, link, header, image, selected, staticText, notEnabled, adjustable, updatesFrequently, searchField, playsSound, keyboardKey, summaryElement, startsMediaSession, allowsDirectInteraction, causesPageTurn, tabBar, toggleButton: Self }
        public struct UIAccessibility {
          public struct Notification { public static let screenChanged, layoutChanged, announcement: Self }
          public enum ExpandedStatus: _Enum { case unsupported, expanded, collapsed }
          public struct DirectTouchOptions: _Options { public static let silentOnTouch, requiresActivation: Self }
          public struct AssistiveTechnologyIdentifier: _Key { public static let notificationVoiceOver, notificationSwitchControl: Self }
          public static let voiceOverStatusDidChangeNotification, reduceMotionStatusDidChangeNotification: Foundation.Notification.Name
          @volatile public static var isVoiceOverRunning: Bool { get }
          @volatile public static var isReduceMotionEnabled: Bool { get }
          @volatile public static var isReduceTransparencyEnabled: Bool { get }
          @volatile public static var isBoldTextEnabled: Bool { get }
          @volatile public static var isSwitchControlRunning: Bool { get }
          @volatile public static var isDarkerSystemColorsEnabled: Bool { get }
          @volatile public static var isInvertColorsEnabled: Bool { get }
          @outputs public static func post(notification: Notification, argument: Any?)
        }
        open class UIAccessibilityCustomAction: NSObject {
          @pure public init(name: String, target: Any?, selector: Selector)
          @pure @defers public init(name: String, actionHandler: @escaping @MainActor (UIAccessibilityCustomAction) -> Bool)
        }
        @preconcurrency @MainActor @objc public protocol UIApplicationDelegate: NSObjectProtocol {
          optional var window: UIWindow? { get set }
          optional func applicationDidBecomeActive(_ application: UIApplication)
          optional func applicationWillResignActive(_ application: UIApplication)
          optional func applicationDidEnterBackground(_ application: UIApplication)
          optional func applicationWillEnterForeground(_ application: UIApplication)
          optional func applicationWillTerminate(_ application: UIApplication)
          optional func applicationDidReceiveMemoryWarning(_ application: UIApplication)
          optional func application(_ application: UIApplication, willFinishLaunchingWithOptions launchOptions: [UIApplication.LaunchOptionsKey: Any]?) -> Bool
          optional func application(_ application: UIApplication, didFinishLaunchingWithOptions options: [UIApplication.LaunchOptionsKey: Any]?) -> Bool
          optional func application(_ application: UIApplication, open url: URL, options: [UIApplication.OpenURLOptionsKey: Any]) -> Bool
          optional func application(_ application: UIApplication, configurationForConnecting session: UISceneSession, options: UIScene.ConnectionOptions) -> UISceneConfiguration
          optional func application(_ application: UIApplication, didDiscardSceneSessions sessions: Set<UISceneSession>)
          optional func applicationDidFinishLaunching(_ application: UIApplication)
          optional func applicationSignificantTimeChange(_ application: UIApplication)
          optional func applicationProtectedDataWillBecomeUnavailable(_ application: UIApplication)
          optional func applicationProtectedDataDidBecomeAvailable(_ application: UIApplication)
          optional func applicationShouldRequestHealthAuthorization(_ application: UIApplication)
          optional func applicationShouldAutomaticallyLocalizeKeyCommands(_ application: UIApplication) -> Bool
          optional func application(_ application: UIApplication, handleOpen: URL) -> Bool
          optional func application(_ application: UIApplication, open: URL, sourceApplication: String?, annotation: Any) -> Bool
          optional func application(_ application: UIApplication, willChangeStatusBarOrientation: UIInterfaceOrientation, duration: TimeInterval)
          optional func application(_ application: UIApplication, didChangeStatusBarOrientation: UIInterfaceOrientation)
          optional func application(_ application: UIApplication, willChangeStatusBarFrame: CGRect)
          optional func application(_ application: UIApplication, didChangeStatusBarFrame: CGRect)
          optional func application(_ application: UIApplication, didRegister: UIUserNotificationSettings)
          optional func application(_ application: UIApplication, didRegisterForRemoteNotificationsWithDeviceToken: Data)
          optional func application(_ application: UIApplication, didFailToRegisterForRemoteNotificationsWithError: Error)
          optional func application(_ application: UIApplication, didReceiveRemoteNotification: [AnyHashable: Any])
          optional func application(_ application: UIApplication, didReceive: UILocalNotification)
          optional func application(_ application: UIApplication, handleActionWithIdentifier: String?, for: UILocalNotification, completionHandler: @escaping () -> Void)
          optional func application(_ application: UIApplication, handleActionWithIdentifier: String?, for: UILocalNotification, withResponseInfo: [AnyHashable: Any], completionHandler: @escaping () -> Void)
          optional func application(_ application: UIApplication, handleActionWithIdentifier: String?, forRemoteNotification: [AnyHashable: Any], completionHandler: @escaping () -> Void)
          optional func application(_ application: UIApplication, handleActionWithIdentifier: String?, forRemoteNotification: [AnyHashable: Any], withResponseInfo: [AnyHashable: Any], completionHandler: @escaping () -> Void)
          optional func application(_ application: UIApplication, didReceiveRemoteNotification: [AnyHashable: Any], fetchCompletionHandler: @escaping (UIBackgroundFetchResult) -> Void)
          optional func application(_ application: UIApplication, performFetchWithCompletionHandler: @escaping (UIBackgroundFetchResult) -> Void)
          optional func application(_ application: UIApplication, performActionFor: UIApplicationShortcutItem, completionHandler: @escaping (Bool) -> Void)
          optional func application(_ application: UIApplication, handleEventsForBackgroundURLSession: String, completionHandler: @escaping () -> Void)
          optional func application(_ application: UIApplication, handleWatchKitExtensionRequest: [AnyHashable: Any]?, reply: @escaping ([AnyHashable: Any]?) -> Void)
          optional func application(_ application: UIApplication, handlerFor: INIntent) -> Any?
          optional func application(_ application: UIApplication, handle: INIntent, completionHandler: @escaping (INIntentResponse) -> Void)
          optional func application(_ application: UIApplication, supportedInterfaceOrientationsFor: UIWindow?) -> UIInterfaceOrientationMask
          optional func application(_ application: UIApplication, shouldAllowExtensionPointIdentifier: UIApplication.ExtensionPointIdentifier) -> Bool
          optional func application(_ application: UIApplication, viewControllerWithRestorationIdentifierPath: [String], coder: NSCoder) -> UIViewController?
          optional func application(_ application: UIApplication, shouldSaveSecureApplicationState: NSCoder) -> Bool
          optional func application(_ application: UIApplication, shouldRestoreSecureApplicationState: NSCoder) -> Bool
          optional func application(_ application: UIApplication, shouldSaveApplicationState: NSCoder) -> Bool
          optional func application(_ application: UIApplication, shouldRestoreApplicationState: NSCoder) -> Bool
          optional func application(_ application: UIApplication, willEncodeRestorableStateWith: NSCoder)
          optional func application(_ application: UIApplication, didDecodeRestorableStateWith: NSCoder)
          optional func application(_ application: UIApplication, willContinueUserActivityWithType: String) -> Bool
          optional func application(_ application: UIApplication, continue: NSUserActivity, restorationHandler: @escaping ([UIUserActivityRestoring]?) -> Void) -> Bool
          optional func application(_ application: UIApplication, didFailToContinueUserActivityWithType: String, error: Error)
          optional func application(_ application: UIApplication, didUpdate: NSUserActivity)
          optional func application(_ application: UIApplication, userDidAcceptCloudKitShareWith: CKShare.Metadata)
        }
        @preconcurrency @MainActor @objc public protocol UISceneDelegate: NSObjectProtocol {
          optional func sceneDidDisconnect(_ scene: UIScene)
          optional func sceneDidBecomeActive(_ scene: UIScene)
          optional func sceneWillResignActive(_ scene: UIScene)
          optional func sceneWillEnterForeground(_ scene: UIScene)
          optional func sceneDidEnterBackground(_ scene: UIScene)
          optional func scene(_ scene: UIScene, willConnectTo session: UISceneSession, options: UIScene.ConnectionOptions)
          optional func scene(_ scene: UIScene, openURLContexts: Set<UIOpenURLContext>)
          optional func stateRestorationActivity(for: UIScene) -> NSUserActivity?
          optional func scene(_ scene: UIScene, restoreInteractionStateWith: NSUserActivity)
          optional func scene(_ scene: UIScene, willContinueUserActivityWithType: String)
          optional func scene(_ scene: UIScene, continue: NSUserActivity)
          optional func scene(_ scene: UIScene, didFailToContinueUserActivityWithType: String, error: Error)
          optional func scene(_ scene: UIScene, didUpdate: NSUserActivity)
        }
        @preconcurrency @MainActor @objc public protocol UIWindowSceneDelegate: UISceneDelegate {
          optional var window: UIWindow? { get set }
          optional func windowScene(_ windowScene: UIWindowScene, didUpdate: UICoordinateSpace, interfaceOrientation: UIInterfaceOrientation, traitCollection: UITraitCollection)
          optional func windowScene(_ windowScene: UIWindowScene, didUpdateEffectiveGeometry: UIWindowScene.Geometry)
          optional func windowScene(_ windowScene: UIWindowScene, performActionFor: UIApplicationShortcutItem, completionHandler: @escaping (Bool) -> Void)
          optional func windowScene(_ windowScene: UIWindowScene, userDidAcceptCloudKitShareWith: CKShare.Metadata)
          optional func preferredWindowingControlStyle(for: UIWindowScene) -> UIWindowScene.WindowingControlStyle
        }
        extension UIApplicationDelegate {
          public static func main()
        }
        public struct UIBackgroundTaskIdentifier: Hashable, _Imported {
          public static let invalid: Self
          @pure public init(rawValue: Int)
        }
        public enum UIBackgroundFetchResult: _Enum { case newData, noData, failed }
        open class UIApplicationShortcutIcon: NSObject {
          @pure public init(systemImageName: String)
          @pure public init(templateImageName: String)
        }
        open class UIApplicationShortcutItem: NSObject {
          @pure public init(type: String, localizedTitle: String, localizedSubtitle: String? = nil, icon: UIApplicationShortcutIcon? = nil, userInfo: [String: NSSecureCoding]? = nil)
          open var type: String { get }
          open var localizedTitle: String { get }
          open var userInfo: [String: NSSecureCoding]? { get }
        }
        @preconcurrency @MainActor open class UIOpenURLContext: NSObject {
          open var url: URL { get }
        }
        @preconcurrency @MainActor open class UIStatusBarManager: NSObject {
          @volatile open var statusBarFrame: CGRect { get }
          @volatile open var isStatusBarHidden: Bool { get }
        }
        public struct UITraitHorizontalSizeClass: UITraitDefinition {}
        public struct UITraitVerticalSizeClass: UITraitDefinition {}
        @preconcurrency @MainActor open class UIUserNotificationSettings: NSObject {}
        @preconcurrency @MainActor open class UILocalNotification: NSObject {}
        """#
}
