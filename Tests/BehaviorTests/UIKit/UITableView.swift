import Foundation

@preconcurrency @MainActor
protocol UITableViewDataSource: NSObjectProtocol, ObjectiveCProtocol {
    func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int
    func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell
}

@preconcurrency @MainActor
protocol UITableViewDelegate: UIScrollViewDelegate {}

@preconcurrency @MainActor
class UITableViewCell: UIView {
    enum CellStyle { case `default`, value1, value2, subtitle }
    enum EditingStyle { case none, delete, insert }
    enum AccessoryType { case none, disclosureIndicator, checkmark }
    enum SelectionStyle { case none, `default` }

    let contentView = UIView()
    let textLabel: UILabel? = UILabel()
    let detailTextLabel: UILabel? = UILabel()
    var accessoryType = AccessoryType.none
    var selectionStyle = SelectionStyle.default
    var accessoryView: UIView? {
        didSet {
            oldValue?.removeFromSuperview()
            accessoryView.map(addSubview)
        }
    }

    // Required, so that a table can make a registered class. The lowering marks overrides to match.
    required init(style: CellStyle, reuseIdentifier: String?) {
        super.init(frame: .zero)
        addSubview(contentView)
    }

    required init?(coder: NSCoder) { super.init(coder: coder) }
    convenience init() { self.init(style: .default, reuseIdentifier: nil) }

    func prepareForReuse() {}

    override var tracedProperties: [String?] {
        (textLabel?.tracedProperties ?? []) + [
            shown("detail", detailTextLabel?.text), shown("detailColor", detailTextLabel?.textColor),
            shown("accessory", accessoryType, unless: .none),
            shown("selection", selectionStyle, unless: .default),
        ] + super.tracedProperties
    }
}

@preconcurrency @MainActor
class UITableView: UIScrollView, ListView {
    enum Style { case plain, grouped, insetGrouped }
    enum RowAnimation { case automatic, fade, none }

    static let automaticDimension: CGFloat = -1
    weak var dataSource: UITableViewDataSource? { didSet { discardContents() } }
    var rowHeight = automaticDimension
    var isEditing = false
    var tableHeaderView: UIView? {
        didSet {
            oldValue?.removeFromSuperview()
            tableHeaderView.map(addSubview)
        }
    }
    /// The identifiers of the cells that come from a storyboard, and so are woken.
    var prototypeIdentifiers: Set<String> = []
    private(set) var style = Style.plain
    private(set) var indexPathForSelectedRow: IndexPath?
    private var cellClasses: [String: UITableViewCell.Type] = [:]
    private var listContents: ListContents<UITableViewCell>?

    convenience init(frame: CGRect, style: Style) {
        self.init(frame: frame)
        self.style = style
    }

    var numberOfSections: Int { (listContents?.counts ?? askCounts()).count }
    func numberOfRows(inSection section: Int) -> Int { (listContents?.counts ?? askCounts())[section] }
    func cellForRow(at indexPath: IndexPath) -> UITableViewCell? { listContents?.cells[indexPath] }
    func indexPath(for cell: UITableViewCell) -> IndexPath? { listContents?.cells.first { $0.value === cell }?.key }
    func setEditing(_ editing: Bool, animated: Bool) { isEditing = editing }
    func deselectRow(at indexPath: IndexPath, animated: Bool) { indexPathForSelectedRow = nil }
    func reloadRows(at indexPaths: [IndexPath], with animation: RowAnimation) { update(by: 0, at: indexPaths) }
    func insertRows(at indexPaths: [IndexPath], with animation: RowAnimation) { update(by: 1, at: indexPaths) }
    func deleteRows(at indexPaths: [IndexPath], with animation: RowAnimation) { update(by: -1, at: indexPaths) }

    func register(_ cellClass: AnyClass?, forCellReuseIdentifier identifier: String) {
        cellClasses[identifier] = cellClass as? UITableViewCell.Type
    }

    func dequeueReusableCell(withIdentifier identifier: String) -> UITableViewCell? {
        let cell = cellClasses[identifier]?.init(style: .default, reuseIdentifier: identifier)
        if prototypeIdentifiers.contains(identifier) { cell?.awakeFromNib() }
        return cell
    }

