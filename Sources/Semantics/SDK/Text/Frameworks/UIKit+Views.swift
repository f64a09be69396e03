extension SDK {
    static let uiKitViews = #"""
        open class UIView: UIResponder, NSCoding, UIAppearance, UITraitEnvironment, UICoordinateSpace, UIFocusEnvironment, UITraitChangeObservable, UIFocusItem, UIFocusItemContainer {
          public enum ContentMode: _Enum { case scaleToFill, scaleAspectFit, scaleAspectFill, redraw, center, top, bottom, left, right, topLeft, topRight, bottomLeft, bottomRight }
          public enum TintAdjustmentMode: _Enum { case automatic, normal, dimmed }
          public enum AnimationCurve: _Enum { case easeInOut, easeIn, easeOut, linear }
          public struct AutoresizingMask: _Options { public static let flexibleLeftMargin, flexibleWidth, flexibleRightMargin, flexibleTopMargin, flexibleHeight, flexibleBottomMargin: Self }
          public struct AnimationOptions: _Options { public static let layoutSubviews, allowUserInteraction, beginFromCurrentState, `repeat`, autoreverse, overrideInheritedDuration, allowAnimatedContent, showHideTransitionViews, curveEaseInOut, curveEaseIn, curveEaseOut, curveLinear, transitionFlipFromLeft, transitionFlipFromRight, transitionFlipFromTop, transitionFlipFromBottom, transitionCurlUp, transitionCurlDown, transitionCrossDissolve: Self }
          public struct KeyframeAnimationOptions: _Options { public static let allowUserInteraction, beginFromCurrentState, `repeat`, autoreverse, calculationModeLinear, calculationModeCubic, calculationModePaced: Self }
          public enum SystemAnimation: _Enum { case delete }
          public enum AnimationTransition: _Enum { case none, flipFromLeft, flipFromRight, curlUp, curlDown }
          public struct LayoutRegion {}
          public static let noIntrinsicMetric: CGFloat
          public static let layoutFittingCompressedSize, layoutFittingExpandedSize: CGSize
          @pure public init(frame: CGRect)
          public required init?(coder: NSCoder)
          @pure public override convenience init()
          open class var layerClass: AnyClass { get }
          open var layer: CALayer { get }
          open var tag: Int
          @geometry open var frame: CGRect
          @geometry open var bounds: CGRect
          @geometry open var center: CGPoint
          open var anchorPoint: CGPoint
          open var transform: CGAffineTransform
          open var transform3D: CATransform3D
          open var isUserInteractionEnabled: Bool
          open var isMultipleTouchEnabled: Bool
          open var isExclusiveTouch: Bool
          open var autoresizesSubviews: Bool
          open var clipsToBounds: Bool
          open var isOpaque: Bool
          open var clearsContextBeforeDrawing: Bool
          open var isHidden: Bool
          open var preservesSuperviewLayoutMargins: Bool
          open var insetsLayoutMarginsFromSafeArea: Bool
          open var translatesAutoresizingMaskIntoConstraints: Bool
          open var accessibilityIgnoresInvertColors: Bool
          open var showsLargeContentViewer: Bool
          open var alpha: CGFloat
          open var contentScaleFactor: CGFloat
          open var backgroundColor: UIColor?
          @runs(tintColorDidChange) open var tintColor: UIColor!
          @runs(tintColorDidChange) open var tintAdjustmentMode: TintAdjustmentMode
          open var contentMode: ContentMode
          open var mask: UIView?
          @geometry open var autoresizingMask: AutoresizingMask
          open var restorationIdentifier: String?
          open var accessibilityIdentifier: String?
          open var largeContentTitle: String?
          open var focusGroupIdentifier: String?
          open var semanticContentAttribute: UISemanticContentAttribute
          open var effectiveUserInterfaceLayoutDirection: UIUserInterfaceLayoutDirection { get }
          @runs(traitCollectionDidChange) open var overrideUserInterfaceStyle: UIUserInterfaceStyle
          @inherited open var traitCollection: UITraitCollection { get }
          open var minimumContentSizeCategory: UIContentSizeCategory?
          open var maximumContentSizeCategory: UIContentSizeCategory?
          open var canBecomeFocused: Bool { get }
          open var isFocused: Bool { get }
          open var preferredFocusEnvironments: [UIFocusEnvironment] { get }
          @spreads open var superview: UIView? { get }
          open var subviews: [UIView] { get }
          @inherited open var window: UIWindow? { get }
          @runs(layoutMarginsDidChange) open var layoutMargins: UIEdgeInsets
          @runs(layoutMarginsDidChange) open var directionalLayoutMargins: NSDirectionalEdgeInsets
          open var safeAreaInsets: UIEdgeInsets { get }
          open var layoutMarginsGuide: UILayoutGuide { get }
          open var readableContentGuide: UILayoutGuide { get }
          open var safeAreaLayoutGuide: UILayoutGuide { get }
          open var keyboardLayoutGuide: UIKeyboardLayoutGuide { get }
          open var layoutGuides: [UILayoutGuide] { get }
          open var gestureRecognizers: [UIGestureRecognizer]?
          open var interactions: [UIInteraction]
          open var motionEffects: [UIMotionEffect]
          open var constraints: [NSLayoutConstraint] { get }
          open class var requiresConstraintBasedLayout: Bool { get }
          open var hasAmbiguousLayout: Bool { get }
          open var alignmentRectInsets: UIEdgeInsets { get }
          open var forFirstBaselineLayout: UIView { get }
          open var forLastBaselineLayout: UIView { get }
          open var intrinsicContentSize: CGSize { get }
          public let leadingAnchor: NSLayoutXAxisAnchor
          public let trailingAnchor: NSLayoutXAxisAnchor
          public let leftAnchor: NSLayoutXAxisAnchor
          public let rightAnchor: NSLayoutXAxisAnchor
          public let centerXAnchor: NSLayoutXAxisAnchor
          public let topAnchor: NSLayoutYAxisAnchor
          public let bottomAnchor: NSLayoutYAxisAnchor
          public let centerYAnchor: NSLayoutYAxisAnchor
          public let firstBaselineAnchor: NSLayoutYAxisAnchor
          public let lastBaselineAnchor: NSLayoutYAxisAnchor
          public let widthAnchor: NSLayoutDimension
          public let heightAnchor: NSLayoutDimension
          @volatile open class var areAnimationsEnabled: Bool { get }
          @volatile open class var inheritedAnimationDuration: TimeInterval { get }
          open var appliedContentSizeCategoryLimitsDescription: String { get }
          open var collisionBoundingPath: UIBezierPath { get }
          open var collisionBoundsType: UIDynamicItemCollisionBoundsType { get }
          open var coordinateSpace: UICoordinateSpace { get }
          public var cornerConfiguration: UICornerConfiguration
          open var focusEffect: UIFocusEffect?
          open var focusGroupPriority: UIFocusGroupPriority
          open var focusItemContainer: UIFocusItemContainer? { get }
          open var parentFocusEnvironment: UIFocusEnvironment? { get }
          open var preferredFocusedView: UIView? { get }
          open var hoverStyle: UIHoverStyle?
          open var largeContentImage: UIImage?
          open var largeContentImageInsets: UIEdgeInsets
          open var scalesLargeContentImage: Bool
          @callsOut public var traitOverrides: UITraitOverrides
          open func encode(with coder: NSCoder)
          open func tintColorDidChange()
          open func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?)
          open func setNeedsFocusUpdate()
          open func updateFocusIfNeeded()
          open func didUpdateFocus(in context: UIFocusUpdateContext, with coordinator: UIFocusAnimationCoordinator)
          open func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView?
          open func point(inside point: CGPoint, with event: UIEvent?) -> Bool
          open func sizeThatFits(_ size: CGSize) -> CGSize
          @spreads @contained @runs(sizeThatFits) open func sizeToFit()
          @pure public func convert(_ point: CGPoint, to view: UIView?) -> CGPoint
          @pure public func convert(_ point: CGPoint, from view: UIView?) -> CGPoint
          @pure public func convert(_ rect: CGRect, to view: UIView?) -> CGRect
          @pure public func convert(_ rect: CGRect, from view: UIView?) -> CGRect
          @contained @runs(willMove, didMoveToSuperview, didMoveToWindow, didAddSubview, willRemoveSubview, traitCollectionDidChange, tintColorDidChange) open func removeFromSuperview()
          @keeps @contained @runs(willMove, didMoveToSuperview, didMoveToWindow, didAddSubview, willRemoveSubview, traitCollectionDidChange, tintColorDidChange) open func addSubview(_ view: UIView)
          @keeps @contained @runs(willMove, didMoveToSuperview, didMoveToWindow, didAddSubview, willRemoveSubview, traitCollectionDidChange, tintColorDidChange) open func insertSubview(_ view: UIView, at index: Int)
          @keeps @contained @runs(willMove, didMoveToSuperview, didMoveToWindow, didAddSubview, willRemoveSubview, traitCollectionDidChange, tintColorDidChange) open func insertSubview(_ view: UIView, belowSubview: UIView)
          @keeps @contained @runs(willMove, didMoveToSuperview, didMoveToWindow, didAddSubview, willRemoveSubview, traitCollectionDidChange, tintColorDidChange) open func insertSubview(_ view: UIView, aboveSubview: UIView)
          @contained open func exchangeSubview(at: Int, withSubviewAt: Int)
          @contained open func bringSubviewToFront(_ view: UIView)
          @contained open func sendSubviewToBack(_ view: UIView)
          @contained open func didAddSubview(_ subview: UIView)
          @contained open func willRemoveSubview(_ subview: UIView)
          @contained open func willMove(toSuperview newSuperview: UIView?)
          @contained open func didMoveToSuperview()
          @contained open func willMove(toWindow newWindow: UIWindow?)
          @contained open func didMoveToWindow()
          @pure open func isDescendant(of view: UIView) -> Bool
          @pure open func viewWithTag(_ tag: Int) -> UIView?
          @contained open func setNeedsLayout()
          @spreads open func layoutIfNeeded()
          @spreads open func layoutSubviews()
          open func layoutSublayers(of layer: CALayer)
          @contained open func setNeedsUpdateProperties()
          open func updateProperties()
          open func layoutMarginsDidChange()
          open func safeAreaInsetsDidChange()
          @contained open func addLayoutGuide(_ guide: UILayoutGuide)
          @contained open func removeLayoutGuide(_ guide: UILayoutGuide)
          open func draw(_ rect: CGRect)
          @contained open func setNeedsDisplay()
          @contained open func setNeedsDisplay(_ rect: CGRect)
          @discardableResult open func endEditing(_ force: Bool) -> Bool
          @contained open func addGestureRecognizer(_ recognizer: UIGestureRecognizer)
          @contained open func removeGestureRecognizer(_ recognizer: UIGestureRecognizer)
          open func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool
          @contained @runs(willMove, didMove) open func addInteraction(_ interaction: UIInteraction)
          @contained @runs(willMove, didMove) open func removeInteraction(_ interaction: UIInteraction)
          @contained open func addMotionEffect(_ effect: UIMotionEffect)
          @contained open func removeMotionEffect(_ effect: UIMotionEffect)
          @contained open func addConstraint(_ constraint: NSLayoutConstraint)
          @contained open func addConstraints(_ constraints: [NSLayoutConstraint])
          @contained open func removeConstraint(_ constraint: NSLayoutConstraint)
          @contained open func removeConstraints(_ constraints: [NSLayoutConstraint])
          open func updateConstraintsIfNeeded()
          open func updateConstraints()
          @pure open func needsUpdateConstraints() -> Bool
          @contained open func setNeedsUpdateConstraints()
          open func alignmentRect(forFrame: CGRect) -> CGRect
          open func frame(forAlignmentRect: CGRect) -> CGRect
          @contained open func invalidateIntrinsicContentSize()
          @pure open func contentHuggingPriority(for axis: NSLayoutConstraint.Axis) -> UILayoutPriority
          @contained open func setContentHuggingPriority(_ priority: UILayoutPriority, for axis: NSLayoutConstraint.Axis)
          @pure open func contentCompressionResistancePriority(for axis: NSLayoutConstraint.Axis) -> UILayoutPriority
          @contained open func setContentCompressionResistancePriority(_ priority: UILayoutPriority, for axis: NSLayoutConstraint.Axis)
          open func systemLayoutSizeFitting(_ targetSize: CGSize) -> CGSize
          open func systemLayoutSizeFitting(_ targetSize: CGSize, withHorizontalFittingPriority: UILayoutPriority, verticalFittingPriority: UILayoutPriority) -> CGSize
          open func encodeRestorableState(with coder: NSCoder)
          open func decodeRestorableState(with coder: NSCoder)
          open func snapshotView(afterScreenUpdates: Bool) -> UIView?
          @discardableResult open func drawHierarchy(in rect: CGRect, afterScreenUpdates: Bool) -> Bool
          open func resizableSnapshotView(from: CGRect, afterScreenUpdates: Bool, withCapInsets: UIEdgeInsets) -> UIView?
          @pure open class func userInterfaceLayoutDirection(for attribute: UISemanticContentAttribute) -> UIUserInterfaceLayoutDirection
          @outputs open class func setAnimationsEnabled(_ enabled: Bool)
          @runsOnce(actions) open class func performWithoutAnimation(_ actions: () -> Void)
          @runsOnce(animations) open class func animate(withDuration: TimeInterval, animations: @escaping @MainActor () -> Void)
          @runsOnce(animations) open class func animate(withDuration: TimeInterval, animations: @escaping @MainActor () -> Void, completion: (@MainActor (Bool) -> Void)? = nil)
          @runsOnce(animations) open class func animate(withDuration: TimeInterval, delay: TimeInterval, options: AnimationOptions = [], animations: @escaping @MainActor () -> Void, completion: (@MainActor (Bool) -> Void)? = nil)
          @runsOnce(animations) open class func animate(withDuration: TimeInterval, delay: TimeInterval, usingSpringWithDamping: CGFloat, initialSpringVelocity: CGFloat, options: AnimationOptions = [], animations: @escaping @MainActor () -> Void, completion: (@MainActor (Bool) -> Void)? = nil)
          @runsOnce(animations) open class func transition(with: UIView, duration: TimeInterval, options: AnimationOptions = [], animations: (@MainActor () -> Void)?, completion: (@MainActor (Bool) -> Void)? = nil)
          open class func transition(from: UIView, to: UIView, duration: TimeInterval, options: AnimationOptions = [], completion: (@MainActor (Bool) -> Void)? = nil)
          @runsOnce(animations) open class func animateKeyframes(withDuration: TimeInterval, delay: TimeInterval, options: KeyframeAnimationOptions = [], animations: @escaping @MainActor () -> Void, completion: (@MainActor (Bool) -> Void)? = nil)
          open class func addKeyframe(withRelativeStartTime: Double, relativeDuration: Double, animations: @escaping @MainActor () -> Void)
          open func action(for layer: CALayer, forKey event: String) -> Any?
          open func display(_ layer: CALayer)
          open func draw(_ layer: CALayer, in context: CGContext)
          open func layerWillDraw(_ layer: CALayer)
          open func constraintsAffectingLayout(for axis: NSLayoutConstraint.Axis) -> [NSLayoutConstraint]
          open func exerciseAmbiguityInLayout()
          open func shouldUpdateFocus(in context: UIFocusUpdateContext) -> Bool
          open func focusItems(in rect: CGRect) -> [UIFocusItem]
          open func updateTraitsIfNeeded()
          open func updatePropertiesIfNeeded()
          open func viewPrintFormatter() -> UIViewPrintFormatter
          open func draw(_ rect: CGRect, for formatter: UIViewPrintFormatter)
          open func forBaselineLayout() -> UIView
          @pure open func effectiveRadius(corner: UIRectCorner) -> CGFloat
          @pure public func layoutGuide(for region: LayoutRegion) -> UILayoutGuide
          @pure public func edgeInsets(for region: LayoutRegion) -> UIEdgeInsets
          @pure public func directionalEdgeInsets(for region: LayoutRegion) -> NSDirectionalEdgeInsets
          @pure public func convert(_ point: CGPoint, to coordinateSpace: UICoordinateSpace) -> CGPoint
          @pure public func convert(_ point: CGPoint, from coordinateSpace: UICoordinateSpace) -> CGPoint
          @pure public func convert(_ rect: CGRect, to coordinateSpace: UICoordinateSpace) -> CGRect
          @pure public func convert(_ rect: CGRect, from coordinateSpace: UICoordinateSpace) -> CGRect
          open class func perform(_ animation: SystemAnimation, on: [UIView], options: AnimationOptions = [], animations: (@MainActor () -> Void)?, completion: (@MainActor (Bool) -> Void)? = nil)
          open class func modifyAnimations(withRepeatCount: CGFloat, autoreverses: Bool, animations: () -> Void)
          open class func beginAnimations(_ id: String?, context: UnsafeMutableRawPointer?)
          open class func commitAnimations()
          open class func setAnimationDuration(_ duration: TimeInterval)
          open class func setAnimationCurve(_ curve: AnimationCurve)
          @runsOnce(animations) public class func animate(springDuration: TimeInterval, bounce: CGFloat = 0, initialSpringVelocity: CGFloat = 0, delay: TimeInterval = 0, options: AnimationOptions = [], animations: () -> Void, completion: (@MainActor (Bool) -> Void)? = nil)
        }
        open class UIWindow: UIView {
          public struct Level: _Imported {
            public static let normal, alert, statusBar: Self
            @pure public init(_ rawValue: CGFloat)
            @pure public init(rawValue: CGFloat)
            public var rawValue: CGFloat
            public static func + (lhs: Self, rhs: CGFloat) -> Self
          }
          public static let didBecomeKeyNotification, didResignKeyNotification, didBecomeVisibleNotification, didBecomeHiddenNotification: Notification.Name
          @pure public override init(frame: CGRect)
          @pure public init(windowScene: UIWindowScene)
          public required init?(coder: NSCoder)
          @callsOut open var rootViewController: UIViewController?
          @callsOut open weak var windowScene: UIWindowScene?
          open var windowLevel: Level
          open var screen: UIScreen
          open var isKeyWindow: Bool { get }
          open var canBecomeKey: Bool { get }
          @callsOut open override var isHidden: Bool { get set }
          open func makeKeyAndVisible()
          open func makeKey()
          open func sendEvent(_ event: UIEvent)
          open func becomeKey()
          open func resignKey()
        }
        @keeps open class UIStackView: UIView {
          public enum Distribution: _Enum { case fill, fillEqually, fillProportionally, equalSpacing, equalCentering }
          public enum Alignment: _Enum { case fill, leading, top, firstBaseline, center, trailing, bottom, lastBaseline }
          public static let spacingUseSystem: CGFloat
          public static let spacingUseDefault: CGFloat
          @pure public override init(frame: CGRect)
          public required init(coder: NSCoder)
          @contained @runs(willMove, didMoveToSuperview) public convenience init(arrangedSubviews: [UIView])
          open var axis: NSLayoutConstraint.Axis
          open var distribution: Distribution
          open var alignment: Alignment
          open var spacing: CGFloat
          open var isLayoutMarginsRelativeArrangement: Bool
          open var isBaselineRelativeArrangement: Bool
          open var arrangedSubviews: [UIView] { get }
          @keeps @contained @runs(willMove, didMoveToSuperview, didMoveToWindow, didAddSubview, willRemoveSubview, traitCollectionDidChange, tintColorDidChange) open func addArrangedSubview(_ view: UIView)
          @contained open func removeArrangedSubview(_ view: UIView)
          @keeps @contained @runs(willMove, didMoveToSuperview, didMoveToWindow, didAddSubview, willRemoveSubview, traitCollectionDidChange, tintColorDidChange) open func insertArrangedSubview(_ view: UIView, at: Int)
          @contained open func setCustomSpacing(_ spacing: CGFloat, after: UIView)
          @pure open func customSpacing(after: UIView) -> CGFloat
        }
        @preconcurrency @MainActor open class UIVisualEffect: NSObject {}
        open class UIBlurEffect: UIVisualEffect {
          public enum Style: _Enum { case extraLight, light, dark, regular, prominent, systemUltraThinMaterial, systemThinMaterial, systemMaterial, systemThickMaterial, systemChromeMaterial, systemUltraThinMaterialLight, systemThinMaterialLight, systemMaterialLight, systemThickMaterialLight, systemChromeMaterialLight, systemUltraThinMaterialDark, systemThinMaterialDark, systemMaterialDark, systemThickMaterialDark, systemChromeMaterialDark }
          @pure public init(style: Style)
        }
        open class UIVibrancyEffect: UIVisualEffect {
          @pure public init(blurEffect: UIBlurEffect)
        }
        open class UIVisualEffectView: UIView {
          @pure public init(effect: UIVisualEffect?)
          public required init?(coder: NSCoder)
          @pure public override convenience init(frame: CGRect)
          open var effect: UIVisualEffect?
          @keeps open var contentView: UIView { get }
        }
        @preconcurrency @MainActor open class UIViewPropertyAnimator: NSObject, UIViewImplicitlyAnimating {
          @pure public override init()
          @pure @defers public convenience init(duration: TimeInterval, curve: UIView.AnimationCurve, animations: (@MainActor () -> Void)? = nil)
          @pure @defers public convenience init(duration: TimeInterval, dampingRatio: CGFloat, animations: (@MainActor () -> Void)? = nil)
          @callsOut open var fractionComplete: CGFloat
          open var isReversed: Bool
          open var isRunning: Bool { get }
          open var state: UIViewAnimatingState { get }
          open var isInterruptible: Bool
          open var isUserInteractionEnabled: Bool
          open var pausesOnCompletion: Bool
          open var duration: TimeInterval { get }
          open func addAnimations(_ animation: @escaping @MainActor () -> Void)
          @contained @defers open func addCompletion(_ completion: @escaping @MainActor (UIViewAnimatingPosition) -> Void)
          open func startAnimation()
          open func startAnimation(afterDelay: TimeInterval)
          open func pauseAnimation()
          open func stopAnimation(_ withoutFinishing: Bool)
          open func finishAnimation(at: UIViewAnimatingPosition)
          @discardableResult open class func runningPropertyAnimator(withDuration: TimeInterval, delay: TimeInterval, options: UIView.AnimationOptions = [], animations: @escaping @MainActor () -> Void, completion: (@MainActor (UIViewAnimatingPosition) -> Void)? = nil) -> Self
        }
        public enum UIViewAnimatingPosition: _Enum { case end, start, current }
        public enum UIDynamicItemCollisionBoundsType: _Enum { case rectangle, ellipse, path }
        public struct UICornerConfiguration {}
        @preconcurrency @MainActor open class UIViewPrintFormatter: NSObject {}
        public enum UIViewAnimatingState: _Enum { case inactive, active, stopped }
        """#
}
