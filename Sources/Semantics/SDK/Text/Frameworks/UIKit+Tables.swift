extension SDK {
    static let uiKitTables = #"""
        open class UITableView: UIScrollView {
          public enum Style: _Enum { case plain, grouped, insetGrouped }
          public enum ScrollPosition: _Enum { case none, top, middle, bottom }
          public enum RowAnimation: _Enum { case fade, right, left, top, bottom, none, middle, automatic }
          public enum SeparatorInsetReference: _Enum { case fromCellEdges, fromAutomaticInsets }
          public static let automaticDimension: CGFloat
          public static let indexSearch: String
          public static let selectionDidChangeNotification: Notification.Name
          @pure public init(frame: CGRect, style: Style)
          public required init?(coder: NSCoder)
          @pure public override convenience init(frame: CGRect)
          open weak var delegate: UITableViewDelegate?
          open weak var dataSource: UITableViewDataSource?
          open weak var prefetchDataSource: UITableViewDataSourcePrefetching?
          public var style: Style { get }
          open var rowHeight: CGFloat
          open var estimatedRowHeight: CGFloat
          open var sectionHeaderHeight: CGFloat
          open var sectionFooterHeight: CGFloat
          open var estimatedSectionHeaderHeight: CGFloat
          open var estimatedSectionFooterHeight: CGFloat
          open var sectionHeaderTopPadding: CGFloat
          open var separatorInset: UIEdgeInsets
          open var separatorStyle: UITableViewCell.SeparatorStyle
          open var separatorColor: UIColor?
          open var sectionIndexColor: UIColor?
          open var sectionIndexBackgroundColor: UIColor?
          @keeps open var backgroundView: UIView?
          @keeps @callsOut open var tableHeaderView: UIView?
          @keeps @callsOut open var tableFooterView: UIView?
          @callsOut open var isEditing: Bool
          open var allowsSelection: Bool
          open var allowsMultipleSelection: Bool
          open var allowsSelectionDuringEditing: Bool
          open var allowsMultipleSelectionDuringEditing: Bool
          open var cellLayoutMarginsFollowReadableWidth: Bool
          open var dragInteractionEnabled: Bool
          @callsOut open var numberOfSections: Int { get }
          @callsOut public var visibleCells: [UITableViewCell] { get }
          @callsOut public var indexPathsForVisibleRows: [IndexPath]? { get }
          public var indexPathsForSelectedRows: [IndexPath]? { get }
          public var indexPathForSelectedRow: IndexPath? { get }
          open weak var dragDelegate: UITableViewDragDelegate?
          open weak var dropDelegate: UITableViewDropDelegate?
          open var separatorInsetReference: SeparatorInsetReference
          open var separatorEffect: UIVisualEffect?
          open var sectionIndexTrackingBackgroundColor: UIColor?
          open var sectionIndexMinimumDisplayRowCount: Int
          open var fillerRowHeight: CGFloat
          open var insetsContentViewsToSafeArea: Bool
          open var allowsFocus: Bool
          open var selectionFollowsFocus: Bool
          open var remembersLastFocusedIndexPath: Bool
          open var isPrefetchingEnabled: Bool
          open var hasActiveDrag: Bool { get }
          open var hasActiveDrop: Bool { get }
          open var hasUncommittedUpdates: Bool { get }
          open func setEditing(_ editing: Bool, animated: Bool)
          open func numberOfRows(inSection: Int) -> Int
          open func rectForRow(at: IndexPath) -> CGRect
          open func rect(forSection: Int) -> CGRect
          open func indexPathForRow(at: CGPoint) -> IndexPath?
          @pure open func indexPath(for: UITableViewCell) -> IndexPath?
          @pure open func cellForRow(at: IndexPath) -> UITableViewCell?
          open func headerView(forSection: Int) -> UITableViewHeaderFooterView?
          open func footerView(forSection: Int) -> UITableViewHeaderFooterView?
          open func scrollToRow(at indexPath: IndexPath, at position: ScrollPosition, animated: Bool)
          @reloads open func reloadData()
          open func beginUpdates()
          open func endUpdates()
          open func performBatchUpdates(_ updates: (@MainActor () -> Void)?, completion: (@MainActor (Bool) -> Void)? = nil)
          open func insertSections(_ sections: IndexSet, with: RowAnimation)
          open func deleteSections(_ sections: IndexSet, with: RowAnimation)
          open func reloadSections(_ sections: IndexSet, with: RowAnimation)
          open func insertRows(at: [IndexPath], with: RowAnimation)
          open func deleteRows(at: [IndexPath], with: RowAnimation)
          open func reloadRows(at: [IndexPath], with: RowAnimation)
          open func moveRow(at: IndexPath, to: IndexPath)
          open func selectRow(at: IndexPath?, animated: Bool, scrollPosition: ScrollPosition)
          @contained open func deselectRow(at: IndexPath, animated: Bool)
          open func dequeueReusableCell(withIdentifier: String) -> UITableViewCell?
          open func dequeueReusableCell(withIdentifier: String, for: IndexPath) -> UITableViewCell
          open func dequeueReusableHeaderFooterView(withIdentifier: String) -> UITableViewHeaderFooterView?
          @contained public func register(_ nib: UINib?, forCellReuseIdentifier: String)
          @contained public func register(_ type: AnyClass?, forCellReuseIdentifier: String)
          @contained public func register(_ nib: UINib?, forHeaderFooterViewReuseIdentifier: String)
          @contained public func register(_ type: AnyClass?, forHeaderFooterViewReuseIdentifier: String)
          open func rectForHeader(inSection: Int) -> CGRect
          open func rectForFooter(inSection: Int) -> CGRect
          open func indexPathsForRows(in: CGRect) -> [IndexPath]?
          open func reconfigureRows(at: [IndexPath])
          open func moveSection(_ section: Int, toSection: Int)
          open func reloadSectionIndexTitles()
          open func scrollToNearestSelectedRow(at: ScrollPosition, animated: Bool)
        }
        open class UITableViewCell: UIView {
          public enum CellStyle: _Enum { case `default`, value1, value2, subtitle }
          public enum SeparatorStyle: _Enum { case none, singleLine }
          public enum SelectionStyle: _Enum { case none, blue, gray, `default` }
          public enum EditingStyle: _Enum { case none, delete, insert }
          public enum AccessoryType: _Enum { case none, disclosureIndicator, detailDisclosureButton, checkmark, detailButton }
          public enum FocusStyle: _Enum { case `default`, custom }
          public struct StateMask: _Options { public static let showingEditControl, showingDeleteConfirmation: Self }
          @pure public init(style: CellStyle, reuseIdentifier: String?)
          public required init?(coder: NSCoder)
          @pure public override convenience init(frame: CGRect)
          open var imageView: UIImageView? { get }
          open var textLabel: UILabel? { get }
          open var detailTextLabel: UILabel? { get }
          @keeps open var contentView: UIView { get }
          open var reuseIdentifier: String? { get }
          @keeps open var backgroundView: UIView?
          open var selectedBackgroundView: UIView?
          @keeps open var accessoryView: UIView?
          open var editingAccessoryView: UIView?
          open var selectionStyle: SelectionStyle
          open var accessoryType: AccessoryType
          open var editingAccessoryType: AccessoryType
          open var separatorInset: UIEdgeInsets
          @runs(setSelected) open var isSelected: Bool
          @runs(setHighlighted) open var isHighlighted: Bool
          @runs(setEditing) open var isEditing: Bool
          open var showsReorderControl: Bool
          open var indentationLevel: Int
          public var contentConfiguration: UIContentConfiguration?
          open var editingStyle: EditingStyle { get }
          open var showingDeleteConfirmation: Bool { get }
          open var multipleSelectionBackgroundView: UIView?
          open var indentationWidth: CGFloat
          open var shouldIndentWhileEditing: Bool
          open var automaticallyUpdatesContentConfiguration: Bool
          open var automaticallyUpdatesBackgroundConfiguration: Bool
          open var focusStyle: FocusStyle
          public var backgroundConfiguration: UIBackgroundConfiguration?
          public var configurationState: UICellConfigurationState { get }
          open func prepareForReuse()
          open func setSelected(_ selected: Bool, animated: Bool)
          open func setHighlighted(_ highlighted: Bool, animated: Bool)
          open func setEditing(_ editing: Bool, animated: Bool)
          @pure public func defaultContentConfiguration() -> UIListContentConfiguration
          @nonobjc open func updateConfiguration(using state: UICellConfigurationState)
          @contained open func setNeedsUpdateConfiguration()
          open func willTransition(to state: StateMask)
          open func didTransition(to state: StateMask)
        }
        open class UITableViewHeaderFooterView: UIView {
          @pure public init(reuseIdentifier: String?)
          public required init?(coder: NSCoder)
          @pure public override convenience init(frame: CGRect)
          open var textLabel: UILabel? { get }
          @keeps open var contentView: UIView { get }
          @keeps open var backgroundView: UIView?
          open var detailTextLabel: UILabel? { get }
          open var reuseIdentifier: String? { get }
          public var contentConfiguration: UIContentConfiguration?
          public var backgroundConfiguration: UIBackgroundConfiguration?
          open func prepareForReuse()
          @pure public func defaultContentConfiguration() -> UIListContentConfiguration
        }
        @preconcurrency @MainActor public protocol UIContentConfiguration {
          func makeContentView() -> UIView & UIContentView
          func updated(for state: UIConfigurationState) -> Self
        }
        @pure public struct UIListContentConfiguration: UIContentConfiguration {
          public struct TextProperties {
            public var font: UIFont
            public var color: UIColor
            public var numberOfLines: Int
            public var lineBreakMode: NSLineBreakMode
          }
          public struct ImageProperties {
            public var tintColor: UIColor?
            public var cornerRadius: CGFloat
            public var maximumSize: CGSize
            public var reservedLayoutSize: CGSize
          }
          public var text: String?
          public var secondaryText: String?
          public var attributedText: NSAttributedString?
          public var secondaryAttributedText: NSAttributedString?
          public var image: UIImage?
          public var textProperties: TextProperties
          public var secondaryTextProperties: TextProperties
          public var imageProperties: ImageProperties
          public var directionalLayoutMargins: NSDirectionalEdgeInsets
          public var imageToTextPadding: CGFloat
          public var textToSecondaryTextVerticalPadding: CGFloat
          public var prefersSideBySideTextAndSecondaryText: Bool
          public static func cell() -> Self
          public static func subtitleCell() -> Self
          public static func valueCell() -> Self
          public static func sidebarCell() -> Self
          public static func header() -> Self
          public static func footer() -> Self
          public static func groupedHeader() -> Self
          public static func groupedFooter() -> Self
        }
        @preconcurrency @MainActor open class UITableViewRowAction: NSObject {
          public enum Style: _Enum { case `default`, destructive, normal }
          @pure @defers public init(style: Style, title: String?, handler: @escaping @MainActor (UITableViewRowAction, IndexPath) -> Void)
          open var backgroundColor: UIColor?
        }
        @preconcurrency @MainActor open class UIContextualAction: NSObject {
          public enum Style: _Enum { case normal, destructive }
          @pure @defers public init(style: Style, title: String?, handler: @escaping @MainActor (UIContextualAction, UIView, @escaping (Bool) -> Void) -> Void)
          open var backgroundColor: UIColor!
          open var image: UIImage?
          open var title: String?
        }
        @preconcurrency @MainActor open class UISwipeActionsConfiguration: NSObject {
          @pure public init(actions: [UIContextualAction])
          open var performsFirstActionWithFullSwipe: Bool
        }
        open class UILocalizedIndexedCollation: NSObject {
          open class func current() -> Self; open var sectionTitles: [String] { get }; open var sectionIndexTitles: [String] { get }
          open func section(forSectionIndexTitle: Int) -> Int
        }
        open class UITableViewController: UIViewController, UITableViewDelegate, UITableViewDataSource {
          @pure public init(style: UITableView.Style)
          @pure public override init(nibName: String?, bundle: Bundle?)
          public required init?(coder: NSCoder)
          @keeps @runs(loadView, viewDidLoad) open var tableView: UITableView!
          open var clearsSelectionOnViewWillAppear: Bool
          @keeps @runs(loadView, viewDidLoad) open var refreshControl: UIRefreshControl?
          // implements UITableViewDataSource UITableViewDelegate UIScrollViewDelegate
        }
        @preconcurrency @MainActor @objc public protocol UITableViewDataSource: NSObjectProtocol {
          func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int
          func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell
          optional func numberOfSections(in tableView: UITableView) -> Int
          optional func sectionIndexTitles(for tableView: UITableView) -> [String]?
          optional func tableView(_ tableView: UITableView, titleForHeaderInSection section: Int) -> String?
          optional func tableView(_ tableView: UITableView, titleForFooterInSection section: Int) -> String?
          optional func tableView(_ tableView: UITableView, canEditRowAt indexPath: IndexPath) -> Bool
          optional func tableView(_ tableView: UITableView, canMoveRowAt indexPath: IndexPath) -> Bool
          optional func tableView(_ tableView: UITableView, sectionForSectionIndexTitle title: String, at index: Int) -> Int
          optional func tableView(_ tableView: UITableView, commit editingStyle: UITableViewCell.EditingStyle, forRowAt indexPath: IndexPath)
          optional func tableView(_ tableView: UITableView, moveRowAt source: IndexPath, to destination: IndexPath)
        }
        @preconcurrency @MainActor @objc public protocol UITableViewDataSourcePrefetching: NSObjectProtocol {
          func tableView(_ tableView: UITableView, prefetchRowsAt indexPaths: [IndexPath])
          optional func tableView(_ tableView: UITableView, cancelPrefetchingForRowsAt indexPaths: [IndexPath])
        }
        @preconcurrency @MainActor @objc public protocol UITableViewDelegate: UIScrollViewDelegate {
          optional func tableView(_ tableView: UITableView, willDisplay cell: UITableViewCell, forRowAt indexPath: IndexPath)
          optional func tableView(_ tableView: UITableView, didEndDisplaying cell: UITableViewCell, forRowAt indexPath: IndexPath)
          optional func tableView(_ tableView: UITableView, willDisplayHeaderView view: UIView, forSection section: Int)
          optional func tableView(_ tableView: UITableView, willDisplayFooterView view: UIView, forSection section: Int)
          optional func tableView(_ tableView: UITableView, heightForRowAt indexPath: IndexPath) -> CGFloat
          optional func tableView(_ tableView: UITableView, heightForHeaderInSection section: Int) -> CGFloat
          optional func tableView(_ tableView: UITableView, heightForFooterInSection section: Int) -> CGFloat
          optional func tableView(_ tableView: UITableView, estimatedHeightForRowAt indexPath: IndexPath) -> CGFloat
          optional func tableView(_ tableView: UITableView, estimatedHeightForHeaderInSection section: Int) -> CGFloat
          optional func tableView(_ tableView: UITableView, estimatedHeightForFooterInSection section: Int) -> CGFloat
          optional func tableView(_ tableView: UITableView, viewForHeaderInSection section: Int) -> UIView?
          optional func tableView(_ tableView: UITableView, viewForFooterInSection section: Int) -> UIView?
          optional func tableView(_ tableView: UITableView, accessoryButtonTappedForRowWith indexPath: IndexPath)
          optional func tableView(_ tableView: UITableView, shouldHighlightRowAt indexPath: IndexPath) -> Bool
          optional func tableView(_ tableView: UITableView, didHighlightRowAt indexPath: IndexPath)
          optional func tableView(_ tableView: UITableView, didUnhighlightRowAt indexPath: IndexPath)
          optional func tableView(_ tableView: UITableView, willSelectRowAt indexPath: IndexPath) -> IndexPath?
          optional func tableView(_ tableView: UITableView, willDeselectRowAt indexPath: IndexPath) -> IndexPath?
          optional func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath)
          optional func tableView(_ tableView: UITableView, didDeselectRowAt indexPath: IndexPath)
          optional func tableView(_ tableView: UITableView, editingStyleForRowAt indexPath: IndexPath) -> UITableViewCell.EditingStyle
          optional func tableView(_ tableView: UITableView, titleForDeleteConfirmationButtonForRowAt indexPath: IndexPath) -> String?
          optional func tableView(_ tableView: UITableView, editActionsForRowAt indexPath: IndexPath) -> [UITableViewRowAction]?
          optional func tableView(_ tableView: UITableView, leadingSwipeActionsConfigurationForRowAt indexPath: IndexPath) -> UISwipeActionsConfiguration?
          optional func tableView(_ tableView: UITableView, trailingSwipeActionsConfigurationForRowAt indexPath: IndexPath) -> UISwipeActionsConfiguration?
          optional func tableView(_ tableView: UITableView, shouldIndentWhileEditingRowAt indexPath: IndexPath) -> Bool
          optional func tableView(_ tableView: UITableView, willBeginEditingRowAt indexPath: IndexPath)
          optional func tableView(_ tableView: UITableView, didEndEditingRowAt indexPath: IndexPath?)
          optional func tableView(_ tableView: UITableView, targetIndexPathForMoveFromRowAt source: IndexPath, toProposedIndexPath proposed: IndexPath) -> IndexPath
          optional func tableView(_ tableView: UITableView, indentationLevelForRowAt indexPath: IndexPath) -> Int
          optional func tableView(_ tableView: UITableView, shouldShowMenuForRowAt indexPath: IndexPath) -> Bool
          optional func tableView(_ tableView: UITableView, canPerformAction action: Selector, forRowAt indexPath: IndexPath, withSender sender: Any?) -> Bool
          optional func tableView(_ tableView: UITableView, performAction action: Selector, forRowAt indexPath: IndexPath, withSender sender: Any?)
          optional func tableView(_ tableView: UITableView, shouldBeginMultipleSelectionInteractionAt indexPath: IndexPath) -> Bool
          optional func tableView(_ tableView: UITableView, didBeginMultipleSelectionInteractionAt indexPath: IndexPath)
          optional func tableView(_ tableView: UITableView, contextMenuConfigurationForRowAt indexPath: IndexPath, point: CGPoint) -> UIContextMenuConfiguration?
          optional func tableView(_ tableView: UITableView, previewForHighlightingContextMenuWithConfiguration configuration: UIContextMenuConfiguration) -> UITargetedPreview?
          optional func tableView(_ tableView: UITableView, previewForDismissingContextMenuWithConfiguration configuration: UIContextMenuConfiguration) -> UITargetedPreview?
          optional func tableView(_ tableView: UITableView, didEndDisplayingHeaderView: UIView, forSection: Int)
          optional func tableView(_ tableView: UITableView, didEndDisplayingFooterView: UIView, forSection: Int)
          optional func tableView(_ tableView: UITableView, canPerformPrimaryActionForRowAt: IndexPath) -> Bool
          optional func tableView(_ tableView: UITableView, performPrimaryActionForRowAt: IndexPath)
          optional func tableView(_ tableView: UITableView, canFocusRowAt: IndexPath) -> Bool
          optional func tableView(_ tableView: UITableView, shouldUpdateFocusIn: UITableViewFocusUpdateContext) -> Bool
          optional func tableView(_ tableView: UITableView, didUpdateFocusIn: UITableViewFocusUpdateContext, with: UIFocusAnimationCoordinator)
          optional func indexPathForPreferredFocusedView(in: UITableView) -> IndexPath?
          optional func tableView(_ tableView: UITableView, selectionFollowsFocusForRowAt: IndexPath) -> Bool
          optional func tableView(_ tableView: UITableView, shouldSpringLoadRowAt: IndexPath, with: UISpringLoadedInteractionContext) -> Bool
          optional func tableViewDidEndMultipleSelectionInteraction(_ tableView: UITableView)
          optional func tableView(_ tableView: UITableView, willPerformPreviewActionForMenuWith: UIContextMenuConfiguration, animator: UIContextMenuInteractionCommitAnimating)
          optional func tableView(_ tableView: UITableView, willDisplayContextMenu: UIContextMenuConfiguration, animator: UIContextMenuInteractionAnimating?)
          optional func tableView(_ tableView: UITableView, willEndContextMenuInteraction: UIContextMenuConfiguration, animator: UIContextMenuInteractionAnimating?)
        }
        public struct UICellConfigurationState: UIConfigurationState {
          public var isSelected: Bool
          public var isHighlighted: Bool
          public var isFocused: Bool
          public var isDisabled: Bool
          public var isEditing: Bool
          public var isSwiped: Bool
          public var isExpanded: Bool
          public var traitCollection: UITraitCollection
        }
        @pure public struct UIBackgroundConfiguration {
          public var backgroundColor: UIColor?
          public var strokeColor: UIColor?
          public var cornerRadius: CGFloat
          public var strokeWidth: CGFloat
          public var backgroundInsets: NSDirectionalEdgeInsets
          public var customView: UIView?
          public var visualEffect: UIVisualEffect?
          public var image: UIImage?
          public static func clear() -> Self
          public static func listCell() -> Self
          public static func listPlainCell() -> Self
          public static func listGroupedCell() -> Self
          public static func listSidebarCell() -> Self
          public func updated(for: UICellConfigurationState) -> Self
        }
        public protocol UIConfigurationState {
          var traitCollection: UITraitCollection { get set }
        }
        @preconcurrency @MainActor public protocol UIContentView: NSObjectProtocol {
          var configuration: UIContentConfiguration { get set }
          func supports(_ configuration: UIContentConfiguration) -> Bool
        }
        extension UIContentView {
          public func supports(_ configuration: UIContentConfiguration) -> Bool
        }
        open class UITableViewFocusUpdateContext: UIFocusUpdateContext {
          open var previouslyFocusedIndexPath: IndexPath? { get }
          open var nextFocusedIndexPath: IndexPath? { get }
        }
        @preconcurrency @MainActor @objc public protocol UIDataSourceModelAssociation {
          func modelIdentifierForElement(at: IndexPath, in: UIView) -> String?
          func indexPathForElement(withModelIdentifier: String, in: UIView) -> IndexPath?
        }
        """#
}