    func dequeueReusableCell(withIdentifier identifier: String, for indexPath: IndexPath) -> UITableViewCell {
        guard let cell = dequeueReusableCell(withIdentifier: identifier) else {
            fatalError("no cell is registered as \(identifier)")
        }
        return cell
    }

    /// Asks for the counts now, and for the cells at the next layout.
    func reloadData() {
        discardContents()
        listContents = ListContents(counts: askCounts())
    }

    override func layoutSubviews() {
        if listContents == nil { reloadData() }
        for indexPath in listContents?.indexPaths ?? [] where cellForRow(at: indexPath) == nil {
            guard let cell = dataSource?.tableView(self, cellForRowAt: indexPath) else { return }
            listContents?.cells[indexPath] = cell
            addSubview(cell)
            Runtime.tell(delegate, "tableView(_:willDisplay:forRowAt:)", self, cell, indexPath)
        }
    }

    func loadedCell(at indexPath: IndexPath) -> UIView? { cellForRow(at: indexPath) }

    func selectAsUser(_ indexPath: IndexPath) {
        let method = "tableView(_:willSelectRowAt:)"
        let isAsked = delegate?.responds(to: Selector(method)) == true
        guard let indexPath: IndexPath = isAsked ? Runtime.ask(delegate, method, self, indexPath) : indexPath else {
            return
        }
        indexPathForSelectedRow = indexPath
        Runtime.tell(delegate, "tableView(_:didSelectRowAt:)", self, indexPath)
    }

    override var tracedProperties: [String?] {
        [
            shown("style", style, unless: .plain), shown("rowHeight", rowHeight, unless: Self.automaticDimension),
            shown("editing", if: isEditing),
        ] + super.tracedProperties
    }

    // An optional method's answer shows only if it is implemented.
    var tracedRows: [String] {
        (listContents?.counts ?? []).enumerated().flatMap { section, count in
            let heading = [
                "section \(section)",
                shown(
                    "header", Runtime.ask(dataSource, "tableView(_:titleForHeaderInSection:)", self, section) as String?
                ),
                shown(
                    "footer", Runtime.ask(dataSource, "tableView(_:titleForFooterInSection:)", self, section) as String?
                ),
                shown(
                    "height", Runtime.ask(delegate, "tableView(_:heightForHeaderInSection:)", self, section) as CGFloat?
                ),
                shown(
                    "view",
                    (Runtime.ask(delegate, "tableView(_:viewForHeaderInSection:)", self, section) as UIView?)?
                        .tracedSummary),
            ]
            return [line(of: heading)] + (0..<count).map { "  " + tracedRow(at: IndexPath(row: $0, section: section)) }
        }
    }

    private func tracedRow(at indexPath: IndexPath) -> String {
        line(of: [
            cellForRow(at: indexPath)?.tracedSummary ?? "no cell",
            shown("height", Runtime.ask(delegate, "tableView(_:heightForRowAt:)", self, indexPath) as CGFloat?),
            shown("canEdit", Runtime.ask(dataSource, "tableView(_:canEditRowAt:)", self, indexPath) as Bool?),
            shown("canMove", Runtime.ask(dataSource, "tableView(_:canMoveRowAt:)", self, indexPath) as Bool?),
            shown("selected", if: indexPath == indexPathForSelectedRow),
        ])
    }

    private func askCounts() -> [Int] {
        guard let dataSource else { return [] }
        let sections: Int = Runtime.ask(dataSource, "numberOfSections(in:)", self) ?? 1
        return (0..<sections).map { dataSource.tableView(self, numberOfRowsInSection: $0) }
    }

    private func update(by change: Int, at indexPaths: [IndexPath]) {
        listContents?.checkUpdate(by: change, at: indexPaths, gives: askCounts())
        reloadData()
    }

    private func discardContents() {
        for cell in (listContents?.cells ?? [:]).values { cell.removeFromSuperview() }
        listContents = nil
        indexPathForSelectedRow = nil
    }
}
