extension SDK {
    static let uiKitGestures = #"""
        @preconcurrency @MainActor open class UIGestureRecognizer: NSObject {
          public enum State: _Enum {
            case possible, began, changed, ended, cancelled, failed
            public static var recognized: Self { get }
          }
          @targets @pure public init(target: Any?, action: Selector?)
          @pure public override convenience init()
          @callsOut open var state: State
          open weak var delegate: UIGestureRecognizerDelegate?
          open var view: UIView? { get }
          open var name: String?
          open var isEnabled: Bool
          open var cancelsTouchesInView: Bool
          open var delaysTouchesBegan: Bool
          open var delaysTouchesEnded: Bool
          open var numberOfTouches: Int { get }
          @targets @contained open func addTarget(_ target: Any, action: Selector)
          @seesTargets @targets @contained open func removeTarget(_ target: Any?, action: Selector?)
          @contained open func require(toFail: UIGestureRecognizer)
          @pure open func location(in view: UIView?) -> CGPoint
          open func reset()
          @pure open func location(ofTouch: Int, in view: UIView?) -> CGPoint
          open func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent)
          open func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent)
          open func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent)
          open func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent)
        }
        open class UITapGestureRecognizer: UIGestureRecognizer {
          @targets @pure public override init(target: Any?, action: Selector?)
          open var numberOfTapsRequired: Int
          open var numberOfTouchesRequired: Int
        }
        open class UILongPressGestureRecognizer: UIGestureRecognizer {
          @targets @pure public override init(target: Any?, action: Selector?)
          open var minimumPressDuration: TimeInterval
          open var allowableMovement: CGFloat
          open var numberOfTouchesRequired: Int
        }
        open class UIPanGestureRecognizer: UIGestureRecognizer {
          @targets @pure public override init(target: Any?, action: Selector?)
          open var minimumNumberOfTouches: Int
          open var maximumNumberOfTouches: Int
          open var allowedScrollTypesMask: UIScrollTypeMask
          @pure open func translation(in view: UIView?) -> CGPoint
          @contained open func setTranslation(_ translation: CGPoint, in view: UIView?)
          @pure open func velocity(in view: UIView?) -> CGPoint
        }
        open class UIScreenEdgePanGestureRecognizer: UIPanGestureRecognizer {
          @targets @pure public override init(target: Any?, action: Selector?)
          open var edges: UIRectEdge
        }
        open class UIPinchGestureRecognizer: UIGestureRecognizer {
          @targets @pure public override init(target: Any?, action: Selector?)
          open var scale: CGFloat
          open var velocity: CGFloat { get }
        }
        open class UIRotationGestureRecognizer: UIGestureRecognizer {
          @targets @pure public override init(target: Any?, action: Selector?)
          open var rotation: CGFloat
        }
        open class UISwipeGestureRecognizer: UIGestureRecognizer {
          public struct Direction: _Options { public static let right, left, up, down: Self }
          @targets @pure public override init(target: Any?, action: Selector?)
          open var direction: Direction
          open var numberOfTouchesRequired: Int
        }
        @preconcurrency @MainActor @objc public protocol UIGestureRecognizerDelegate: NSObjectProtocol {
          optional func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool
          optional func gestureRecognizer(_ gestureRecognizer: UIGestureRecognizer, shouldReceive touch: UITouch) -> Bool
          optional func gestureRecognizer(_ gestureRecognizer: UIGestureRecognizer, shouldRecognizeSimultaneouslyWith other: UIGestureRecognizer) -> Bool
          optional func gestureRecognizer(_ gestureRecognizer: UIGestureRecognizer, shouldRequireFailureOf other: UIGestureRecognizer) -> Bool
          optional func gestureRecognizer(_ gestureRecognizer: UIGestureRecognizer, shouldBeRequiredToFailBy other: UIGestureRecognizer) -> Bool
          optional func gestureRecognizer(_ gestureRecognizer: UIGestureRecognizer, shouldReceive press: UIPress) -> Bool
          optional func gestureRecognizer(_ gestureRecognizer: UIGestureRecognizer, shouldReceive event: UIEvent) -> Bool
        }
        public struct UIScrollTypeMask: _Options { public static let discrete, continuous, all: Self }
        open class UIHoverGestureRecognizer: UIGestureRecognizer {
          @targets @pure public override init(target: Any?, action: Selector?)
        }
        """#
}
