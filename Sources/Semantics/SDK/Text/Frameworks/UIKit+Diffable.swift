extension SDK {
    static let uiKitDiffable = #"""
        @pure @traps public struct NSDiffableDataSourceSnapshot<Section: Hashable, Item: Hashable> {
          @pure public init()
          public var numberOfItems: Int { get }
          public var numberOfSections: Int { get }
          public var sectionIdentifiers: [Section] { get }
          public var itemIdentifiers: [Item] { get }
          public func itemIdentifiers(inSection: Section) -> [Item]
          public func numberOfItems(inSection: Section) -> Int
          public mutating func appendSections(_ sections: [Section])
          public mutating func appendItems(_ items: [Item], toSection: Section? = nil)
          public mutating func deleteItems(_ items: [Item])
          public mutating func deleteSections(_ sections: [Section])
          @pure public mutating func deleteAllItems()
          public mutating func reloadItems(_ items: [Item])
          public mutating func reconfigureItems(_ items: [Item])
          public mutating func reloadSections(_ sections: [Section])
          @pure public func sectionIdentifier(containingItem: Item) -> Section?
          @pure public func indexOfItem(_ item: Item) -> Int?
          @pure public func indexOfSection(_ section: Section) -> Int?
          public mutating func insertItems(_ items: [Item], beforeItem: Item)
          public mutating func insertItems(_ items: [Item], afterItem: Item)
          public mutating func insertSections(_ sections: [Section], beforeSection: Section)
          public mutating func insertSections(_ sections: [Section], afterSection: Section)
          public mutating func moveItem(_ item: Item, beforeItem: Item)
          public mutating func moveItem(_ item: Item, afterItem: Item)
        }
        @keeps @preconcurrency @MainActor open class UITableViewDiffableDataSource<Section: Hashable, Item: Hashable>: NSObject, UITableViewDataSource {
          public typealias CellProvider = @MainActor (UITableView, IndexPath, Item) -> UITableViewCell?
          @contained @defers public init(tableView: UITableView, cellProvider: @escaping CellProvider)
          public var defaultRowAnimation: UITableView.RowAnimation
          public func apply(_ snapshot: NSDiffableDataSourceSnapshot<Section, Item>, animatingDifferences: Bool = true, completion: (@MainActor () -> Void)? = nil)
          @pure public func snapshot() -> NSDiffableDataSourceSnapshot<Section, Item>
          @pure public func itemIdentifier(for: IndexPath) -> Item?
          @pure public func indexPath(for: Item) -> IndexPath?
          @pure public func sectionIdentifier(for: Int) -> Section?
          public func apply(_ snapshot: NSDiffableDataSourceSnapshot<Section, Item>, animatingDifferences: Bool = true) async
          public func applySnapshotUsingReloadData(_ snapshot: NSDiffableDataSourceSnapshot<Section, Item>, completion: (@MainActor () -> Void)? = nil)
          @pure public func index(for: Section) -> Int?
          // implements UITableViewDataSource
        }
        @keeps @preconcurrency @MainActor open class UICollectionViewDiffableDataSource<Section: Hashable, Item: Hashable>: NSObject, UICollectionViewDataSource {
          public typealias CellProvider = @MainActor (UICollectionView, IndexPath, Item) -> UICollectionViewCell?
          @contained @defers public init(collectionView: UICollectionView, cellProvider: @escaping CellProvider)
          public var supplementaryViewProvider: (@MainActor (UICollectionView, String, IndexPath) -> UICollectionReusableView?)?
          public func apply(_ snapshot: NSDiffableDataSourceSnapshot<Section, Item>, animatingDifferences: Bool = true, completion: (@MainActor () -> Void)? = nil)
          @pure public func snapshot() -> NSDiffableDataSourceSnapshot<Section, Item>
          @pure public func itemIdentifier(for: IndexPath) -> Item?
          @pure public func indexPath(for: Item) -> IndexPath?
          @pure public func sectionIdentifier(for: Int) -> Section?
          public func apply(_ snapshot: NSDiffableDataSourceSnapshot<Section, Item>, animatingDifferences: Bool = true) async
          public func applySnapshotUsingReloadData(_ snapshot: NSDiffableDataSourceSnapshot<Section, Item>, completion: (@MainActor () -> Void)? = nil)
          public func apply(_ snapshot: NSDiffableDataSourceSectionSnapshot<Item>, to: Section, animatingDifferences: Bool = true, completion: (@MainActor () -> Void)? = nil)
          @pure public func snapshot(for: Section) -> NSDiffableDataSourceSectionSnapshot<Item>
          @pure public func index(for: Section) -> Int?
          // implements UICollectionViewDataSource
        }
        @pure @traps public struct NSDiffableDataSourceSectionSnapshot<Item: Hashable> {
          @pure public init()
          public var items: [Item] { get }
          public var rootItems: [Item] { get }
          public var visibleItems: [Item] { get }
          public mutating func append(_ items: [Item], to: Item? = nil)
          public mutating func delete(_ items: [Item])
          public mutating func expand(_ items: [Item])
          public mutating func collapse(_ items: [Item])
          public func isExpanded(_ item: Item) -> Bool
          public func contains(_ item: Item) -> Bool
          public func parent(of: Item) -> Item?
        }
        """#
}
