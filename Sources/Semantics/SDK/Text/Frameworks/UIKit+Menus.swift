extension SDK {
    static let uiKitMenus = #"""
        @preconcurrency @MainActor open class UIMenuElement: NSObject {
          public struct Attributes: _Options { public static let disabled, destructive, hidden, keepsMenuPresented: Self }
          public enum State: _Enum { case off, on, mixed }
          open var title: String
          open var image: UIImage?
          open var subtitle: String?
        }
        @keeps open class UIAction: UIMenuElement {
          public struct Identifier: _Key { public static let paste: Self }
          @pure @defers public init(title: String = "", subtitle: String? = nil, image: UIImage? = nil, identifier: Identifier? = nil, discoverabilityTitle: String? = nil, attributes: Attributes = [], state: State = .off, handler: @escaping @MainActor (UIAction) -> Void)
          open var attributes: Attributes
          open var state: State
          public var sender: Any? { get }
          open var identifier: Identifier { get }
          open var discoverabilityTitle: String?
        }
        @keeps open class UIMenu: UIMenuElement {
          public struct Options: _Options { public static let displayInline, destructive, singleSelection, displayAsPalette: Self }
          public struct Identifier: _Key { public static let application, file, edit, view, window, help, root, share, standardEdit, format: Self }
          public enum ElementSize: _Enum { case small, medium, large, automatic }
          @pure public init(title: String = "", subtitle: String? = nil, image: UIImage? = nil, identifier: Identifier? = nil, options: Options = [], preferredElementSize: ElementSize = .automatic, children: [UIMenuElement] = [])
          public var children: [UIMenuElement] { get }
          @pure open func replacingChildren(_ children: [UIMenuElement]) -> UIMenu
        }
        open class UICommand: UIMenuElement {
          public var action: Selector { get }
        }
        public struct UIKeyModifierFlags: _Options { public static let shift, control, alternate, command: Self }
        open class UIKeyCommand: UICommand {
          public static let inputUpArrow, inputDownArrow, inputLeftArrow, inputRightArrow, inputEscape: String
          @pure public init(input: String, modifierFlags: UIKeyModifierFlags, action: Selector, discoverabilityTitle: String = "")
          @pure public init(title: String, image: UIImage? = nil, action: Selector, input: String, modifierFlags: UIKeyModifierFlags = [], discoverabilityTitle: String? = nil)
          public var input: String? { get }
          open var wantsPriorityOverSystemBehavior: Bool
        }
        @preconcurrency @MainActor @objc public protocol UIMenuBuilder {
          var system: UIMenuSystem { get }
          func menu(for: UIMenu.Identifier) -> UIMenu?
          func action(for: UIAction.Identifier) -> UIAction?
          func remove(menu: UIMenu.Identifier)
          func replace(menu: UIMenu.Identifier, with: UIMenu)
          func insertSibling(_ menu: UIMenu, beforeMenu: UIMenu.Identifier)
          func insertSibling(_ menu: UIMenu, afterMenu: UIMenu.Identifier)
          func insertChild(_ menu: UIMenu, atStartOfMenu: UIMenu.Identifier)
          func insertChild(_ menu: UIMenu, atEndOfMenu: UIMenu.Identifier)
        }
        @preconcurrency @MainActor open class UIContextMenuConfiguration: NSObject {
          @pure @defers public init(identifier: Any? = nil, previewProvider: (@MainActor () -> UIViewController?)? = nil, actionProvider: (@MainActor ([UIMenuElement]) -> UIMenu?)? = nil)
          public var identifier: Any { get }
        }
        @preconcurrency @MainActor open class UITargetedPreview: NSObject {
          @pure public init(view: UIView)
          @pure public init(view: UIView, parameters: UIPreviewParameters)
          @pure public init(view: UIView, parameters: UIPreviewParameters, target: UIPreviewTarget)
          open var view: UIView { get }
        }
        @preconcurrency @MainActor open class UIContextMenuInteraction: NSObject, UIInteraction {
          @pure public init(delegate: UIContextMenuInteractionDelegate)
          public weak var delegate: UIContextMenuInteractionDelegate? { get }
          open var view: UIView? { get }
          @pure open func location(in: UIView?) -> CGPoint
          open func dismissMenu()
        }
        @preconcurrency @MainActor @objc public protocol UIContextMenuInteractionDelegate: NSObjectProtocol {
          func contextMenuInteraction(_ contextMenuInteraction: UIContextMenuInteraction, configurationForMenuAtLocation location: CGPoint) -> UIContextMenuConfiguration?
          optional func contextMenuInteraction(_ contextMenuInteraction: UIContextMenuInteraction, configuration: UIContextMenuConfiguration, highlightPreviewForItemWithIdentifier: NSCopying) -> UITargetedPreview?
          optional func contextMenuInteraction(_ contextMenuInteraction: UIContextMenuInteraction, configuration: UIContextMenuConfiguration, dismissalPreviewForItemWithIdentifier: NSCopying) -> UITargetedPreview?
          optional func contextMenuInteraction(_ contextMenuInteraction: UIContextMenuInteraction, willPerformPreviewActionForMenuWith: UIContextMenuConfiguration, animator: UIContextMenuInteractionCommitAnimating)
          optional func contextMenuInteraction(_ contextMenuInteraction: UIContextMenuInteraction, willDisplayMenuFor: UIContextMenuConfiguration, animator: UIContextMenuInteractionAnimating?)
          optional func contextMenuInteraction(_ contextMenuInteraction: UIContextMenuInteraction, willEndFor: UIContextMenuConfiguration, animator: UIContextMenuInteractionAnimating?)
          optional func contextMenuInteraction(_ contextMenuInteraction: UIContextMenuInteraction, previewForHighlightingMenuWithConfiguration: UIContextMenuConfiguration) -> UITargetedPreview?
          optional func contextMenuInteraction(_ contextMenuInteraction: UIContextMenuInteraction, previewForDismissingMenuWithConfiguration: UIContextMenuConfiguration) -> UITargetedPreview?
        }
        @preconcurrency @MainActor open class UIMenuSystem: NSObject {
          public static let main, context: UIMenuSystem
          @outputs open func setNeedsRebuild()
        }
        open class UIDeferredMenuElement: UIMenuElement {
          open class Provider: NSObject {}
          @pure @defers public init(_ provider: @escaping @MainActor (@escaping ([UIMenuElement]) -> Void) -> Void)
          @pure @defers open class func uncached(_ provider: @escaping @MainActor (@escaping ([UIMenuElement]) -> Void) -> Void) -> Self
        }
        @preconcurrency @MainActor open class UIMenuItem: NSObject {
          @pure public init(title: String, action: Selector)
          open var title: String
          open var action: Selector
        }
        @preconcurrency @MainActor open class UIMenuController: NSObject {
          public static let shared: UIMenuController
          open var menuItems: [UIMenuItem]?
          open var isMenuVisible: Bool
          open func showMenu(from: UIView, rect: CGRect)
          open func hideMenu()
          open func setTargetRect(_ rect: CGRect, in: UIView)
          open func setMenuVisible(_ visible: Bool, animated: Bool)
        }
        @preconcurrency @MainActor open class UIPreviewParameters: NSObject {
          @pure public override init()
          open var visiblePath: UIBezierPath?
          open var shadowPath: UIBezierPath?
          open var backgroundColor: UIColor!
        }
        @preconcurrency @MainActor open class UIPreviewTarget: NSObject {
          @pure public init(container: UIView, center: CGPoint)
        }
        public enum UIContextMenuInteractionCommitStyle: _Enum { case dismiss, pop }
        @preconcurrency @MainActor @objc public protocol UIContextMenuInteractionAnimating: NSObjectProtocol {
          var previewViewController: UIViewController? { get }
          func addAnimations(_ animations: @escaping @MainActor () -> Void)
          func addCompletion(_ completion: @escaping @MainActor () -> Void)
        }
        @preconcurrency @MainActor @objc public protocol UIContextMenuInteractionCommitAnimating: UIContextMenuInteractionAnimating {
          var preferredCommitStyle: UIContextMenuInteractionCommitStyle { get set }
        }
        @preconcurrency @MainActor open class UIEditMenuConfiguration: NSObject {
          @pure public init(identifier: AnyHashable?, sourcePoint: CGPoint)
          open var sourcePoint: CGPoint { get }
        }
        @preconcurrency @MainActor open class UIEditMenuInteraction: NSObject, UIInteraction {
          @pure public init(delegate: UIEditMenuInteractionDelegate?)
          public weak var delegate: UIEditMenuInteractionDelegate? { get }
          open var view: UIView? { get }
          open func presentEditMenu(with: UIEditMenuConfiguration)
          open func dismissMenu()
        }
        @preconcurrency @MainActor @objc public protocol UIEditMenuInteractionAnimating: NSObjectProtocol {
          func addAnimations(_ animations: @escaping @MainActor () -> Void)
          func addCompletion(_ completion: @escaping @MainActor () -> Void)
        }
        @objc public protocol UIEditMenuInteractionDelegate: NSObjectProtocol {
          optional func editMenuInteraction(_ editMenuInteraction: UIEditMenuInteraction, menuFor: UIEditMenuConfiguration, suggestedActions: [UIMenuElement]) -> UIMenu?
          optional func editMenuInteraction(_ editMenuInteraction: UIEditMenuInteraction, targetRectFor: UIEditMenuConfiguration) -> CGRect
          optional func editMenuInteraction(_ editMenuInteraction: UIEditMenuInteraction, willPresentMenuFor: UIEditMenuConfiguration, animator: UIEditMenuInteractionAnimating)
          optional func editMenuInteraction(_ editMenuInteraction: UIEditMenuInteraction, willDismissMenuFor: UIEditMenuConfiguration, animator: UIEditMenuInteractionAnimating)
        }
        @preconcurrency @MainActor open class UIPointerRegion: NSObject {}
        @preconcurrency @MainActor open class UIPointerRegionRequest: NSObject {}
        @preconcurrency @MainActor open class UIPointerStyle: NSObject {}
        @preconcurrency @MainActor open class UIPointerInteraction: NSObject, UIInteraction {
          @pure public init(delegate: UIPointerInteractionDelegate?)
          public weak var delegate: UIPointerInteractionDelegate? { get }
          open var view: UIView? { get }
        }
        @preconcurrency @MainActor @objc public protocol UIPointerInteractionAnimating: NSObjectProtocol {
          func addAnimations(_ animations: @escaping @MainActor () -> Void)
          func addCompletion(_ completion: @escaping @MainActor (Bool) -> Void)
        }
        @preconcurrency @MainActor @objc public protocol UIPointerInteractionDelegate: NSObjectProtocol {
          optional func pointerInteraction(_ pointerInteraction: UIPointerInteraction, regionFor: UIPointerRegionRequest, defaultRegion: UIPointerRegion) -> UIPointerRegion?
          optional func pointerInteraction(_ pointerInteraction: UIPointerInteraction, styleFor: UIPointerRegion) -> UIPointerStyle?
          optional func pointerInteraction(_ pointerInteraction: UIPointerInteraction, willEnter: UIPointerRegion, animator: UIPointerInteractionAnimating)
          optional func pointerInteraction(_ pointerInteraction: UIPointerInteraction, willExit: UIPointerRegion, animator: UIPointerInteractionAnimating)
        }
        @preconcurrency @MainActor open class UILargeContentViewerInteraction: NSObject, UIInteraction {
          @pure public init(delegate: UILargeContentViewerInteractionDelegate? = nil)
          public weak var delegate: UILargeContentViewerInteractionDelegate? { get }
          open var view: UIView? { get }
        }
        @preconcurrency @MainActor @objc public protocol UILargeContentViewerItem: NSObjectProtocol {
          var showsLargeContentViewer: Bool { get }
          var scalesLargeContentImage: Bool { get }
          var largeContentTitle: String? { get }
          var largeContentImage: UIImage? { get }
          var largeContentImageInsets: UIEdgeInsets { get }
        }
        @preconcurrency @MainActor @objc public protocol UILargeContentViewerInteractionDelegate: NSObjectProtocol {
          optional func largeContentViewerInteraction(_ largeContentViewerInteraction: UILargeContentViewerInteraction, didEndOn: UILargeContentViewerItem?, at: CGPoint)
          optional func largeContentViewerInteraction(_ largeContentViewerInteraction: UILargeContentViewerInteraction, itemAt: CGPoint) -> UILargeContentViewerItem?
          optional func viewController(for: UILargeContentViewerInteraction) -> UIViewController
        }
        """#
}
