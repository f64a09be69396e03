import Foundation

@preconcurrency @MainActor
class UIResponder: NSObject {
    private(set) static weak var currentFirstResponder: UIResponder?

    var next: UIResponder? { nil }
    var isFirstResponder: Bool { Self.currentFirstResponder === self }

    func awakeFromNib() {}

    @discardableResult func becomeFirstResponder() -> Bool {
        guard isFirstResponder || Self.currentFirstResponder?.resignFirstResponder() != false else { return false }
        Self.currentFirstResponder = self
        return true
    }

    @discardableResult func resignFirstResponder() -> Bool {
        if isFirstResponder { Self.currentFirstResponder = nil }
        return true
    }
}

final class CALayer {
    var cornerRadius: CGFloat = 0
    var borderWidth: CGFloat = 0
    var borderColor: UIColor?
    var masksToBounds = false
}

@preconcurrency @MainActor
final class UIScreen {
    static let main = UIScreen()
    let bounds = CGRect(x: 0, y: 0, width: 390, height: 844)
}

@preconcurrency @MainActor
class UIView: UIResponder {
    struct AutoresizingMask: OptionSet {
        static let flexibleWidth = Self(rawValue: 2)
        static let flexibleHeight = Self(rawValue: 16)
        let rawValue: Int
    }

    struct AnimationOptions: OptionSet {
        let rawValue: Int
    }

    enum ContentMode { case scaleToFill, scaleAspectFit, scaleAspectFill, center }

    var frame: CGRect {
        didSet {
            for subview in subviews where subview.translatesAutoresizingMaskIntoConstraints {
                let mask = subview.autoresizingMask
                if mask.contains(.flexibleWidth) { subview.frame.size.width += frame.width - oldValue.width }
                if mask.contains(.flexibleHeight) { subview.frame.size.height += frame.height - oldValue.height }
            }
        }
    }
    var autoresizingMask: AutoresizingMask = []
    var translatesAutoresizingMaskIntoConstraints = true
    var backgroundColor: UIColor?
    var tintColor: UIColor?
    var alpha: CGFloat = 1
    var tag = 0
    var isHidden = false
    var isUserInteractionEnabled = true
    var clipsToBounds = false
    var contentMode = ContentMode.scaleToFill
    var accessibilityIdentifier: String?
    let layer = CALayer()
    var constraints: [NSLayoutConstraint] = []
    private(set) var subviews: [UIView] = []
    private(set) weak var superview: UIView?
    private(set) var gestureRecognizers: [UIGestureRecognizer]?
    private(set) lazy var safeAreaLayoutGuide = UILayoutGuide("safeArea", of: self)
    private(set) lazy var layoutMarginsGuide = UILayoutGuide("margins", of: self)
    weak var owningController: UIViewController?

    init(frame: CGRect) { self.frame = frame }
    override convenience init() { self.init(frame: .zero) }

    required init?(coder: NSCoder) {
        frame = .zero
        super.init()
        (coder as? NibLoader.Coder)?.decode(self)
    }

    override var next: UIResponder? { owningController ?? superview }
    var bounds: CGRect { CGRect(origin: .zero, size: frame.size) }
    private var originInWindow: CGPoint {
        let outer = superview?.originInWindow ?? .zero
        return CGPoint(x: outer.x + frame.minX, y: outer.y + frame.minY)
    }

    func convert(_ rect: CGRect, from view: UIView?) -> CGRect {
        let theirs = view?.originInWindow ?? .zero
        return rect.offsetBy(dx: theirs.x - originInWindow.x, dy: theirs.y - originInWindow.y)
    }

    var center: CGPoint {
        get { CGPoint(x: frame.midX, y: frame.midY) }
        set { frame.origin = CGPoint(x: newValue.x - frame.width / 2, y: newValue.y - frame.height / 2) }
    }

    /// This view and all below it, parents first.
    var viewsInTree: [UIView] { [self] + subviews.flatMap(\.viewsInTree) }

    /// The nearest class of UIKit's, since a refactoring may put a subclass in a view's place.
    var tracedClass: String {
        let classes = sequence(first: Mirror(reflecting: self), next: \.superclassMirror).map(\.subjectType)
        return "\(classes.first { String(reflecting: $0).hasPrefix("UIKit.") } ?? UIView.self)"
    }

