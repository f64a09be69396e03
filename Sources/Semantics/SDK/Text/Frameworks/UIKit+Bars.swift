extension SDK {
    static let uiKitBars = #"""
        public enum UIBarStyle: _Enum { case `default`, black, blackTranslucent }
        public enum UIBarMetrics: _Enum { case `default`, compact }
        public enum UIBarPosition: _Enum { case any, bottom, top, topAttached }
        @preconcurrency @MainActor open class UIBarItem: NSObject, UIAppearance {
          @pure public override init()
          open var isEnabled: Bool
          open var title: String?
          open var accessibilityIdentifier: String?
          open var image: UIImage?
          open var imageInsets: UIEdgeInsets
          open var tag: Int
          @contained open func setTitleTextAttributes(_ attributes: [NSAttributedString.Key: Any]?, for state: UIControl.State)
        }
        @keeps open class UIBarButtonItem: UIBarItem {
          public enum Style: _Enum { case plain, done, prominent }
          public enum SystemItem: _Enum { case done, cancel, edit, save, add, flexibleSpace, fixedSpace, compose, reply, action, organize, bookmarks, search, refresh, stop, camera, trash, play, pause, rewind, fastForward, undo, redo, close }
          @pure public override init()
          public required init?(coder: NSCoder)
          @pure public convenience init(customView: UIView)
          @targets @pure public convenience init(barButtonSystemItem: SystemItem, target: Any?, action: Selector?)
          @targets @pure public convenience init(title: String?, style: Style, target: Any?, action: Selector?)
          @targets @pure public convenience init(image: UIImage?, style: Style, target: Any?, action: Selector?)
          @pure public convenience init(systemItem: SystemItem, primaryAction: UIAction? = nil, menu: UIMenu? = nil)
          @pure public convenience init(title: String? = nil, image: UIImage? = nil, primaryAction: UIAction? = nil, menu: UIMenu? = nil)
          @targets @pure public convenience init(image: UIImage?, landscapeImagePhone: UIImage?, style: Style, target: Any?, action: Selector?)
          @targets @pure public convenience init(title: String?, image: UIImage?, target: AnyObject?, action: Selector?, menu: UIMenu? = nil)
          open var style: Style
          open var width: CGFloat
          open var customView: UIView?
          open var action: Selector?
          @seesTargets open weak var target: AnyObject?
          open var tintColor: UIColor?
          @keeps open var menu: UIMenu?
          @keeps open var primaryAction: UIAction?
          open var isHidden: Bool
          open var isSelected: Bool
          open var changesSelectionAsPrimaryAction: Bool
          open var hidesSharedBackground: Bool
          open var sharesBackground: Bool
          open var possibleTitles: Set<String>?
          @pure open class func flexibleSpace() -> Self
          @pure open class func fixedSpace(_ width: CGFloat) -> Self
        }
        open class UITabBarItem: UIBarItem {
          public enum SystemItem: _Enum { case more, favorites, featured, topRated, recents, contacts, history, bookmarks, search, downloads, mostRecent, mostViewed }
          @pure public override init()
          @pure public convenience init(title: String?, image: UIImage?, tag: Int)
          @pure public convenience init(title: String?, image: UIImage?, selectedImage: UIImage?)
          @pure public convenience init(tabBarSystemItem: SystemItem, tag: Int)
          open var badgeValue: String?
          open var badgeColor: UIColor?
          open var selectedImage: UIImage?
        }
        @contained @preconcurrency @MainActor open class UINavigationItem: NSObject {
          public enum LargeTitleDisplayMode: _Enum { case automatic, always, never, inline }
          public enum BackButtonDisplayMode: _Enum { case `default`, generic, minimal }
          public enum SearchBarPlacement: _Enum { case automatic, inline, stacked, integrated }
          public enum ItemStyle: _Enum { case navigator, browser, editor }
          @pure public init(title: String)
          open var title: String?
          open var subtitle: String?
          open var prompt: String?
          open var backButtonTitle: String?
          @keeps open var titleView: UIView?
          open var backBarButtonItem: UIBarButtonItem?
          @keeps open var leftBarButtonItem: UIBarButtonItem?
          @keeps open var rightBarButtonItem: UIBarButtonItem?
          @keeps open var leftBarButtonItems: [UIBarButtonItem]?
          @keeps open var rightBarButtonItems: [UIBarButtonItem]?
          open var hidesBackButton: Bool
          open var leftItemsSupplementBackButton: Bool
          open var hidesSearchBarWhenScrolling: Bool
          open var largeTitleDisplayMode: LargeTitleDisplayMode
          open var backButtonDisplayMode: BackButtonDisplayMode
          @keeps open var searchController: UISearchController?
          open var standardAppearance: UINavigationBarAppearance?
          open var compactAppearance: UINavigationBarAppearance?
          open var scrollEdgeAppearance: UINavigationBarAppearance?
          open var preferredSearchBarPlacement: SearchBarPlacement
          open var style: ItemStyle
          open var compactScrollEdgeAppearance: UINavigationBarAppearance?
          open var backAction: UIAction?
          open func setHidesBackButton(_ hides: Bool, animated: Bool)
          open func setLeftBarButton(_ item: UIBarButtonItem?, animated: Bool)
          open func setRightBarButton(_ item: UIBarButtonItem?, animated: Bool)
          open func setLeftBarButtonItems(_ items: [UIBarButtonItem]?, animated: Bool)
          open func setRightBarButtonItems(_ items: [UIBarButtonItem]?, animated: Bool)
        }
        @contained @preconcurrency @MainActor open class UIBarAppearance: NSObject {
          @pure public override init()
          open var backgroundColor: UIColor?
          open var shadowColor: UIColor?
          open var backgroundEffect: UIBlurEffect?
          open var backgroundImage: UIImage?
          open var shadowImage: UIImage?
          open func configureWithDefaultBackground()
          open func configureWithOpaqueBackground()
          open func configureWithTransparentBackground()
        }
        open class UINavigationBarAppearance: UIBarAppearance {
          @pure public override init()
          open var titleTextAttributes: [NSAttributedString.Key: Any]
          open var largeTitleTextAttributes: [NSAttributedString.Key: Any]
          open var buttonAppearance: UIBarButtonItemAppearance
          open var backButtonAppearance: UIBarButtonItemAppearance
          open var doneButtonAppearance: UIBarButtonItemAppearance
          @contained open func setBackIndicatorImage(_ image: UIImage?, transitionMaskImage: UIImage?)
        }
        open class UIToolbarAppearance: UIBarAppearance {
          @pure public override init()
        }
        open class UITabBarAppearance: UIBarAppearance {
          @pure public override init()
        }
        open class UINavigationBar: UIView {
          public enum NSToolbarSection: _Enum { case none, sidebar, supplementary, content }
          @pure public override init(frame: CGRect)
          public required init?(coder: NSCoder)
          open var barStyle: UIBarStyle
          open var isTranslucent: Bool
          open var prefersLargeTitles: Bool
          open var barTintColor: UIColor?
          open var shadowImage: UIImage?
          open var backIndicatorImage: UIImage?
          open var backIndicatorTransitionMaskImage: UIImage?
          open var items: [UINavigationItem]?
          open var topItem: UINavigationItem? { get }
          open var backItem: UINavigationItem? { get }
          open var titleTextAttributes: [NSAttributedString.Key: Any]?
          open var largeTitleTextAttributes: [NSAttributedString.Key: Any]?
          open var standardAppearance: UINavigationBarAppearance
          open var compactAppearance: UINavigationBarAppearance?
          open var scrollEdgeAppearance: UINavigationBarAppearance?
          open weak var delegate: UINavigationBarDelegate?
          open var compactScrollEdgeAppearance: UINavigationBarAppearance?
          @contained open func setBackgroundImage(_ image: UIImage?, for: UIBarMetrics)
          open func setItems(_ items: [UINavigationItem]?, animated: Bool)
          open func pushItem(_ item: UINavigationItem, animated: Bool)
        }
        @contained open class UIToolbar: UIView {
          @pure public override init(frame: CGRect)
          @callsOut public required init?(coder: NSCoder)
          open var barStyle: UIBarStyle
          open var isTranslucent: Bool
          open var barTintColor: UIColor?
          open var items: [UIBarButtonItem]?
          open var standardAppearance: UIToolbarAppearance
          open var compactAppearance: UIToolbarAppearance?
          open var scrollEdgeAppearance: UIToolbarAppearance?
          open weak var delegate: UIToolbarDelegate?
          open func setItems(_ items: [UIBarButtonItem]?, animated: Bool)
          open func setBackgroundImage(_ image: UIImage?, forToolbarPosition: UIBarPosition, barMetrics: UIBarMetrics)
          open func setShadowImage(_ image: UIImage?, forToolbarPosition: UIBarPosition)
        }
        open class UITabBar: UIView {
          @pure public override init(frame: CGRect)
          public required init?(coder: NSCoder)
          open weak var delegate: UITabBarDelegate?
          open var items: [UITabBarItem]?
          open var selectedItem: UITabBarItem?
          open var barStyle: UIBarStyle
          open var isTranslucent: Bool
          open var barTintColor: UIColor?
          open var unselectedItemTintColor: UIColor?
          open var backgroundImage: UIImage?
          open var shadowImage: UIImage?
          open var standardAppearance: UITabBarAppearance
          open var scrollEdgeAppearance: UITabBarAppearance?
        }
        @preconcurrency @MainActor @objc public protocol UITabBarDelegate: NSObjectProtocol {
          optional func tabBar(_ tabBar: UITabBar, didSelect item: UITabBarItem)
          optional func tabBar(_ tabBar: UITabBar, willBeginCustomizing: [UITabBarItem])
          optional func tabBar(_ tabBar: UITabBar, didBeginCustomizing: [UITabBarItem])
          optional func tabBar(_ tabBar: UITabBar, willEndCustomizing: [UITabBarItem], changed: Bool)
          optional func tabBar(_ tabBar: UITabBar, didEndCustomizing: [UITabBarItem], changed: Bool)
        }
        @preconcurrency @MainActor open class UIBarButtonItemAppearance: NSObject {
          @pure public override init()
          @pure public init(style: UIBarButtonItem.Style)
          open var normal: UIBarButtonItemStateAppearance { get }
          open var highlighted: UIBarButtonItemStateAppearance { get }
          open var disabled: UIBarButtonItemStateAppearance { get }
          open var focused: UIBarButtonItemStateAppearance { get }
        }
        @preconcurrency @MainActor open class UIBarButtonItemStateAppearance: NSObject {
          open var titleTextAttributes: [NSAttributedString.Key: Any]
        }
        @preconcurrency @MainActor @objc public protocol UIBarPositioning: NSObjectProtocol {
          var barPosition: UIBarPosition { get }
        }
        @preconcurrency @MainActor @objc public protocol UIBarPositioningDelegate: NSObjectProtocol {
          optional func position(for bar: UIBarPositioning) -> UIBarPosition
        }
        @preconcurrency @MainActor @objc public protocol UIToolbarDelegate: UIBarPositioningDelegate {}
        @preconcurrency @MainActor @objc public protocol UINavigationBarDelegate: UIBarPositioningDelegate {
          optional func navigationBar(_ navigationBar: UINavigationBar, shouldPush: UINavigationItem) -> Bool
          optional func navigationBar(_ navigationBar: UINavigationBar, didPush: UINavigationItem)
          optional func navigationBar(_ navigationBar: UINavigationBar, shouldPop: UINavigationItem) -> Bool
          optional func navigationBar(_ navigationBar: UINavigationBar, didPop: UINavigationItem)
          optional func navigationBarNSToolbarSection(_ navigationBar: UINavigationBar) -> UINavigationBar.NSToolbarSection
        }
        """#
}
