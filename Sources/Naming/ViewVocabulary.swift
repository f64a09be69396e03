/// The names by which view code is known, in UIKit and in the common layout libraries.
package enum ViewVocabulary {
    /// UIKit's view classes whose names do not end in `View`.
    private static let otherClasses = words(
        """
        UIButton UIColorWell UIControl UIDatePicker UILabel UINavigationBar UIPageControl UIRefreshControl UISearchBar
        UISearchTextField UISegmentedControl UISlider UIStepper UISwitch UITabBar UITextField UIToolbar UITableViewCell
        UICollectionViewCell UILayoutGuide CALayer CAGradientLayer CAShapeLayer
        """)

    /// Calls that build the hierarchy.
    package static let hierarchyCalls = words(
        """
        addSubview addSubviews insertSubview addArrangedSubview addArrangedSubviews insertArrangedSubview addSublayer
        insertSublayer addLayoutGuide
        """)

    /// Calls that lay out, whatever they are called on.
    package static let layoutCalls = words(
        """
        NSLayoutConstraint addConstraint addConstraints constraint setContentHuggingPriority
        setContentCompressionResistancePriority setCustomSpacing makeConstraints remakeConstraints constrain
        autoPinEdge autoPinEdgesToSuperviewEdges autoPinEdgesToSuperviewSafeArea autoSetDimension autoSetDimensions
        autoAlignAxis autoCenterInSuperview autoMatch edgesToSuperview centerInSuperview
        """)

    /// What every call lays out on, as in `NSLayoutConstraint.activate` and `label.snp.updateConstraints`.
    package static let layoutReceivers = words("NSLayoutConstraint snp easy pin flex")

    package static let stylingCalls = words("setTitleColor setBackgroundImage setTitleTextAttributes sizeToFit")

    /// Properties that style or place a view. Those that show content or state, such as `text`, are not among them.
    package static let stylingProperties = words(
        """
        adjustsFontForContentSizeCategory adjustsFontSizeToFitWidth autoresizingMask axis backgroundColor barStyle
        barTintColor borderColor borderStyle borderWidth bounds center clipsToBounds contentEdgeInsets
        contentHorizontalAlignment contentInset contentMode cornerCurve cornerRadius directionalLayoutMargins
        distribution font frame imageEdgeInsets isOpaque layoutMargins lineBreakMode maskedCorners masksToBounds
        minimumScaleFactor numberOfLines onTintColor separatorColor separatorInset separatorStyle shadowColor
        shadowOffset shadowOpacity shadowPath shadowRadius spacing textAlignment textColor tintColor titleEdgeInsets
        translatesAutoresizingMaskIntoConstraints
        """)

    /// Whether a class outside the workspace is a view, to judge by its name.
    package static func isView(named name: String) -> Bool {
        if name.hasPrefix("UI") || name.hasPrefix("CA") {
            return otherClasses.contains(name) || (name.hasSuffix("View") && name != "UIAlertView")
        }
        return ["View", "Label", "Button", "TextField"].contains(where: name.hasSuffix) && !swiftUI.contains(name)
    }

    private static let swiftUI = words(
        "AnyView Button EmptyView Label NavigationView ProgressView ScrollView TextField View")

    private static func words(_ text: String) -> Set<String> {
        Set(text.split(whereSeparator: \.isWhitespace).map(String.init))
    }
}

extension String {
    /// Whether a property of this name is a layout anchor, or a layout library's group of them.
    package var namesAnchor: Bool { hasSuffix("Anchor") || hasSuffix("Anchors") }
}
