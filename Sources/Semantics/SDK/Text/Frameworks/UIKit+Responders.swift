extension SDK {
    static let uiKitResponders = #"""
        @_exported import Foundation
        @_exported import QuartzCore
        @_exported import UserNotifications
        import CloudKit
        import Intents
        import LinkPresentation
        import UniformTypeIdentifiers

        extension NSObject {
          open var isAccessibilityElement: Bool { get set }
          open var accessibilityElementsHidden: Bool { get set }
          open var accessibilityViewIsModal: Bool { get set }
          open var shouldGroupAccessibilityChildren: Bool { get set }
          open var accessibilityLabel: String? { get set }
          open var accessibilityHint: String? { get set }
          open var accessibilityValue: String? { get set }
          open var accessibilityLanguage: String? { get set }
          open var accessibilityTraits: UIAccessibilityTraits { get set }
          open var accessibilityFrame: CGRect { get set }
          open var accessibilityElements: [Any]? { get set }
          open var accessibilityCustomActions: [UIAccessibilityCustomAction]? { get set }
          open var accessibilityAttributedLabel: NSAttributedString? { get set }
          open var accessibilityActivationPoint: CGPoint { get set }
          open var accessibilityAttributedHint: NSAttributedString? { get set }
          open var accessibilityAttributedValue: NSAttributedString? { get set }
          open var accessibilityContainerType: UIAccessibilityContainerType { get set }
          open var accessibilityCustomRotors: [UIAccessibilityCustomRotor]? { get set }
          open var accessibilityNavigationStyle: UIAccessibilityNavigationStyle { get set }
          open var accessibilityPath: UIBezierPath? { get set }
          open var accessibilityRespondsToUserInteraction: Bool { get set }
          open var accessibilityUserInputLabels: [String]! { get set }
          open var accessibilityAttributedUserInputLabels: [NSAttributedString]! { get set }
          open var automationElements: [Any]? { get set }
          open var accessibilityHeaderElements: [Any]? { get set }
          open var accessibilityTextualContext: UIAccessibilityTextualContext? { get set }
          open var accessibilityExpandedStatus: UIAccessibility.ExpandedStatus { get set }
          open var accessibilityDirectTouchOptions: UIAccessibility.DirectTouchOptions { get set }
          open var accessibilityDragSourceDescriptors: [UIAccessibilityLocationDescriptor]? { get set }
          open var accessibilityDropPointDescriptors: [UIAccessibilityLocationDescriptor]? { get set }
          open var accessibilityPreviousTextNavigationElement: Any? { get set }
          open var accessibilityNextTextNavigationElement: Any? { get set }
          open func accessibilityActivate() -> Bool
          open func accessibilityIncrement()
          open func accessibilityDecrement()
          open func accessibilityPerformEscape() -> Bool
          open func accessibilityPerformMagicTap() -> Bool
          open func accessibilityElement(at: Int) -> Any?
          open func accessibilityElementCount() -> Int
          open func index(ofAccessibilityElement: Any) -> Int
          open func accessibilityElementIsFocused() -> Bool
          open func accessibilityElementDidBecomeFocused()
          open func accessibilityElementDidLoseFocus()
          open func accessibilityScroll(_ direction: UIAccessibilityScrollDirection) -> Bool
          open func accessibilityZoomIn(at: CGPoint) -> Bool
          open func accessibilityZoomOut(at: CGPoint) -> Bool
          public func accessibilityAssistiveTechnologyFocusedIdentifiers() -> Set<UIAccessibility.AssistiveTechnologyIdentifier>?
          open func accessibilityHitTest(_ point: CGPoint, event: UIEvent?) -> Any?
        }
        extension NSObject {
          @phase(awaking) @preconcurrency @MainActor open func awakeFromNib()
          @preconcurrency @MainActor open func prepareForInterfaceBuilder()
        }
        @preconcurrency @MainActor open class UIResponder: NSObject, UIResponderStandardEditActions, UIPasteConfigurationSupporting, UIUserActivityRestoring {
          public static let keyboardWillShowNotification, keyboardDidShowNotification, keyboardWillHideNotification, keyboardDidHideNotification, keyboardWillChangeFrameNotification, keyboardDidChangeFrameNotification: Notification.Name
          public static let keyboardFrameBeginUserInfoKey, keyboardFrameEndUserInfoKey, keyboardAnimationDurationUserInfoKey, keyboardAnimationCurveUserInfoKey, keyboardIsLocalUserInfoKey: String
          @pure public override init()
          @inherited open var next: UIResponder? { get }
          open var canBecomeFirstResponder: Bool { get }
          open var canResignFirstResponder: Bool { get }
          open var isFirstResponder: Bool { get }
          open var undoManager: UndoManager? { get }
          open var keyCommands: [UIKeyCommand]? { get }
          open var editingInteractionConfiguration: UIEditingInteractionConfiguration { get }
          open var inputView: UIView? { get }
          @keeps open var inputAccessoryView: UIView? { get }
          open var inputViewController: UIInputViewController? { get }
          open var inputAccessoryViewController: UIInputViewController? { get }
          open var inputAssistantItem: UITextInputAssistantItem { get }
          open var textInputMode: UITextInputMode? { get }
          open var textInputContextIdentifier: String? { get }
          open var userActivity: NSUserActivity?
          open var pasteConfiguration: UIPasteConfiguration?
          open var activityItemsConfiguration: UIActivityItemsConfigurationReading?
          open var touchBar: NSTouchBar?
          @inherited @discardableResult open func becomeFirstResponder() -> Bool
          @discardableResult open func resignFirstResponder() -> Bool
          open func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?)
          open func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?)
          open func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?)
          open func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?)
          open func touchesEstimatedPropertiesUpdated(_ touches: Set<UITouch>)
          open func pressesBegan(_ presses: Set<UIPress>, with event: UIPressesEvent?)
          open func pressesChanged(_ presses: Set<UIPress>, with event: UIPressesEvent?)
          open func pressesEnded(_ presses: Set<UIPress>, with event: UIPressesEvent?)
          open func pressesCancelled(_ presses: Set<UIPress>, with event: UIPressesEvent?)
          open func motionBegan(_ motion: UIEvent.EventSubtype, with event: UIEvent?)
          open func motionEnded(_ motion: UIEvent.EventSubtype, with event: UIEvent?)
          open func motionCancelled(_ motion: UIEvent.EventSubtype, with event: UIEvent?)
          open func remoteControlReceived(with event: UIEvent?)
          open func canPerformAction(_ action: Selector, withSender sender: Any?) -> Bool
          open func target(forAction action: Selector, withSender sender: Any?) -> Any?
          open func buildMenu(with builder: UIMenuBuilder)
          open func validate(_ command: UICommand)
          open func reloadInputViews()
          open class func clearTextInputContextIdentifier(_ identifier: String)
          open func updateUserActivityState(_ activity: NSUserActivity)
          open func restoreUserActivityState(_ activity: NSUserActivity)
          open func cut(_ sender: Any?)
          open func copy(_ sender: Any?)
          open func paste(_ sender: Any?)
          open func delete(_ sender: Any?)
          open func select(_ sender: Any?)
          open func selectAll(_ sender: Any?)
          open func find(_ sender: Any?)
          open func findNext(_ sender: Any?)
          open func findPrevious(_ sender: Any?)
          open func toggleBoldface(_ sender: Any?)
          open func toggleItalics(_ sender: Any?)
          open func toggleUnderline(_ sender: Any?)
          open func increaseSize(_ sender: Any?)
          open func decreaseSize(_ sender: Any?)
          open func printContent(_ sender: Any?)
          open func captureTextFromCamera(_ sender: Any?)
          open func canPaste(_ itemProviders: [NSItemProvider]) -> Bool
          open func paste(itemProviders: [NSItemProvider])
          open func makeTouchBar() -> NSTouchBar?
          open func provider(for: UIDeferredMenuElement) -> UIDeferredMenuElement.Provider?
          open func updateTextAttributes(conversionHandler: ([NSAttributedString.Key: Any]) -> [NSAttributedString.Key: Any])
          open func pasteAndMatchStyle(_ sender: Any?)
          open func pasteAndGo(_ sender: Any?)
          open func pasteAndSearch(_ sender: Any?)
          open func newFromPasteboard(_ sender: Any?)
          open func makeTextWritingDirectionLeftToRight(_ sender: Any?)
          open func makeTextWritingDirectionRightToLeft(_ sender: Any?)
          open func alignLeft(_ sender: Any?)
          open func alignCenter(_ sender: Any?)
          open func alignJustified(_ sender: Any?)
          open func alignRight(_ sender: Any?)
          open func findAndReplace(_ sender: Any?)
          open func useSelectionForFind(_ sender: Any?)
          open func rename(_ sender: Any?)
          open func duplicate(_ sender: Any?)
          open func move(_ sender: Any?)
          open func export(_ sender: Any?)
          open func toggleSidebar(_ sender: Any?)
          open func toggleInspector(_ sender: Any?)
          open func performClose(_ sender: Any?)
          open func showWritingTools(_ sender: Any?)
        }
        public enum UIEditingInteractionConfiguration: _Enum { case none, `default` }
        open class UITextInputAssistantItem: NSObject {
          open var leadingBarButtonGroups: [UIBarButtonItemGroup]
          open var trailingBarButtonGroups: [UIBarButtonItemGroup]
        }
        open class UITextInputMode: NSObject {
          open var primaryLanguage: String? { get }
        }
        open class UIPasteConfiguration: NSObject {}
        @preconcurrency @MainActor open class UITouch: NSObject {
          public enum Phase: _Enum { case began, moved, stationary, ended, cancelled, regionEntered, regionMoved, regionExited }
          public enum TouchType: _Enum { case direct, indirect, pencil, indirectPointer }
          open var view: UIView? { get }
          @inherited open var window: UIWindow? { get }
          open var tapCount: Int { get }
          open var force: CGFloat { get }
          open var maximumPossibleForce: CGFloat { get }
          open var phase: Phase { get }
          open var type: TouchType { get }
          open var timestamp: TimeInterval { get }
          @pure open func location(in view: UIView?) -> CGPoint
          @pure open func previousLocation(in view: UIView?) -> CGPoint
        }
        @preconcurrency @MainActor open class UIPress: NSObject {
          public enum PressType: _Enum { case upArrow, downArrow, leftArrow, rightArrow, select, menu, playPause, pageUp, pageDown }
          open var type: PressType { get }
          open var key: UIKey? { get }
        }
        @preconcurrency @MainActor open class UIEvent: NSObject {
          public enum EventType: _Enum { case touches, motion, remoteControl, presses, scroll, hover, transform }
          public enum EventSubtype: _Enum { case none, motionShake, remoteControlPlay, remoteControlPause, remoteControlStop, remoteControlTogglePlayPause, remoteControlNextTrack, remoteControlPreviousTrack }
          open var type: EventType { get }
          open var subtype: EventSubtype { get }
          open var allTouches: Set<UITouch>? { get }
          open var timestamp: TimeInterval { get }
          open var modifierFlags: UIKeyModifierFlags { get }
        }
        open class UIPressesEvent: UIEvent {}
        public protocol UIAppearance: NSObjectProtocol {}
        extension UIAppearance {
          public static func appearance() -> Self
          public static func appearance(whenContainedInInstancesOf: [AnyClass]) -> Self
        }
        @preconcurrency @MainActor @objc public protocol UITraitEnvironment: NSObjectProtocol {
          @inherited var traitCollection: UITraitCollection { get }
          func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?)
        }
        @preconcurrency @MainActor @objc public protocol UICoordinateSpace: NSObjectProtocol {
          var bounds: CGRect { get }
          @pure func convert(_ point: CGPoint, to coordinateSpace: UICoordinateSpace) -> CGPoint
          @pure func convert(_ point: CGPoint, from coordinateSpace: UICoordinateSpace) -> CGPoint
          @pure func convert(_ rect: CGRect, to coordinateSpace: UICoordinateSpace) -> CGRect
          @pure func convert(_ rect: CGRect, from coordinateSpace: UICoordinateSpace) -> CGRect
        }
        @preconcurrency @MainActor @objc public protocol UIFocusEnvironment: NSObjectProtocol {
          var preferredFocusEnvironments: [UIFocusEnvironment] { get }
          var parentFocusEnvironment: UIFocusEnvironment? { get }
          var focusItemContainer: UIFocusItemContainer? { get }
          optional var preferredFocusedView: UIView? { get }
          optional var focusGroupIdentifier: String? { get }
          func setNeedsFocusUpdate()
          func updateFocusIfNeeded()
          func shouldUpdateFocus(in context: UIFocusUpdateContext) -> Bool
          func didUpdateFocus(in context: UIFocusUpdateContext, with coordinator: UIFocusAnimationCoordinator)
          optional func soundIdentifierForFocusUpdate(in context: UIFocusUpdateContext) -> UIFocusSoundIdentifier?
        }
        @preconcurrency @MainActor @objc public protocol UIInteraction: NSObjectProtocol {
          var view: UIView? { get }
          func willMove(to view: UIView?)
          func didMove(to view: UIView?)
        }
        @preconcurrency @MainActor open class UIFocusUpdateContext: NSObject {}
        open class UIFocusAnimationCoordinator: NSObject {}
        open class UIMotionEffect: NSObject {}
        @preconcurrency @MainActor @objc public protocol UIResponderStandardEditActions: NSObjectProtocol {
          optional func cut(_ sender: Any?)
          optional func copy(_ sender: Any?)
          optional func paste(_ sender: Any?)
          optional func delete(_ sender: Any?)
          optional func select(_ sender: Any?)
          optional func selectAll(_ sender: Any?)
          optional func find(_ sender: Any?)
          optional func findNext(_ sender: Any?)
          optional func findPrevious(_ sender: Any?)
          optional func toggleBoldface(_ sender: Any?)
          optional func toggleItalics(_ sender: Any?)
          optional func toggleUnderline(_ sender: Any?)
          optional func increaseSize(_ sender: Any?)
          optional func decreaseSize(_ sender: Any?)
          optional func printContent(_ sender: Any?)
          optional func pasteAndMatchStyle(_ sender: Any?)
          optional func pasteAndGo(_ sender: Any?)
          optional func pasteAndSearch(_ sender: Any?)
          optional func newFromPasteboard(_ sender: Any?)
          optional func makeTextWritingDirectionLeftToRight(_ sender: Any?)
          optional func makeTextWritingDirectionRightToLeft(_ sender: Any?)
          optional func alignLeft(_ sender: Any?)
          optional func alignCenter(_ sender: Any?)
          optional func alignJustified(_ sender: Any?)
          optional func alignRight(_ sender: Any?)
          optional func findAndReplace(_ sender: Any?)
          optional func useSelectionForFind(_ sender: Any?)
          optional func rename(_ sender: Any?)
          optional func duplicate(_ sender: Any?)
          optional func move(_ sender: Any?)
          optional func export(_ sender: Any?)
          optional func toggleSidebar(_ sender: Any?)
          optional func toggleInspector(_ sender: Any?)
          optional func performClose(_ sender: Any?)
          optional func showWritingTools(_ sender: Any?)
          optional func updateTextAttributes(conversionHandler: ([NSAttributedString.Key: Any]) -> [NSAttributedString.Key: Any])
        }
        @preconcurrency @MainActor @objc public protocol UIPasteConfigurationSupporting: NSObjectProtocol {
          var pasteConfiguration: UIPasteConfiguration? { get set }
          optional func paste(itemProviders: [NSItemProvider])
          optional func canPaste(_ itemProviders: [NSItemProvider]) -> Bool
        }
        @preconcurrency @MainActor @objc public protocol UIUserActivityRestoring: NSObjectProtocol {
          func restoreUserActivityState(_ userActivity: NSUserActivity)
        }
        @preconcurrency @MainActor @objc public protocol UIActivityItemsConfigurationReading: NSObjectProtocol {
          var itemProvidersForActivityItemsConfiguration: [NSItemProvider] { get }
          optional var applicationActivitiesForActivityItemsConfiguration: [UIActivity]? { get }
          optional func activityItemsConfigurationSupports(interaction: UIActivityItemsConfigurationInteraction) -> Bool
          optional func activityItemsConfigurationMetadata(key: UIActivityItemsConfigurationMetadataKey) -> Any?
          optional func activityItemsConfigurationMetadataForItem(at: Int, key: UIActivityItemsConfigurationMetadataKey) -> Any?
          optional func activityItemsConfigurationPreviewForItem(at: Int, intent: UIActivityItemsConfigurationPreviewIntent, suggestedSize: CGSize) -> NSItemProvider?
        }
        public struct UIActivityItemsConfigurationInteraction: _Key { public static let share, copy: Self }
        public struct UIActivityItemsConfigurationMetadataKey: _Key { public static let title, messageBody, linkPresentationMetadata: Self }
        public struct UIActivityItemsConfigurationPreviewIntent: _Key { public static let fullSize, thumbnail: Self }
        open class NSTouchBar: NSObject {}
        @preconcurrency @MainActor open class UIAccessibilityCustomRotor: NSObject {}
        @preconcurrency @MainActor open class UIAccessibilityLocationDescriptor: NSObject {}
        @preconcurrency @MainActor open class UIFocusEffect: NSObject {}
        @preconcurrency @MainActor open class UIHoverStyle: NSObject {}
        @preconcurrency @MainActor open class UIBarButtonItemGroup: NSObject {}
        public enum UIAccessibilityContainerType: _Enum { case none, dataTable, list, landmark, semanticGroup }
        public enum UIAccessibilityNavigationStyle: _Enum { case automatic, separate, combined }
        public enum UIAccessibilityScrollDirection: _Enum { case right, left, up, down, next, previous }
        public struct UIAccessibilityTextualContext: _Key { public static let wordProcessing, narrative, messaging, spreadsheet, fileSystem, sourceCode, console: Self }
        @preconcurrency @MainActor open class UIKey: NSObject {
          open var characters: String { get }
          open var charactersIgnoringModifiers: String { get }
          open var modifierFlags: UIKeyModifierFlags { get }
        }
        public struct UIFocusSoundIdentifier: _Key { public static let none, `default`: Self }
        @preconcurrency @MainActor @objc public protocol UIFocusItemContainer: NSObjectProtocol {
          var coordinateSpace: UICoordinateSpace { get }
          func focusItems(in rect: CGRect) -> [UIFocusItem]
        }
        @preconcurrency @MainActor @objc public protocol UIFocusItem: UIFocusEnvironment {
          var canBecomeFocused: Bool { get }
          var frame: CGRect { get }
          optional var focusEffect: UIFocusEffect? { get }
          optional var focusGroupPriority: UIFocusGroupPriority { get }
          optional var focusItemDeferralMode: UIFocusItemDeferralMode { get }
          optional var isTransparentFocusItem: Bool { get }
          optional func didHintFocusMovement(_ hint: UIFocusMovementHint)
        }
        @preconcurrency @MainActor open class UIFocusMovementHint: NSObject {}
        public enum UIFocusItemDeferralMode: _Enum { case automatic, always, never }
        public struct UIFocusGroupPriority: _Imported { public static let ignored, previouslyFocused, prioritized, currentlyFocused: Self }
        @preconcurrency @MainActor @objc public protocol UITraitChangeRegistration: NSObjectProtocol {}
        public struct UITraitOverrides {
          public var userInterfaceStyle: UIUserInterfaceStyle
          public var horizontalSizeClass: UIUserInterfaceSizeClass
          public var verticalSizeClass: UIUserInterfaceSizeClass
          public var preferredContentSizeCategory: UIContentSizeCategory
        }
        @preconcurrency @MainActor public protocol UITraitChangeObservable {}
        extension UITraitChangeObservable {
          @contained @defers @discardableResult public func registerForTraitChanges<T: UITraitEnvironment>(_ traits: [UITraitDefinition.Type], handler: @escaping @MainActor (T, UITraitCollection) -> Void) -> UITraitChangeRegistration
          @contained @discardableResult public func registerForTraitChanges(_ traits: [UITraitDefinition.Type], target: Any, action: Selector) -> UITraitChangeRegistration
          @contained @discardableResult public func registerForTraitChanges(_ traits: [UITraitDefinition.Type], action: Selector) -> UITraitChangeRegistration
          @contained public func unregisterForTraitChanges(_ registration: UITraitChangeRegistration)
        }
        """#
}