    /// What a trace shows of this view. A subclass adds its own.
    var tracedProperties: [String?] {
        [
            shown("id", accessibilityIdentifier), shown("frame", frame, unless: .zero),
            shown("flexibleWidth", if: autoresizingMask.contains(.flexibleWidth)),
            shown("flexibleHeight", if: autoresizingMask.contains(.flexibleHeight)),
            shown("autoLayout", if: !translatesAutoresizingMaskIntoConstraints), shown("background", backgroundColor),
            shown("tint", tintColor), shown("alpha", alpha, unless: 1), shown("tag", tag, unless: 0),
            shown("hidden", if: isHidden), shown("inert", if: !isUserInteractionEnabled),
            shown("clips", if: clipsToBounds || layer.masksToBounds), shown("mode", contentMode, unless: .scaleToFill),
            shown("corner", layer.cornerRadius, unless: 0), shown("border", layer.borderWidth, unless: 0),
            shown("borderColor", layer.borderColor), shown("gestures", gestureRecognizers?.count),
            shown("firstResponder", if: isFirstResponder), shown("systemMargins", if: hasSystemMarginsInsideAnother),
        ]
    }

    /// A view gains the system's least margins by becoming a child controller's.
    private var hasSystemMarginsInsideAnother: Bool {
        superview != nil && owningController?.viewRespectsSystemMinimumLayoutMargins == true
    }

    func addSubview(_ view: UIView) { insertSubview(view, at: subviews.count) }
    func bringSubviewToFront(_ view: UIView) { if view.superview === self { addSubview(view) } }
    func sendSubviewToBack(_ view: UIView) { if view.superview === self { insertSubview(view, at: 0) } }
    func isDescendant(of view: UIView) -> Bool { self === view || superview?.isDescendant(of: view) == true }
    func viewWithTag(_ tag: Int) -> UIView? { viewsInTree.first { $0.tag == tag } }

    func insertSubview(_ view: UIView, belowSubview sibling: UIView) {
        insertSubview(view, at: subviews.filter { $0 !== view }.firstIndex(of: sibling) ?? subviews.count)
    }

    func insertSubview(_ view: UIView, aboveSubview sibling: UIView) {
        insertSubview(view, at: (subviews.filter { $0 !== view }.firstIndex(of: sibling) ?? subviews.count) + 1)
    }

    func insertSubview(_ view: UIView, at index: Int) {
        precondition(!isDescendant(of: view), "a view cannot be its own subview")
        if view.superview !== self { view.removeFromSuperview() }
        subviews.removeAll { $0 === view }
        subviews.insert(view, at: min(index, subviews.count))
        view.superview = self
        view.didMoveToSuperview()
    }

    func removeFromSuperview() {
        guard let parent = superview else { return }
        for ancestor in sequence(first: parent, next: \.superview) {
            ancestor.constraints.removeAll { $0.constrainedViews.contains { $0.isDescendant(of: self) } }
        }
        parent.willRemoveSubview(self)
        parent.subviews.removeAll { $0 === self }
        superview = nil
    }

    func addGestureRecognizer(_ recognizer: UIGestureRecognizer) {
        gestureRecognizers = (gestureRecognizers ?? []) + [recognizer]
        recognizer.view = self
    }

    @discardableResult func endEditing(_ force: Bool) -> Bool {
        viewsInTree.first(where: \.isFirstResponder)?.resignFirstResponder() ?? true
    }

    func didMoveToSuperview() {}
    func willRemoveSubview(_ subview: UIView) {}
    func layoutSubviews() {}
    func setNeedsLayout() {}

    func layoutIfNeeded() {
        layoutSubviews()
        for subview in subviews { subview.layoutIfNeeded() }
    }

    static func animate(
        withDuration duration: TimeInterval, animations: @escaping () -> Void, completion: ((Bool) -> Void)? = nil
    ) {
        animations()
        if let completion { DispatchQueue.main.asyncAfter(deadline: .now() + duration) { completion(true) } }
    }

    static func animate(
        withDuration duration: TimeInterval, delay: TimeInterval, options: AnimationOptions = [],
        animations: @escaping () -> Void, completion: ((Bool) -> Void)? = nil
    ) {
        // The values change at once, so the views alone would not tell that anything was to be seen.
        trace("animate after \(delay) s")
        animate(withDuration: delay + duration, animations: animations, completion: completion)
    }
}
