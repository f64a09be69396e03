import Foundation

@preconcurrency @MainActor
class UILabel: UIView {
    var text: String?
    var font: UIFont?
    var textColor: UIColor?
    var textAlignment = NSTextAlignment.natural
    var numberOfLines = 1

    override var tracedProperties: [String?] {
        [
            text?.debugDescription, shown("font", font), shown("color", textColor),
            shown("alignment", textAlignment, unless: .natural), shown("lines", numberOfLines, unless: 1),
        ] + super.tracedProperties
    }
}

@preconcurrency @MainActor
class UIImageView: UIView {
    var image: UIImage?

    convenience init(image: UIImage?) {
        self.init(frame: .zero)
        self.image = image
    }

    override var tracedProperties: [String?] { [shown("image", image)] + super.tracedProperties }
}

@preconcurrency @MainActor
class UIStackView: UIView {
    enum Alignment { case fill, leading, center, trailing, top, bottom }
    enum Distribution { case fill, fillEqually, fillProportionally, equalSpacing, equalCentering }

    var axis = NSLayoutConstraint.Axis.horizontal
    var alignment = Alignment.fill
    var distribution = Distribution.fill
    var spacing: CGFloat = 0
    private(set) var arrangedSubviews: [UIView] = []

    convenience init(arrangedSubviews views: [UIView]) {
        self.init(frame: .zero)
        for view in views { addArrangedSubview(view) }
    }

    func addArrangedSubview(_ view: UIView) { insertArrangedSubview(view, at: arrangedSubviews.count) }
    func removeArrangedSubview(_ view: UIView) { arrangedSubviews.removeAll { $0 === view } }
    override func willRemoveSubview(_ subview: UIView) { removeArrangedSubview(subview) }

    func insertArrangedSubview(_ view: UIView, at index: Int) {
        removeArrangedSubview(view)
        addSubview(view)
        view.translatesAutoresizingMaskIntoConstraints = false
        arrangedSubviews.insert(view, at: min(index, arrangedSubviews.count))
    }

    override var tracedProperties: [String?] {
        [
            "\(axis)", shown("alignment", alignment, unless: .fill), shown("distribution", distribution, unless: .fill),
            shown("spacing", spacing, unless: 0), shown("arranged", arrangedSubviews.compactMap(subviews.firstIndex)),
        ] + super.tracedProperties
    }
}
