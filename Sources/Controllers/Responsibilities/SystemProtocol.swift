import Foundation
import Syntax
import Workspace

/// How to know the methods of a delegate protocol that is declared outside the workspace.
///
/// By Cocoa's convention a method takes its sender first and is named after it. The table adds the exceptions.
struct SystemProtocol: Sendable {
    let name: String
    let parent: String?
    private let senders: [String]
    /// Where several protocols have one sender: parts of a full name, one of which this protocol's methods have.
    private let marks: [String]
    /// Methods that the convention misses, by base name.
    private let irregular: Set<String>

    init(
        _ name: String, parent: String? = nil, senders: [String]? = nil, marks: [String] = [],
        irregular: Set<String> = []
    ) {
        self.name = name
        self.parent = parent
        self.senders = senders ?? [name.senderName]
        self.marks = marks
        self.irregular = irregular
    }

    static func named(_ name: String) -> SystemProtocol? { byName[name] }

    func declares(_ method: Member) -> Bool {
        if irregular.contains(method.name) { return true }
        guard let sender = method.conventionalSender, senders.contains(sender) else { return false }
        let marked = Self.markedBySender[sender]?.first { $0.marks.contains(where: method.fullName.contains) }
        return marked.map { $0.name == name } ?? marks.isEmpty
    }

    private static let byName = Dictionary(all.map { ($0.name, $0) }) { first, _ in first }
    private static let markedBySender = Dictionary(grouping: all.filter { !$0.marks.isEmpty }) { $0.senders[0] }

    private static let all =
        regular.map { SystemProtocol($0) } + lists(of: "UITableView") + lists(of: "UICollectionView") + [
            SystemProtocol(
                "UICollectionViewDelegateFlowLayout", parent: "UICollectionViewDelegate", marks: ["(_:layout:"]),
            SystemProtocol("UITextViewDelegate", parent: "UIScrollViewDelegate"),
            SystemProtocol("UISearchBarDelegate", irregular: ["position"]),
            SystemProtocol(
                "UISearchControllerDelegate",
                irregular: [
                    "willPresentSearchController", "didPresentSearchController", "willDismissSearchController",
                    "didDismissSearchController", "presentSearchController",
                ]),
            SystemProtocol("UISplitViewControllerDelegate", irregular: ["primaryViewController", "targetDisplayMode"]),
            SystemProtocol(
                "UIAdaptivePresentationControllerDelegate", senders: ["UIPresentationController"],
                irregular: ["adaptivePresentationStyle"]),
            SystemProtocol(
                "UIPopoverPresentationControllerDelegate", parent: "UIAdaptivePresentationControllerDelegate",
                irregular: ["prepareForPopoverPresentation"]),
            SystemProtocol("UISheetPresentationControllerDelegate", parent: "UIAdaptivePresentationControllerDelegate"),
            SystemProtocol(
                "UIViewControllerTransitioningDelegate", senders: [],
                irregular: [
                    "animationController", "interactionControllerForPresentation", "interactionControllerForDismissal",
                    "presentationController",
                ]),
            SystemProtocol("UIDocumentPickerDelegate", senders: ["UIDocumentPickerViewController"]),
            SystemProtocol(
                "WKUIDelegate", senders: ["WKWebView"],
                marks: [
                    "createWebViewWith:", "runJavaScript", "contextMenu", "webViewDidClose", "runOpenPanelWith:",
                    "requestMediaCapture", "requestDeviceOrientation", "Preview", "EditMenu",
                ]),
            SystemProtocol("WKNavigationDelegate", senders: ["WKWebView"]),
        ]

    private static let regular = [
        "UIScrollViewDelegate", "UITextFieldDelegate", "UIPickerViewDelegate", "UIPageViewControllerDelegate",
        "UIGestureRecognizerDelegate", "UINavigationControllerDelegate", "UIImagePickerControllerDelegate",
        "UITabBarDelegate", "UITabBarControllerDelegate", "UIContextMenuInteractionDelegate",
        "UIDragInteractionDelegate", "UIDropInteractionDelegate", "UIPointerInteractionDelegate",
        "UIDocumentInteractionControllerDelegate", "MKMapViewDelegate", "CLLocationManagerDelegate",
        "SFSafariViewControllerDelegate", "MFMailComposeViewControllerDelegate", "PHPickerViewControllerDelegate",
        "NSFetchedResultsControllerDelegate", "UNUserNotificationCenterDelegate", "CAAnimationDelegate",
    ]

    /// Tables and collections have the same family of protocols.
    private static func lists(of view: String) -> [SystemProtocol] {
        [
            SystemProtocol(view + "Delegate", parent: "UIScrollViewDelegate"),
            SystemProtocol(view + "DataSourcePrefetching", marks: ["(_:prefetch", "(_:cancelPrefetching"]),
            SystemProtocol(view + "DragDelegate", senders: [view], marks: ["(_:itemsFor", "(_:drag"]),
            SystemProtocol(
                view + "DropDelegate", senders: [view], marks: ["(_:performDrop", "(_:canHandle:", "(_:drop"]),
        ]
    }
}

extension String {
    /// Whether a protocol of this name is a delegate's, as `UICollectionViewDelegateFlowLayout` is too.
    var namesDelegate: Bool { hasSuffix("Delegate") || hasSuffix("DelegateFlowLayout") }

    var namesDataSource: Bool { hasSuffix("DataSource") || hasSuffix("DataSourcePrefetching") }

    /// The class that a protocol of this name serves, by convention.
    var senderName: String {
        let suffix = ["Delegate", "DelegateFlowLayout", "DataSource", "DataSourcePrefetching"].first(where: hasSuffix)
        return String(dropLast(suffix?.count ?? 0))
    }
}

extension Member {
    /// The type of the first parameter, if the method's first word is in that name as `table` is in `UITableView`.
    var conventionalSender: String? {
        guard let type = declaration.child(.parameterClause)?.child(.parameter)?.annotatedType,
            let sender = (type.qualifiedName ?? type.firstChild?.qualifiedName)?.lastNameComponent,
            case let word = name.prefix(while: \.isLowercase), !word.isEmpty
        else { return nil }
        return sender.lowercased().contains(word) ? sender : nil
    }
}
