extension SDK {
    static let uiKitScrolling = #"""
        open class UIScrollView: UIView {
          public enum ContentInsetAdjustmentBehavior: _Enum { case automatic, scrollableAxes, never, always }
          public enum KeyboardDismissMode: _Enum { case none, onDrag, interactive, onDragWithAccessory, interactiveWithAccessory }
          public enum IndicatorStyle: _Enum { case `default`, black, white }
          public struct DecelerationRate: _Imported { public static let normal, fast: Self }
          public enum IndexDisplayMode: _Enum { case automatic, alwaysHidden }
          @pure public override init(frame: CGRect)
          public required init?(coder: NSCoder)
          @callsOut open override var frame: CGRect { get set }
            @callsOut open var contentOffset: CGPoint
          @callsOut open var contentSize: CGSize
          @callsOut open var contentInset: UIEdgeInsets
          open var scrollIndicatorInsets: UIEdgeInsets
          open var verticalScrollIndicatorInsets: UIEdgeInsets
          public var adjustedContentInset: UIEdgeInsets { get }
          public var contentLayoutGuide: UILayoutGuide { get }
          public var frameLayoutGuide: UILayoutGuide { get }
          open var bounces: Bool
          open var bouncesZoom: Bool
          open var alwaysBounceVertical: Bool
          open var alwaysBounceHorizontal: Bool
          open var isPagingEnabled: Bool
          open var isScrollEnabled: Bool
          open var showsVerticalScrollIndicator: Bool
          open var showsHorizontalScrollIndicator: Bool
          open var scrollsToTop: Bool
          open var delaysContentTouches: Bool
          open var isDirectionalLockEnabled: Bool
          public var isTracking: Bool { get }
          public var isDragging: Bool { get }
          public var isDecelerating: Bool { get }
          public var isZooming: Bool { get }
          open var contentInsetAdjustmentBehavior: ContentInsetAdjustmentBehavior
          open var keyboardDismissMode: KeyboardDismissMode
          open var indicatorStyle: IndicatorStyle
          open var decelerationRate: DecelerationRate
          @keeps open var refreshControl: UIRefreshControl?
          open var minimumZoomScale: CGFloat
          open var maximumZoomScale: CGFloat
          @callsOut open var zoomScale: CGFloat
          public var panGestureRecognizer: UIPanGestureRecognizer { get }
          public var pinchGestureRecognizer: UIPinchGestureRecognizer? { get }
          open var allowsKeyboardScrolling: Bool
          open var automaticallyAdjustsScrollIndicatorInsets: Bool
          open var canCancelContentTouches: Bool
          open var bouncesHorizontally: Bool
          open var bouncesVertically: Bool
          open var transfersHorizontalScrollingToParent: Bool
          open var transfersVerticalScrollingToParent: Bool
          open var horizontalScrollIndicatorInsets: UIEdgeInsets
          open var indexDisplayMode: IndexDisplayMode
          open var isZoomBouncing: Bool { get }
          open var isScrollAnimating: Bool { get }
          open var isZoomAnimating: Bool { get }
          open var visibleSize: CGSize { get }
          open var contentAlignmentPoint: CGPoint
          open var directionalPressGestureRecognizer: UIGestureRecognizer { get }
          @callsOut open override var bounds: CGRect { get set }
          public weak var delegate: UIScrollViewDelegate?
          open func setContentOffset(_ offset: CGPoint, animated: Bool)
          open func scrollRectToVisible(_ rect: CGRect, animated: Bool)
          @contained open func flashScrollIndicators()
          open func setZoomScale(_ scale: CGFloat, animated: Bool)
          open func zoom(to: CGRect, animated: Bool)
          open func adjustedContentInsetDidChange()
          open func stopScrollingAndZooming()
          open func withScrollIndicatorsShown(forContentOffsetChanges: () -> Void)
          open func touchesShouldBegin(_ touches: Set<UITouch>, with: UIEvent?, in: UIView) -> Bool
          open func touchesShouldCancel(in: UIView) -> Bool
        }
        @pure extension IndexPath {
          public init(row: Int, section: Int)
          public init(item: Int, section: Int)
          public var row: Int { get set }
          public var item: Int { get set }
          public var section: Int { get set }
        }
        @preconcurrency @MainActor @objc public protocol UIScrollViewDelegate: NSObjectProtocol {
          optional func scrollViewDidScroll(_ scrollView: UIScrollView)
          optional func scrollViewDidZoom(_ scrollView: UIScrollView)
          optional func scrollViewWillBeginDragging(_ scrollView: UIScrollView)
          optional func scrollViewWillBeginDecelerating(_ scrollView: UIScrollView)
          optional func scrollViewDidEndDecelerating(_ scrollView: UIScrollView)
          optional func scrollViewDidEndScrollingAnimation(_ scrollView: UIScrollView)
          optional func scrollViewDidScrollToTop(_ scrollView: UIScrollView)
          optional func scrollViewShouldScrollToTop(_ scrollView: UIScrollView) -> Bool
          optional func scrollViewDidChangeAdjustedContentInset(_ scrollView: UIScrollView)
          optional func scrollViewDidEndDragging(_ scrollView: UIScrollView, willDecelerate decelerate: Bool)
          optional func viewForZooming(in scrollView: UIScrollView) -> UIView?
          optional func scrollViewWillBeginZooming(_ scrollView: UIScrollView, with view: UIView?)
          optional func scrollViewDidEndZooming(_ scrollView: UIScrollView, with view: UIView?, atScale scale: CGFloat)
          optional func scrollViewWillEndDragging(_ scrollView: UIScrollView, withVelocity velocity: CGPoint, targetContentOffset: UnsafeMutablePointer<CGPoint>)
        }
        @preconcurrency @MainActor @objc public protocol UIScrollViewAccessibilityDelegate: UIScrollViewDelegate {
          optional func accessibilityScrollStatus(for: UIScrollView) -> String?
          optional func accessibilityAttributedScrollStatus(for: UIScrollView) -> NSAttributedString?
        }
        """#
}
