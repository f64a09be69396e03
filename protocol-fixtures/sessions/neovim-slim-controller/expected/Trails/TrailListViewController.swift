//
//  TrailListViewController.swift
//  Trails
//

import SafariServices
import UIKit

final class TrailListViewController: UIViewController {
    enum SortOrder: Int {
        case name, distance, ascent
    }

    private let store = TrailStore.shared
    private let searchController = UISearchController(searchResultsController: nil)
    @IBOutlet private var contentView: TrailListView!
    private let sortControl = UISegmentedControl(items: ["Name", "Distance", "Ascent"])
    private let totalLabel = UILabel()
    private let emptyLabel = UILabel()

    private lazy var viewModel: TrailListViewModel = TrailListViewModel(
        store: store,
        reload: { [weak self] in self?.reload() },
        endRefreshing: { [weak self] in self?.contentView.refreshControl.endRefreshing() },
        showBanner: { [weak self] in self?.contentView.showBanner("Could not load new trails") }
    )
    private(set) lazy var dataSource = TrailListDataSource(delegate: self)
    private var usesMiles = UserDefaults.standard.bool(forKey: "usesMiles")
    private lazy var tableDelegate = TrailListTableDelegate(searchController: searchController, host: self)

    // MARK: - Life cycle

    override func viewDidLoad() {
        super.viewDidLoad()
        contentView.tableView.delegate = tableDelegate
        contentView.tableView.dataSource = dataSource
        title = "Trails"
        setUpNavigationBar()
        setUpSearch()
        setUpHeader()
        contentView.setUpEmptyLabel(emptyLabel)
        contentView.setUpBannerLabel()

        contentView.refreshControl.addTarget(self, action: #selector(refresh), for: .valueChanged)

        viewModel.trails = store.load()
        reload()
    }

    override func viewWillAppear(_ animated: Bool) {
        super.viewWillAppear(animated)
        if let selected = contentView.tableView.indexPathForSelectedRow {
            contentView.tableView.deselectRow(at: selected, animated: animated)
        }
    }

    override func setEditing(_ editing: Bool, animated: Bool) {
        super.setEditing(editing, animated: animated)
        contentView.tableView.setEditing(editing, animated: animated)
    }

    // MARK: - Views

    private func setUpNavigationBar() {
        let add = UIBarButtonItem(barButtonSystemItem: .add, target: self, action: #selector(addTrail))
        let options = UIBarButtonItem(title: "Options", style: .plain, target: self, action: #selector(showOptions(_:)))
        navigationItem.leftBarButtonItem = editButtonItem
        navigationItem.rightBarButtonItems = [add, options]
        navigationController?.navigationBar.prefersLargeTitles = true
    }

    private func setUpSearch() {
        searchController.searchResultsUpdater = self
        searchController.obscuresBackgroundDuringPresentation = false
        searchController.searchBar.placeholder = "Name or region"
        searchController.searchBar.delegate = self
        navigationItem.searchController = searchController
        definesPresentationContext = true
    }

    private func setUpHeader() {
        sortControl.selectedSegmentIndex = viewModel.sortOrder.rawValue
        sortControl.addTarget(self, action: #selector(sortOrderChanged), for: .valueChanged)

        contentView.setUpHeader(totalLabel: totalLabel, sortControl: sortControl)
    }

    // MARK: - Model

    private func reload() {
        let query = searchController.searchBar.text ?? ""
        let visible = viewModel.trails.filter { $0.matches(query: query) && ($0.isFavorite || !viewModel.showsFavoritesOnly) }
        dataSource.sections = Dictionary(grouping: viewModel.sorted(visible), by: { $0.region })
            .map { TrailSection(region: $0.key, trails: $0.value) }
            .sorted { $0.region < $1.region }

        let total = visible.reduce(0) { $0 + $1.kilometers }
        totalLabel.text = "\(visible.count) trails, \(distanceText(kilometers: total))"
        emptyLabel.isHidden = !dataSource.sections.isEmpty
        contentView.tableView.reloadData()
    }

    func remove(_ trail: Trail) {
        viewModel.trails.removeAll { $0.id == trail.id }
        store.save(viewModel.trails)
        reload()
        contentView.showBanner("Removed \(trail.name)")
    }

    func toggleFavorite(_ trail: Trail) {
        viewModel.handleToggleFavorite(trail: trail)
    }

    // MARK: - Formatting

    func distanceText(kilometers: Double) -> String {
        usesMiles ? String(format: "%.1f mi", kilometers * 0.621) : String(format: "%.1f km", kilometers)
    }

    // MARK: - Actions

    @objc private func refresh() {
        viewModel.refresh()
    }

    @objc private func sortOrderChanged() {
        viewModel.sortOrder = SortOrder(rawValue: sortControl.selectedSegmentIndex) ?? .name
        reload()
    }

    @objc private func addTrail() {
        let id = (viewModel.trails.map { $0.id }.max() ?? 0) + 1
        let trail = Trail(id: id, name: "New Trail", region: "Nearby", kilometers: 0, ascent: 0, difficulty: .easy, isFavorite: false)
        viewModel.update(trail)
        showDetail(for: trail)
    }

    @objc private func showOptions(_ sender: UIBarButtonItem) {
        let sheet = UIAlertController(title: nil, message: nil, preferredStyle: .actionSheet)
        sheet.addAction(UIAlertAction(title: viewModel.showsFavoritesOnly ? "Show All" : "Show Favorites", style: .default) { _ in
            self.viewModel.showsFavoritesOnly.toggle()
            self.reload()
        })
        sheet.addAction(UIAlertAction(title: usesMiles ? "Use Kilometers" : "Use Miles", style: .default) { _ in
            self.usesMiles.toggle()
            UserDefaults.standard.set(self.usesMiles, forKey: "usesMiles")
            self.reload()
        })
        sheet.addAction(UIAlertAction(title: "Surprise Me", style: .default) { _ in
            self.showRandomTrail()
        })
        sheet.addAction(UIAlertAction(title: "Clear Favorites", style: .destructive) { _ in
            self.viewModel.clearFavorites()
        })
        sheet.addAction(UIAlertAction(title: "Safety Advice", style: .default) { _ in
            self.showSafetyAdvice()
        })
        sheet.addAction(UIAlertAction(title: "Cancel", style: .cancel))
        sheet.popoverPresentationController?.barButtonItem = sender
        present(sheet, animated: true)
    }

    // MARK: - Navigation

    func showDetail(for trail: Trail) {
        guard let detail = storyboard?.instantiateViewController(withIdentifier: "TrailDetail") as? TrailDetailViewController else {
            return
        }
        detail.trail = trail
        detail.delegate = self
        navigationController?.pushViewController(detail, animated: true)
    }

    private func showRandomTrail() {
        guard let trail = viewModel.trails.randomElement() else {
            contentView.showBanner("Add a trail first")
            return
        }
        showDetail(for: trail)
    }

    func share(_ trail: Trail, from source: UIView) {
        let text = "\(trail.name), \(distanceText(kilometers: trail.kilometers))"
        let activity = UIActivityViewController(activityItems: [text], applicationActivities: nil)
        activity.popoverPresentationController?.sourceView = source
        present(activity, animated: true)
    }

    private func showSafetyAdvice() {
        guard let url = URL(string: "https://trails.example/safety") else { return }
        present(SFSafariViewController(url: url), animated: true)
    }
}

// MARK: - TrailListDataSourceDelegate

extension TrailListViewController: TrailListDataSourceDelegate {}

// MARK: - TrailListTableDelegateHost

extension TrailListViewController: TrailListTableDelegateHost {}

// MARK: - Search

extension TrailListViewController: UISearchResultsUpdating, UISearchBarDelegate {
    func updateSearchResults(for searchController: UISearchController) {
        reload()
    }

    func searchBarTextDidBeginEditing(_ searchBar: UISearchBar) {
        setEditing(false, animated: true)
    }

    func searchBarSearchButtonClicked(_ searchBar: UISearchBar) {
        if dataSource.sections.count == 1, dataSource.sections[0].trails.count == 1 {
            showDetail(for: dataSource.sections[0].trails[0])
        }
    }
}

// MARK: - TrailDetailViewControllerDelegate

extension TrailListViewController: TrailDetailViewControllerDelegate {
    func trailDetail(_ controller: TrailDetailViewController, didChange trail: Trail) {
        viewModel.update(trail)
    }
}
