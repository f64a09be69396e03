import Foundation

/// A view or a guide.
@preconcurrency @MainActor
protocol LayoutItem: AnyObject {}

extension LayoutItem {
    var leadingAnchor: NSLayoutXAxisAnchor { NSLayoutXAxisAnchor(item: self, attribute: "leading") }
    var trailingAnchor: NSLayoutXAxisAnchor { NSLayoutXAxisAnchor(item: self, attribute: "trailing") }
    var leftAnchor: NSLayoutXAxisAnchor { NSLayoutXAxisAnchor(item: self, attribute: "left") }
    var rightAnchor: NSLayoutXAxisAnchor { NSLayoutXAxisAnchor(item: self, attribute: "right") }
    var centerXAnchor: NSLayoutXAxisAnchor { NSLayoutXAxisAnchor(item: self, attribute: "centerX") }
    var topAnchor: NSLayoutYAxisAnchor { NSLayoutYAxisAnchor(item: self, attribute: "top") }
    var bottomAnchor: NSLayoutYAxisAnchor { NSLayoutYAxisAnchor(item: self, attribute: "bottom") }
    var centerYAnchor: NSLayoutYAxisAnchor { NSLayoutYAxisAnchor(item: self, attribute: "centerY") }
    var widthAnchor: NSLayoutDimension { NSLayoutDimension(item: self, attribute: "width") }
    var heightAnchor: NSLayoutDimension { NSLayoutDimension(item: self, attribute: "height") }
}

extension UIView: LayoutItem {}

@preconcurrency @MainActor
final class UILayoutGuide: LayoutItem {
    let identifier: String
    private(set) weak var owningView: UIView?

    init(_ identifier: String, of view: UIView) {
        self.identifier = identifier
        owningView = view
    }
}

@preconcurrency @MainActor
class NSLayoutAnchor<Axis> {
    fileprivate let end: NSLayoutConstraint.End

    fileprivate init(item: LayoutItem, attribute: String) {
        end = .init(item: item, attribute: attribute)
    }

    func constraint(equalTo anchor: NSLayoutAnchor<Axis>, constant: CGFloat = 0) -> NSLayoutConstraint {
        NSLayoutConstraint(end, "==", anchor.end, constant: constant)
    }

    func constraint(greaterThanOrEqualTo anchor: NSLayoutAnchor<Axis>, constant: CGFloat = 0) -> NSLayoutConstraint {
        NSLayoutConstraint(end, ">=", anchor.end, constant: constant)
    }

    func constraint(lessThanOrEqualTo anchor: NSLayoutAnchor<Axis>, constant: CGFloat = 0) -> NSLayoutConstraint {
        NSLayoutConstraint(end, "<=", anchor.end, constant: constant)
    }
}

final class NSLayoutXAxisAnchor: NSLayoutAnchor<NSLayoutXAxisAnchor> {}
final class NSLayoutYAxisAnchor: NSLayoutAnchor<NSLayoutYAxisAnchor> {}

final class NSLayoutDimension: NSLayoutAnchor<NSLayoutDimension> {
    func constraint(equalToConstant constant: CGFloat) -> NSLayoutConstraint {
        NSLayoutConstraint(end, "==", nil, constant: constant)
    }

    func constraint(equalTo anchor: NSLayoutDimension, multiplier: CGFloat, constant: CGFloat = 0) -> NSLayoutConstraint
    {
        NSLayoutConstraint(end, "==", anchor.end, multiplier: multiplier, constant: constant)
    }

    func constraint(greaterThanOrEqualToConstant constant: CGFloat) -> NSLayoutConstraint {
        NSLayoutConstraint(end, ">=", nil, constant: constant)
    }

    func constraint(greaterThanOrEqualTo anchor: NSLayoutDimension, multiplier: CGFloat, constant: CGFloat = 0)
        -> NSLayoutConstraint
    {
        NSLayoutConstraint(end, ">=", anchor.end, multiplier: multiplier, constant: constant)
    }

    func constraint(lessThanOrEqualToConstant constant: CGFloat) -> NSLayoutConstraint {
        NSLayoutConstraint(end, "<=", nil, constant: constant)
    }

    func constraint(lessThanOrEqualTo anchor: NSLayoutDimension, multiplier: CGFloat, constant: CGFloat = 0)
        -> NSLayoutConstraint
    {
        NSLayoutConstraint(end, "<=", anchor.end, multiplier: multiplier, constant: constant)
    }
}
