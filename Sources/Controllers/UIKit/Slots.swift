import Syntax

/// The properties through which objects outside the workspace hold their delegates and data sources.
package enum Slots {
    /// Properties whose name alone tells their protocol.
    private static let byName = [
        "navigationDelegate": "WKNavigationDelegate", "uiDelegate": "WKUIDelegate",
        "transitioningDelegate": "UIViewControllerTransitioningDelegate",
        "mailComposeDelegate": "MFMailComposeViewControllerDelegate",
        "messageComposeDelegate": "MFMessageComposeViewControllerDelegate",
    ]

    /// Classes whose subclasses are named like them, and what their `delegate` is if not `…Delegate`.
    private static let bySuffix: KeyValuePairs<String, [String]> = [
        "UITableView": [], "UICollectionView": [], "UITextField": [], "UITextView": [], "UIScrollView": [],
        "UIPickerView": [], "UISearchBar": [], "UIPageViewController": [], "UIGestureRecognizer": [],
        "UINavigationController": [],
        "UIImagePickerController": ["UIImagePickerControllerDelegate", "UINavigationControllerDelegate"],
    ]

    private static let irregular = [
        "UIPresentationController": "UIAdaptivePresentationControllerDelegate",
        "UIDocumentPickerViewController": "UIDocumentPickerDelegate", "CABasicAnimation": "CAAnimationDelegate",
        "CAKeyframeAnimation": "CAAnimationDelegate", "CASpringAnimation": "CAAnimationDelegate",
        "CAAnimationGroup": "CAAnimationDelegate", "CATransition": "CAAnimationDelegate",
    ]

    /// The types of the system's properties that lead to such objects.
    static let memberTypes = [
        "tableView": "UITableView", "collectionView": "UICollectionView", "scrollView": "UIScrollView",
        "searchBar": "UISearchBar", "searchTextField": "UITextField", "searchController": "UISearchController",
        "navigationController": "UINavigationController", "tabBarController": "UITabBarController",
        "splitViewController": "UISplitViewController", "presentationController": "UIPresentationController",
        "popoverPresentationController": "UIPopoverPresentationController",
        "sheetPresentationController": "UISheetPresentationController",
        "interactivePopGestureRecognizer": "UIGestureRecognizer", "panGestureRecognizer": "UIGestureRecognizer",
    ]

    /// What a property of a class outside the workspace must conform to, by the system's convention.
    package static func protocols(of property: String, in className: String?) -> [String]? {
        if let known = byName[property] { return [known] }
        guard let className, ["delegate", "dataSource", "dragDelegate", "dropDelegate"].contains(property) else {
            return nil
        }
        if property == "delegate", let known = irregular[className] { return [known] }
        let family = bySuffix.first { className.hasSuffix($0.key.dropFirst(2)) }
        if property == "delegate", let known = family?.value, !known.isEmpty { return known }
        return [(family?.key ?? className) + property.prefix(1).uppercased() + property.dropFirst()]
    }

    /// The property that holds a system protocol, by the same convention.
    package static func property(holding protocolName: String) -> String {
        if let known = byName.first(where: { $0.value == protocolName }) { return known.key }
        return ["dataSource", "dragDelegate", "dropDelegate"].first {
            protocolName.lowercased().hasSuffix($0.lowercased())
        } ?? "delegate"
    }

    /// The class of an element of a storyboard or xib.
    package static func className(forTag tag: String) -> String {
        let irregular = [
            "mapView": "MKMapView", "wkWebView": "WKWebView",
            "pongPressGestureRecognizer": "UILongPressGestureRecognizer",
        ]
        return irregular[tag] ?? "UI" + tag.prefix(1).uppercased() + tag.dropFirst()
    }
}
