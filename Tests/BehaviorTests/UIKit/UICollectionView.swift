import Foundation

@preconcurrency @MainActor
protocol UICollectionViewDataSource: NSObjectProtocol, ObjectiveCProtocol {
    func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int) -> Int
    func collectionView(_ collectionView: UICollectionView, cellForItemAt indexPath: IndexPath) -> UICollectionViewCell
}

@preconcurrency @MainActor
protocol UICollectionViewDelegate: UIScrollViewDelegate {}

@preconcurrency @MainActor
protocol UICollectionViewDelegateFlowLayout: UICollectionViewDelegate {}

@preconcurrency @MainActor
class UICollectionViewLayout: NSObject {}

@preconcurrency @MainActor
class UICollectionViewFlowLayout: UICollectionViewLayout {
    var itemSize = CGSize(width: 50, height: 50)
}

@preconcurrency @MainActor
class UICollectionViewCell: UIView {
    let contentView = UIView()

    // Required, so that a collection can make a registered class. The lowering marks overrides to match.
    override required init(frame: CGRect) {
        super.init(frame: frame)
        addSubview(contentView)
    }

    required init?(coder: NSCoder) { super.init(coder: coder) }
}

@preconcurrency @MainActor
class UICollectionView: UIScrollView, ListView {
    weak var dataSource: UICollectionViewDataSource? { didSet { reloadData() } }
    var collectionViewLayout = UICollectionViewLayout()
    private var cellClasses: [String: UICollectionViewCell.Type] = [:]
    private var listContents: ListContents<UICollectionViewCell>?

    convenience init(frame: CGRect, collectionViewLayout layout: UICollectionViewLayout) {
        self.init(frame: frame)
        collectionViewLayout = layout
    }

    func cellForItem(at indexPath: IndexPath) -> UICollectionViewCell? { listContents?.cells[indexPath] }
    func reloadItems(at indexPaths: [IndexPath]) { update(by: 0, at: indexPaths) }
    func insertItems(at indexPaths: [IndexPath]) { update(by: 1, at: indexPaths) }
    func deleteItems(at indexPaths: [IndexPath]) { update(by: -1, at: indexPaths) }

    func register(_ cellClass: AnyClass?, forCellWithReuseIdentifier identifier: String) {
        cellClasses[identifier] = cellClass as? UICollectionViewCell.Type
    }

    func dequeueReusableCell(withReuseIdentifier identifier: String, for indexPath: IndexPath) -> UICollectionViewCell {
        guard let cellClass = cellClasses[identifier] else { fatalError("no cell is registered as \(identifier)") }
        return cellClass.init(frame: .zero)
    }

    /// Unlike a table, it asks nothing until the next layout.
    func reloadData() {
        for cell in (listContents?.cells ?? [:]).values { cell.removeFromSuperview() }
        listContents = nil
    }

    override func layoutSubviews() {
        guard listContents == nil, let dataSource else { return }
        listContents = ListContents(counts: askCounts())
        for indexPath in listContents?.indexPaths ?? [] {
            let cell = dataSource.collectionView(self, cellForItemAt: indexPath)
            listContents?.cells[indexPath] = cell
            addSubview(cell)
            Runtime.tell(delegate, "collectionView(_:willDisplay:forItemAt:)", self, cell, indexPath)
        }
    }

    func loadedCell(at indexPath: IndexPath) -> UIView? { cellForItem(at: indexPath) }

    func selectAsUser(_ indexPath: IndexPath) {
        guard Runtime.ask(delegate, "collectionView(_:shouldSelectItemAt:)", self, indexPath) ?? true else { return }
        Runtime.tell(delegate, "collectionView(_:didSelectItemAt:)", self, indexPath)
    }

    var tracedRows: [String] {
        (listContents?.counts ?? []).enumerated().flatMap { section, count in
            ["section \(section)"] + (0..<count).map { "  " + tracedItem(at: IndexPath(item: $0, section: section)) }
        }
    }

    private func tracedItem(at indexPath: IndexPath) -> String {
        let size: CGSize? = Runtime.ask(
            delegate, "collectionView(_:layout:sizeForItemAt:)", self, collectionViewLayout, indexPath)
        return line(of: [
            cellForItem(at: indexPath)?.tracedSummary, shown("size", size),
            shown("canMove", Runtime.ask(dataSource, "collectionView(_:canMoveItemAt:)", self, indexPath) as Bool?),
        ])
    }

    private func askCounts() -> [Int] {
        guard let dataSource else { return [] }
        let sections: Int = Runtime.ask(dataSource, "numberOfSections(in:)", self) ?? 1
        return (0..<sections).map { dataSource.collectionView(self, numberOfItemsInSection: $0) }
    }

    private func update(by change: Int, at indexPaths: [IndexPath]) {
        listContents?.checkUpdate(by: change, at: indexPaths, gives: askCounts())
        reloadData()
    }
}
