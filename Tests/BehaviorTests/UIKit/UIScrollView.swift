import Foundation

@preconcurrency @MainActor
protocol UIScrollViewDelegate: NSObjectProtocol, ObjectiveCProtocol {}

@preconcurrency @MainActor
class UIScrollView: UIView {
    /// A table's or a collection's `delegate` is this one too. Swift cannot narrow a property's type in a subclass.
    weak var delegate: UIScrollViewDelegate?
    var contentSize = CGSize.zero
    var contentInset = UIEdgeInsets.zero
    var contentOffset = CGPoint.zero {
        didSet { if contentOffset != oldValue { Runtime.tell(delegate, "scrollViewDidScroll(_:)", self) } }
    }
    var refreshControl: UIRefreshControl? {
        didSet {
            oldValue?.removeFromSuperview()
            refreshControl.map(addSubview)
        }
    }
    private(set) lazy var contentLayoutGuide = UILayoutGuide("content", of: self)
    private(set) lazy var frameLayoutGuide = UILayoutGuide("frame", of: self)

    func setContentOffset(_ offset: CGPoint, animated: Bool) { contentOffset = offset }

    override var tracedProperties: [String?] {
        [
            shown("offset", contentOffset, unless: .zero), shown("contentSize", contentSize, unless: .zero),
            shown("inset", contentInset, unless: .zero),
        ] + super.tracedProperties
    }
}
