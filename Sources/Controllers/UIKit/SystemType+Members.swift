extension SystemType {
    static let otherValueNames: Set = [
        "Any", "Array", "ByteCountFormatter", "CFTimeInterval", "CGColor", "CGVector", "CLLocationCoordinate2D",
        "Calendar",
        "Character", "CharacterSet", "ClosedRange", "DateComponents", "DateComponentsFormatter", "DateInterval",
        "Decimal", "Dictionary",
        "Error", "IndexSet", "Int16", "Int32", "Int64", "Int8", "JSONDecoder", "JSONEncoder", "Locale",
        "NSDirectionalEdgeInsets", "NSError", "NSLocalizedString", "NSMutableParagraphStyle", "NSNumber",
        "NSRegularExpression", "NSString", "NSTextAlignment",
        "NSTextAttachment", "NSUnderlineStyle", "Optional", "Range", "Result", "Set", "Substring", "TimeZone",
        "UIInterfaceOrientation",
        "UIInterfaceOrientationMask", "UIStatusBarStyle", "UIUserInterfaceIdiom", "UIUserInterfaceSizeClass",
        "UIUserInterfaceStyle", "UInt", "UInt16", "UInt32", "UInt64", "UInt8", "URLComponents", "URLQueryItem", "UUID",
        "Void",
        "WKNavigationActionPolicy", "WKNavigationType",
    ]

    static let values = [
        SystemType("Bool"), SystemType("Int", nil, "Int: .max .min; Bool: isMultiple()"),
        SystemType("Double", nil, "Double: rounded() truncatingRemainder() .pi"),
        SystemType("TimeInterval", "Double"), SystemType("Float", nil, "Float: rounded() .pi"),
        SystemType(
            "CGFloat", nil,
            "CGFloat: rounded() truncatingRemainder() .pi .greatestFiniteMagnitude .leastNormalMagnitude .leastNonzeroMagnitude"
        ),
        SystemType("CGPoint", nil, "CGFloat: x y; CGPoint: .zero"),
        SystemType("CGSize", nil, "CGFloat: width height; CGSize: .zero"),
        SystemType(
            "CGRect", nil,
            """
            CGFloat: width height minX midX maxX minY midY maxY; CGPoint: origin; CGSize: size
            Bool: isEmpty contains() intersects(); CGRect: .zero integral inset() insetBy() intersection() offsetBy() union()
            """),
        SystemType("CGAffineTransform", nil, "CGAffineTransform: .identity rotated() scaledBy() translatedBy()"),
        SystemType("UIEdgeInsets", nil, "CGFloat: top left bottom right; UIEdgeInsets: .zero"),
        SystemType("IndexPath", nil, "Int: row item section"), SystemType("NSRange", nil, "Int: location length"),
        SystemType(
            "String", nil,
            """
            Int: count; Bool: isEmpty contains() hasPrefix() hasSuffix() starts(); [String]: components()
            String: capitalized localizedUppercase appending() lowercased() replacingCharacters() replacingOccurrences()
            String: trimmingCharacters() uppercased() .localizedStringWithFormat()
            """),
        SystemType("Data", nil, "Int: count; Bool: isEmpty"),
        SystemType("Date", nil, "TimeInterval: timeIntervalSince1970 timeIntervalSince(); Date: addingTimeInterval()"),
        SystemType("DateFormatter", nil, "Date?: date()"), SystemType("NumberFormatter", nil, "String?: string()"),
        SystemType(
            "URL", nil,
            """
            String: absoluteString lastPathComponent path pathExtension; String?: fragment host query scheme
            Bool: isFileURL; URL: appendingPathComponent()
            """),
        SystemType("URLRequest", nil, "URL?: url mainDocumentURL; String?: httpMethod"),
        SystemType("NSAttributedString", nil, "String: string; Int: length"),
        SystemType("NSMutableAttributedString", "NSAttributedString"),
        SystemType("UIColor", nil, "UIColor: withAlphaComponent(); CGColor: cgColor"),
        SystemType("UIFont", nil, "CGFloat: lineHeight pointSize"),
        SystemType("UIImage", nil, "CGSize: size; CGFloat: scale; UIImage: withRenderingMode()"),
    ]

    static let objects = [
        SystemType("NSObject", nil, "String?: accessibilityHint accessibilityLabel accessibilityValue"),
        SystemType("UIResponder", "NSObject", "Bool: isFirstResponder"),
        SystemType(
            "UIView", "UIResponder",
            """
            CGRect: bounds frame; CGPoint: center; CGSize: intrinsicContentSize; CGFloat: alpha; Int: tag
            Bool: clipsToBounds isHidden isUserInteractionEnabled; UIEdgeInsets: layoutMargins safeAreaInsets
            CGAffineTransform: transform; UIColor?: backgroundColor; UIColor!: tintColor; CALayer: layer
            UIView?: superview; UIWindow?: window; UITraitCollection: traitCollection
            UILayoutGuide: layoutMarginsGuide readableContentGuide safeAreaLayoutGuide
            """),
        SystemType("UIWindow", "UIView"), SystemType("UIVisualEffectView", "UIView", "UIView: contentView"),
        SystemType("UIActivityIndicatorView", "UIView", "Bool: isAnimating"),
        SystemType("UIProgressView", "UIView", "Float: progress"),
        SystemType("UIImageView", "UIView", "UIImage?: image"),
        SystemType("UIStackView", "UIView", "CGFloat: spacing"),
        SystemType("UINavigationBar", "UIView"), SystemType("UITabBar", "UIView"), SystemType("UIToolbar", "UIView"),
        SystemType("UISearchBar", "UIView", "String?: placeholder text; Int: selectedScopeButtonIndex"),
        SystemType(
            "UILabel", "UIView",
            "String?: text; NSAttributedString?: attributedText; UIFont!: font; UIColor!: textColor; Int: numberOfLines"
        ),
        SystemType("UIControl", "UIView", "Bool: isEnabled isHighlighted isSelected"),
        SystemType("UIButton", "UIControl", "String?: currentTitle; UILabel?: titleLabel"),
        SystemType("UISwitch", "UIControl", "Bool: isOn"), SystemType("UIDatePicker", "UIControl", "Date: date"),
        SystemType("UISlider", "UIControl", "Float: value minimumValue maximumValue"),
        SystemType("UIStepper", "UIControl", "Double: value"),
        SystemType("UIPageControl", "UIControl", "Int: currentPage numberOfPages"),
        SystemType("UIRefreshControl", "UIControl", "Bool: isRefreshing"),
        SystemType("UISegmentedControl", "UIControl", "Int: numberOfSegments selectedSegmentIndex"),
        SystemType("UITextField", "UIControl", "String?: placeholder text; Bool: isEditing"),
        SystemType(
            "UIScrollView", "UIView",
            """
            CGPoint: contentOffset; CGSize: contentSize; UIEdgeInsets: adjustedContentInset contentInset
            CGFloat: maximumZoomScale minimumZoomScale zoomScale; Bool: isDecelerating isDragging isScrollEnabled isTracking
            UIPanGestureRecognizer: panGestureRecognizer
            """),
        SystemType("UITextView", "UIScrollView", "String!: text"),
        SystemType(
            "UITableView", "UIScrollView",
            "Bool: isEditing; CGFloat: rowHeight .automaticDimension; IndexPath?: indexPathForSelectedRow"),
        SystemType("UICollectionView", "UIScrollView"),
        SystemType(
            "UITableViewCell", "UIView",
            "UILabel?: detailTextLabel textLabel; UIImageView?: imageView; UIView: contentView"),
        SystemType("UICollectionViewCell", "UIView", "UIView: contentView"),
        SystemType(
            "WKWebView", "UIView",
            "URL?: url; String?: title; Double: estimatedProgress; Bool: canGoBack canGoForward isLoading; UIScrollView: scrollView"
        ),
        SystemType(
            "UIViewController", "UIResponder",
            """
            UIView!: view; String?: title; Bool: isEditing isViewLoaded; CGSize: preferredContentSize
            UIEdgeInsets: additionalSafeAreaInsets; UITraitCollection: traitCollection; UINavigationItem: navigationItem
            UINavigationController?: navigationController; UITabBarController?: tabBarController
            """),
        SystemType("UITableViewController", "UIViewController", "UITableView!: tableView"),
        SystemType("UICollectionViewController", "UIViewController", "UICollectionView!: collectionView"),
        SystemType("UINavigationController", "UIViewController", "UINavigationBar: navigationBar"),
        SystemType("UITabBarController", "UIViewController", "UITabBar: tabBar; Int: selectedIndex"),
        SystemType("UISearchController", "UIViewController", "UISearchBar: searchBar; Bool: isActive"),
        SystemType("UINavigationItem", "NSObject", "String?: title"),
        SystemType("UIBarButtonItem", "NSObject", "String?: title; Bool: isEnabled; UIImage?: image"),
        SystemType(
            "UIGestureRecognizer", "NSObject", "CGPoint: location(); UIGestureRecognizer.State: state; UIView?: view"),
        SystemType("UITapGestureRecognizer", "UIGestureRecognizer"),
        SystemType("UILongPressGestureRecognizer", "UIGestureRecognizer"),
        SystemType("UIPanGestureRecognizer", "UIGestureRecognizer", "CGPoint: translation() velocity()"),
        SystemType("UIPinchGestureRecognizer", "UIGestureRecognizer", "CGFloat: scale"),
        SystemType("UILayoutGuide", "NSObject", "CGRect: layoutFrame"),
        SystemType("NSLayoutConstraint", "NSObject", "CGFloat: constant; Bool: isActive"),
        SystemType("CALayer", "NSObject", "CGRect: bounds frame; CGFloat: borderWidth cornerRadius; Float: opacity"),
        SystemType("UIScreen", "NSObject", "UIScreen: .main; CGRect: bounds; CGFloat: scale"),
        SystemType("UIDevice", "NSObject", "UIDevice: .current; UIUserInterfaceIdiom: userInterfaceIdiom"),
        SystemType(
            "UITraitCollection", "NSObject",
            """
            UIUserInterfaceSizeClass: horizontalSizeClass verticalSizeClass; UIUserInterfaceStyle: userInterfaceStyle
            UIUserInterfaceIdiom: userInterfaceIdiom; CGFloat: displayScale
            """),
        SystemType("WKNavigationAction", "NSObject", "URLRequest: request; WKNavigationType: navigationType"),
    ]
}
