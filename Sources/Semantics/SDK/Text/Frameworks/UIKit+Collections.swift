extension SDK {
    static let uiKitCollections = #"""
        @keeps open class UICollectionView: UIScrollView {
          public struct ScrollPosition: _Options { public static let top, centeredVertically, bottom, left, centeredHorizontally, right: Self }
          public enum ScrollDirection: _Enum { case vertical, horizontal }
          @keeps public struct CellRegistration<Cell: UICollectionViewCell, Item> {
            @pure @defers public init(handler: @escaping @MainActor (Cell, IndexPath, Item) -> Void)
            @pure @defers public init(cellNib: UINib, handler: @escaping @MainActor (Cell, IndexPath, Item) -> Void)
          }
          public enum ReorderingCadence: _Enum { case immediate, fast, slow }
          @keeps public struct SupplementaryRegistration<Supplementary: UICollectionReusableView> {
            @pure @defers public init(elementKind: String, handler: @escaping @MainActor (Supplementary, String, IndexPath) -> Void)
          }
          public static let elementKindSectionHeader, elementKindSectionFooter: String
          @pure public init(frame: CGRect, collectionViewLayout: UICollectionViewLayout)
          public required init?(coder: NSCoder)
          @pure public override convenience init(frame: CGRect)
          open weak var delegate: UICollectionViewDelegate?
          open weak var dataSource: UICollectionViewDataSource?
          open weak var prefetchDataSource: UICollectionViewDataSourcePrefetching?
          @keeps @callsOut open var collectionViewLayout: UICollectionViewLayout
          @keeps open var backgroundView: UIView?
          open var allowsSelection: Bool
          open var allowsMultipleSelection: Bool
          @callsOut open var isEditing: Bool
          open var isPrefetchingEnabled: Bool
          open var dragInteractionEnabled: Bool
          public var indexPathsForSelectedItems: [IndexPath]? { get }
          @callsOut public var indexPathsForVisibleItems: [IndexPath] { get }
          @callsOut public var visibleCells: [UICollectionViewCell] { get }
          @callsOut open var numberOfSections: Int { get }
          open weak var dragDelegate: UICollectionViewDragDelegate?
          open weak var dropDelegate: UICollectionViewDropDelegate?
          open var allowsSelectionDuringEditing: Bool
          open var allowsMultipleSelectionDuringEditing: Bool
          open var allowsFocus: Bool
          open var selectionFollowsFocus: Bool
          open var remembersLastFocusedIndexPath: Bool
          open var reorderingCadence: ReorderingCadence
          open var hasActiveDrag: Bool { get }
          open var hasActiveDrop: Bool { get }
          @contained public func register(_ nib: UINib?, forCellWithReuseIdentifier: String)
          @contained public func register(_ type: AnyClass?, forCellWithReuseIdentifier: String)
          @contained public func register(_ nib: UINib?, forSupplementaryViewOfKind: String, withReuseIdentifier: String)
          @contained public func register(_ type: AnyClass?, forSupplementaryViewOfKind: String, withReuseIdentifier: String)
          open func dequeueReusableCell(withReuseIdentifier: String, for: IndexPath) -> UICollectionViewCell
          open func dequeueReusableSupplementaryView(ofKind: String, withReuseIdentifier: String, for: IndexPath) -> UICollectionReusableView
          public func dequeueConfiguredReusableCell<Cell, Item>(using: CellRegistration<Cell, Item>, for: IndexPath, item: Item?) -> Cell
          open func numberOfItems(inSection: Int) -> Int
          open func selectItem(at: IndexPath?, animated: Bool, scrollPosition: ScrollPosition)
          @contained open func deselectItem(at: IndexPath, animated: Bool)
          open func scrollToItem(at indexPath: IndexPath, at position: ScrollPosition, animated: Bool)
          @pure open func cellForItem(at: IndexPath) -> UICollectionViewCell?
          @pure open func indexPath(for: UICollectionViewCell) -> IndexPath?
          open func indexPathForItem(at: CGPoint) -> IndexPath?
          open func setCollectionViewLayout(_ layout: UICollectionViewLayout, animated: Bool)
          @reloads open func reloadData()
          open func performBatchUpdates(_ updates: (@MainActor () -> Void)?, completion: (@MainActor (Bool) -> Void)? = nil)
          open func insertSections(_ sections: IndexSet)
          open func deleteSections(_ sections: IndexSet)
          open func reloadSections(_ sections: IndexSet)
          open func insertItems(at: [IndexPath])
          open func deleteItems(at: [IndexPath])
          open func reloadItems(at: [IndexPath])
          open func moveItem(at: IndexPath, to: IndexPath)
          public func dequeueConfiguredReusableSupplementary<Supplementary>(using: SupplementaryRegistration<Supplementary>, for: IndexPath) -> Supplementary
          open func reconfigureItems(at: [IndexPath])
          open func moveSection(_ section: Int, toSection: Int)
          open func layoutAttributesForItem(at: IndexPath) -> UICollectionViewLayoutAttributes?
          open func supplementaryView(forElementKind: String, at: IndexPath) -> UICollectionReusableView?
          open func visibleSupplementaryViews(ofKind: String) -> [UICollectionReusableView]
          @discardableResult open func beginInteractiveMovementForItem(at: IndexPath) -> Bool
          open func updateInteractiveMovementTargetPosition(_ position: CGPoint)
          open func endInteractiveMovement()
          open func cancelInteractiveMovement()
        }
        open class UICollectionReusableView: UIView {
          @pure public override init(frame: CGRect)
          public required init?(coder: NSCoder)
          open var reuseIdentifier: String? { get }
          open func prepareForReuse()
          open func apply(_ layoutAttributes: UICollectionViewLayoutAttributes)
          open func preferredLayoutAttributesFitting(_ layoutAttributes: UICollectionViewLayoutAttributes) -> UICollectionViewLayoutAttributes
        }
        open class UICollectionViewCell: UICollectionReusableView {
          @pure public override init(frame: CGRect)
          public required init?(coder: NSCoder)
          @keeps open var contentView: UIView { get }
          open var isSelected: Bool
          open var isHighlighted: Bool
          @keeps open var backgroundView: UIView?
          open var selectedBackgroundView: UIView?
          public var contentConfiguration: UIContentConfiguration?
          public var backgroundConfiguration: UIBackgroundConfiguration?
          public var configurationState: UICellConfigurationState { get }
          @nonobjc open func updateConfiguration(using state: UICellConfigurationState)
          @contained open func setNeedsUpdateConfiguration()
        }
        open class UICollectionViewListCell: UICollectionViewCell {
          @pure public override init(frame: CGRect)
          public required init?(coder: NSCoder)
          public var accessories: [UICellAccessory]
          open var indentationLevel: Int
          open var separatorLayoutGuide: UILayoutGuide { get }
          @pure public func defaultContentConfiguration() -> UIListContentConfiguration
        }
        @preconcurrency @MainActor open class UICollectionViewLayout: NSObject {
          @pure public override init()
          public required init?(coder: NSCoder)
          open var collectionView: UICollectionView? { get }
          open var collectionViewContentSize: CGSize { get }
          open func invalidateLayout()
          open func prepare()
          open func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]?
          open func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes?
          open func shouldInvalidateLayout(forBoundsChange: CGRect) -> Bool
          open func targetContentOffset(forProposedContentOffset: CGPoint, withScrollingVelocity: CGPoint) -> CGPoint
          @contained public func register(_ type: AnyClass?, forDecorationViewOfKind: String)
        }
        open class UICollectionViewFlowLayout: UICollectionViewLayout {
          public enum SectionInsetReference: _Enum { case fromContentInset, fromSafeArea, fromLayoutMargins }
          public static let automaticSize: CGSize
          @pure public override init()
          public required init?(coder: NSCoder)
          open var minimumLineSpacing: CGFloat
          open var minimumInteritemSpacing: CGFloat
          open var itemSize: CGSize
          open var estimatedItemSize: CGSize
          open var headerReferenceSize: CGSize
          open var footerReferenceSize: CGSize
          open var scrollDirection: UICollectionView.ScrollDirection
          open var sectionInset: UIEdgeInsets
          open var sectionHeadersPinToVisibleBounds: Bool
          open var sectionInsetReference: SectionInsetReference
          open var sectionFootersPinToVisibleBounds: Bool
        }
        open class UICollectionViewController: UIViewController, UICollectionViewDelegate, UICollectionViewDataSource {
          @pure public init(collectionViewLayout: UICollectionViewLayout)
          @pure public override init(nibName: String?, bundle: Bundle?)
          public required init?(coder: NSCoder)
          @keeps @runs(loadView, viewDidLoad) open var collectionView: UICollectionView!
          @keeps open var collectionViewLayout: UICollectionViewLayout { get }
          open var clearsSelectionOnViewWillAppear: Bool
          open var installsStandardGestureForInteractiveMovement: Bool
          open var useLayoutToLayoutNavigationTransitions: Bool
          // implements UICollectionViewDataSource UICollectionViewDelegate UIScrollViewDelegate
        }
        @preconcurrency @MainActor @objc public protocol UICollectionViewDataSource: NSObjectProtocol {
          func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int) -> Int
          func collectionView(_ collectionView: UICollectionView, cellForItemAt indexPath: IndexPath) -> UICollectionViewCell
          optional func numberOfSections(in collectionView: UICollectionView) -> Int
          optional func indexTitles(for collectionView: UICollectionView) -> [String]?
          optional func collectionView(_ collectionView: UICollectionView, viewForSupplementaryElementOfKind kind: String, at indexPath: IndexPath) -> UICollectionReusableView
          optional func collectionView(_ collectionView: UICollectionView, canMoveItemAt indexPath: IndexPath) -> Bool
          optional func collectionView(_ collectionView: UICollectionView, moveItemAt source: IndexPath, to destination: IndexPath)
          optional func collectionView(_ collectionView: UICollectionView, indexPathForIndexTitle title: String, at index: Int) -> IndexPath
        }
        @preconcurrency @MainActor @objc public protocol UICollectionViewDataSourcePrefetching: NSObjectProtocol {
          func collectionView(_ collectionView: UICollectionView, prefetchItemsAt indexPaths: [IndexPath])
          optional func collectionView(_ collectionView: UICollectionView, cancelPrefetchingForItemsAt indexPaths: [IndexPath])
        }
        @preconcurrency @MainActor @objc public protocol UICollectionViewDelegate: UIScrollViewDelegate {
          optional func collectionView(_ collectionView: UICollectionView, shouldHighlightItemAt indexPath: IndexPath) -> Bool
          optional func collectionView(_ collectionView: UICollectionView, didHighlightItemAt indexPath: IndexPath)
          optional func collectionView(_ collectionView: UICollectionView, didUnhighlightItemAt indexPath: IndexPath)
          optional func collectionView(_ collectionView: UICollectionView, shouldSelectItemAt indexPath: IndexPath) -> Bool
          optional func collectionView(_ collectionView: UICollectionView, shouldDeselectItemAt indexPath: IndexPath) -> Bool
          optional func collectionView(_ collectionView: UICollectionView, didSelectItemAt indexPath: IndexPath)
          optional func collectionView(_ collectionView: UICollectionView, didDeselectItemAt indexPath: IndexPath)
          optional func collectionView(_ collectionView: UICollectionView, canEditItemAt indexPath: IndexPath) -> Bool
          optional func collectionView(_ collectionView: UICollectionView, canPerformPrimaryActionForItemAt indexPath: IndexPath) -> Bool
          optional func collectionView(_ collectionView: UICollectionView, willDisplay cell: UICollectionViewCell, forItemAt indexPath: IndexPath)
          optional func collectionView(_ collectionView: UICollectionView, didEndDisplaying cell: UICollectionViewCell, forItemAt indexPath: IndexPath)
          optional func collectionView(_ collectionView: UICollectionView, willDisplaySupplementaryView view: UICollectionReusableView, forElementKind kind: String, at indexPath: IndexPath)
          optional func collectionView(_ collectionView: UICollectionView, targetIndexPathForMoveFromItemAt source: IndexPath, toProposedIndexPath proposed: IndexPath) -> IndexPath
          optional func collectionView(_ collectionView: UICollectionView, shouldBeginMultipleSelectionInteractionAt indexPath: IndexPath) -> Bool
          optional func collectionView(_ collectionView: UICollectionView, contextMenuConfigurationForItemAt indexPath: IndexPath, point: CGPoint) -> UIContextMenuConfiguration?
          optional func collectionView(_ collectionView: UICollectionView, contextMenuConfigurationForItemsAt indexPaths: [IndexPath], point: CGPoint) -> UIContextMenuConfiguration?
          optional func collectionView(_ collectionView: UICollectionView, previewForHighlightingContextMenuWithConfiguration configuration: UIContextMenuConfiguration) -> UITargetedPreview?
          optional func collectionView(_ collectionView: UICollectionView, previewForDismissingContextMenuWithConfiguration configuration: UIContextMenuConfiguration) -> UITargetedPreview?
          optional func collectionView(_ collectionView: UICollectionView, performPrimaryActionForItemAt: IndexPath)
          optional func collectionView(_ collectionView: UICollectionView, didEndDisplayingSupplementaryView: UICollectionReusableView, forElementOfKind: String, at: IndexPath)
          optional func collectionView(_ collectionView: UICollectionView, shouldShowMenuForItemAt: IndexPath) -> Bool
          optional func collectionView(_ collectionView: UICollectionView, canPerformAction: Selector, forItemAt: IndexPath, withSender: Any?) -> Bool
          optional func collectionView(_ collectionView: UICollectionView, performAction: Selector, forItemAt: IndexPath, withSender: Any?)
          optional func collectionView(_ collectionView: UICollectionView, transitionLayoutForOldLayout: UICollectionViewLayout, newLayout: UICollectionViewLayout) -> UICollectionViewTransitionLayout
          optional func collectionView(_ collectionView: UICollectionView, canFocusItemAt: IndexPath) -> Bool
          optional func collectionView(_ collectionView: UICollectionView, shouldUpdateFocusIn: UICollectionViewFocusUpdateContext) -> Bool
          optional func collectionView(_ collectionView: UICollectionView, didUpdateFocusIn: UICollectionViewFocusUpdateContext, with: UIFocusAnimationCoordinator)
          optional func indexPathForPreferredFocusedView(in: UICollectionView) -> IndexPath?
          optional func collectionView(_ collectionView: UICollectionView, selectionFollowsFocusForItemAt: IndexPath) -> Bool
          optional func collectionView(_ collectionView: UICollectionView, targetIndexPathForMoveOfItemFromOriginalIndexPath: IndexPath, atCurrentIndexPath: IndexPath, toProposedIndexPath: IndexPath) -> IndexPath
          optional func collectionView(_ collectionView: UICollectionView, targetContentOffsetForProposedContentOffset: CGPoint) -> CGPoint
          optional func collectionView(_ collectionView: UICollectionView, shouldSpringLoadItemAt: IndexPath, with: UISpringLoadedInteractionContext) -> Bool
          optional func collectionView(_ collectionView: UICollectionView, didBeginMultipleSelectionInteractionAt: IndexPath)
          optional func collectionViewDidEndMultipleSelectionInteraction(_ collectionView: UICollectionView)
          optional func collectionView(_ collectionView: UICollectionView, contextMenuConfiguration: UIContextMenuConfiguration, highlightPreviewForItemAt: IndexPath) -> UITargetedPreview?
          optional func collectionView(_ collectionView: UICollectionView, contextMenuConfiguration: UIContextMenuConfiguration, dismissalPreviewForItemAt: IndexPath) -> UITargetedPreview?
          optional func collectionView(_ collectionView: UICollectionView, willPerformPreviewActionForMenuWith: UIContextMenuConfiguration, animator: UIContextMenuInteractionCommitAnimating)
          optional func collectionView(_ collectionView: UICollectionView, willDisplayContextMenu: UIContextMenuConfiguration, animator: UIContextMenuInteractionAnimating?)
          optional func collectionView(_ collectionView: UICollectionView, willEndContextMenuInteraction: UIContextMenuConfiguration, animator: UIContextMenuInteractionAnimating?)
          optional func collectionView(_ collectionView: UICollectionView, sceneActivationConfigurationForItemAt: IndexPath, point: CGPoint) -> UIWindowScene.ActivationConfiguration?
        }
        @preconcurrency @MainActor @objc public protocol UICollectionViewDelegateFlowLayout: UICollectionViewDelegate {
          optional func collectionView(_ collectionView: UICollectionView, layout: UICollectionViewLayout, sizeForItemAt indexPath: IndexPath) -> CGSize
          optional func collectionView(_ collectionView: UICollectionView, layout: UICollectionViewLayout, insetForSectionAt section: Int) -> UIEdgeInsets
          optional func collectionView(_ collectionView: UICollectionView, layout: UICollectionViewLayout, minimumLineSpacingForSectionAt section: Int) -> CGFloat
          optional func collectionView(_ collectionView: UICollectionView, layout: UICollectionViewLayout, minimumInteritemSpacingForSectionAt section: Int) -> CGFloat
          optional func collectionView(_ collectionView: UICollectionView, layout: UICollectionViewLayout, referenceSizeForHeaderInSection section: Int) -> CGSize
          optional func collectionView(_ collectionView: UICollectionView, layout: UICollectionViewLayout, referenceSizeForFooterInSection section: Int) -> CGSize
        }
        @pure public struct UICellAccessory {
          public static func disclosureIndicator() -> Self
          public static func checkmark() -> Self
          public static func outlineDisclosure() -> Self
          public static func multiselect() -> Self
          public static func reorder() -> Self
          public static func delete() -> Self
          public static func label(text: String) -> Self
        }
        @preconcurrency @MainActor open class UICollectionViewLayoutAttributes: NSObject {
          @pure public convenience init(forCellWith: IndexPath)
          open var frame: CGRect
          open var bounds: CGRect
          open var center: CGPoint
          open var size: CGSize
          open var transform: CGAffineTransform
          open var alpha: CGFloat
          open var zIndex: Int
          open var isHidden: Bool
          open var indexPath: IndexPath
          open var representedElementKind: String? { get }
        }
        open class UICollectionViewTransitionLayout: UICollectionViewLayout {
          open var transitionProgress: CGFloat
        }
        @keeps open class UICollectionViewCompositionalLayout: UICollectionViewLayout {
          @pure public init(section: NSCollectionLayoutSection)
          @pure public init(section: NSCollectionLayoutSection, configuration: UICollectionViewCompositionalLayoutConfiguration)
          @pure @defers public init(sectionProvider: @escaping @MainActor (Int, NSCollectionLayoutEnvironment) -> NSCollectionLayoutSection?)
          @pure @defers public init(sectionProvider: @escaping @MainActor (Int, NSCollectionLayoutEnvironment) -> NSCollectionLayoutSection?, configuration: UICollectionViewCompositionalLayoutConfiguration)
          open var configuration: UICollectionViewCompositionalLayoutConfiguration
          @pure public static func list(using: UICollectionLayoutListConfiguration) -> UICollectionViewCompositionalLayout
        }
        @preconcurrency @MainActor open class UICollectionViewCompositionalLayoutConfiguration: NSObject {
          @pure public override init()
          open var scrollDirection: UICollectionView.ScrollDirection
          open var interSectionSpacing: CGFloat
          open var boundarySupplementaryItems: [NSCollectionLayoutBoundarySupplementaryItem]
        }
        public struct UICollectionLayoutListConfiguration {
          public enum Appearance { case plain, grouped, insetGrouped, sidebar, sidebarPlain }
          public enum HeaderMode { case none, supplementary, firstItemInSection }
          public enum FooterMode { case none, supplementary }
          @pure public init(appearance: Appearance)
          public var showsSeparators: Bool
          public var backgroundColor: UIColor?
          public var headerMode: HeaderMode
          public var footerMode: FooterMode
          public var headerTopPadding: CGFloat?
          public var separatorConfiguration: UIListSeparatorConfiguration
          public var leadingSwipeActionsConfigurationProvider: (@MainActor (IndexPath) -> UISwipeActionsConfiguration?)?
          public var trailingSwipeActionsConfigurationProvider: (@MainActor (IndexPath) -> UISwipeActionsConfiguration?)?
          public var itemSeparatorHandler: (@MainActor (IndexPath, UIListSeparatorConfiguration) -> UIListSeparatorConfiguration)?
        }
        public struct UIListSeparatorConfiguration {
          public enum Visibility { case automatic, visible, hidden }
          @pure public init(listAppearance: UICollectionLayoutListConfiguration.Appearance)
          public var topSeparatorVisibility: Visibility
          public var bottomSeparatorVisibility: Visibility
          public var topSeparatorInsets: NSDirectionalEdgeInsets
          public var bottomSeparatorInsets: NSDirectionalEdgeInsets
          public var color: UIColor
        }
        @preconcurrency @MainActor @objc public protocol NSCollectionLayoutContainer: NSObjectProtocol {
          var contentSize: CGSize { get }
          var effectiveContentSize: CGSize { get }
          var contentInsets: NSDirectionalEdgeInsets { get }
          var effectiveContentInsets: NSDirectionalEdgeInsets { get }
        }
        @preconcurrency @MainActor @objc public protocol NSCollectionLayoutEnvironment: NSObjectProtocol {
          var container: NSCollectionLayoutContainer { get }
          var traitCollection: UITraitCollection { get }
        }
        @pure @preconcurrency @MainActor open class NSCollectionLayoutDimension: NSObject {
          open class func fractionalWidth(_ width: CGFloat) -> Self
          open class func fractionalHeight(_ height: CGFloat) -> Self
          open class func absolute(_ dimension: CGFloat) -> Self
          open class func estimated(_ dimension: CGFloat) -> Self
        }
        @pure @preconcurrency @MainActor open class NSCollectionLayoutSpacing: NSObject {
          open class func fixed(_ spacing: CGFloat) -> Self
          open class func flexible(_ spacing: CGFloat) -> Self
        }
        @preconcurrency @MainActor open class NSCollectionLayoutSize: NSObject {
          @pure public init(widthDimension: NSCollectionLayoutDimension, heightDimension: NSCollectionLayoutDimension)
        }
        @preconcurrency @MainActor open class NSCollectionLayoutItem: NSObject {
          @pure public init(layoutSize: NSCollectionLayoutSize)
          open var contentInsets: NSDirectionalEdgeInsets
          open var layoutSize: NSCollectionLayoutSize { get }
        }
        @pure open class NSCollectionLayoutGroup: NSCollectionLayoutItem {
          open var interItemSpacing: NSCollectionLayoutSpacing?
          open class func horizontal(layoutSize: NSCollectionLayoutSize, subitems: [NSCollectionLayoutItem]) -> Self
          open class func vertical(layoutSize: NSCollectionLayoutSize, subitems: [NSCollectionLayoutItem]) -> Self
          open class func horizontal(layoutSize: NSCollectionLayoutSize, subitem: NSCollectionLayoutItem, count: Int) -> Self
          open class func horizontal(layoutSize: NSCollectionLayoutSize, repeatingSubitem: NSCollectionLayoutItem, count: Int) -> Self
          open class func vertical(layoutSize: NSCollectionLayoutSize, repeatingSubitem: NSCollectionLayoutItem, count: Int) -> Self
        }
        public enum NSRectAlignment: _Enum { case none, top, topLeading, leading, bottomLeading, bottom, bottomTrailing, trailing, topTrailing }
        open class NSCollectionLayoutBoundarySupplementaryItem: NSCollectionLayoutItem {
          @pure public init(layoutSize: NSCollectionLayoutSize, elementKind: String, alignment: NSRectAlignment)
          open var pinToVisibleBounds: Bool
          open var zIndex: Int
        }
        public enum UICollectionLayoutSectionOrthogonalScrollingBehavior: _Enum { case none, continuous, continuousGroupLeadingBoundary, paging, groupPaging, groupPagingCentered }
        public enum UIContentInsetsReference: _Enum { case automatic, none, safeArea, layoutMargins, readableContent }
        @preconcurrency @MainActor open class NSCollectionLayoutSection: NSObject {
          @pure public init(group: NSCollectionLayoutGroup)
          open var contentInsets: NSDirectionalEdgeInsets
          open var contentInsetsReference: UIContentInsetsReference
          open var interGroupSpacing: CGFloat
          open var orthogonalScrollingBehavior: UICollectionLayoutSectionOrthogonalScrollingBehavior
          open var boundarySupplementaryItems: [NSCollectionLayoutBoundarySupplementaryItem]
          @pure public static func list(using: UICollectionLayoutListConfiguration, layoutEnvironment: NSCollectionLayoutEnvironment) -> NSCollectionLayoutSection
        }
        open class UICollectionViewFocusUpdateContext: UIFocusUpdateContext {
          open var previouslyFocusedIndexPath: IndexPath? { get }
          open var nextFocusedIndexPath: IndexPath? { get }
        }
        """#
}
