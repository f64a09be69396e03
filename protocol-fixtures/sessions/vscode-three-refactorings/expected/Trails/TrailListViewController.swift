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

    @IBOutlet private weak var tableView: UITableView!

    private let store = TrailStore.shared
    private let searchController = UISearchController(searchResultsController: nil)
    private let refreshControl = UIRefreshControl()
    private let sortControl = UISegmentedControl(items: ["Name", "Distance", "Ascent"])
    private let totalLabel = UILabel()
    private let emptyLabel = UILabel()
    @IBOutlet private var contentView: TrailListView!

    private var trails: [Trail] = []
    private lazy var dataSource = TrailRows(delegate: self)
    private var sortOrder = SortOrder.name
    private var showsFavoritesOnly = false
    private var usesMiles = UserDefaults.standard.bool(forKey: "usesMiles")
    private lazy var coordinator = TrailListCoordinator(presenter: self)

    // MARK: - Life cycle

    override func viewDidLoad() {
        super.viewDidLoad()
        tableView.dataSource = dataSource
        title = "Trails"
        setUpNavigationBar()
        setUpSearch()
        setUpHeader()
        contentView.setUpEmptyLabel(emptyLabel)
        contentView.setUpBanner()

        refreshControl.addTarget(self, action: #selector(refresh), for: .valueChanged)
        tableView.refreshControl = refreshControl

        trails = store.load()
        reload()
    }

    override func viewWillAppear(_ animated: Bool) {
        super.viewWillAppear(animated)
        if let selected = tableView.indexPathForSelectedRow {
            tableView.deselectRow(at: selected, animated: animated)
        }
    }

    override func setEditing(_ editing: Bool, animated: Bool) {
        super.setEditing(editing, animated: animated)
        tableView.setEditing(editing, animated: animated)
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
        sortControl.selectedSegmentIndex = sortOrder.rawValue
        sortControl.addTarget(self, action: #selector(sortOrderChanged), for: .valueChanged)

        contentView.setUpHeader(totalLabel: totalLabel, sortControl: sortControl, tableView: tableView)
    }

    // MARK: - Model

    private func reload() {
        let query = searchController.searchBar.text ?? ""
        let visible = trails.filter { matches($0, query: query) && ($0.isFavorite || !showsFavoritesOnly) }
        dataSource.sections = Dictionary(grouping: sorted(visible), by: { $0.region })
            .map { TrailSection(region: $0.key, trails: $0.value) }
            .sorted { $0.region < $1.region }

        let total = visible.reduce(0) { $0 + $1.kilometers }
        totalLabel.text = "\(visible.count) trails, \(distanceText(kilometers: total))"
        emptyLabel.isHidden = !dataSource.sections.isEmpty
        tableView.reloadData()
    }

    private func matches(_ trail: Trail, query: String) -> Bool {
        query.isEmpty
            || trail.name.localizedCaseInsensitiveContains(query)
            || trail.region.localizedCaseInsensitiveContains(query)
    }

    private func sorted(_ trails: [Trail]) -> [Trail] {
        switch sortOrder {
        case .name:
            return trails.sorted { $0.name < $1.name }
        case .distance:
            return trails.sorted { $0.kilometers < $1.kilometers }
        case .ascent:
            return trails.sorted { $0.ascent < $1.ascent }
        }
    }

    private func update(_ trail: Trail) {
        if let index = trails.firstIndex(where: { $0.id == trail.id }) {
            trails[index] = trail
        } else {
            trails.append(trail)
        }
        store.save(trails)
        reload()
    }

    func remove(_ trail: Trail) {
        trails.removeAll { $0.id == trail.id }
        store.save(trails)
        reload()
        contentView.showBanner("Removed \(trail.name)")
    }

    func toggleFavorite(_ trail: Trail) {
        var trail = trail
        trail.isFavorite.toggle()
        update(trail)
    }

    private func clearFavorites() {
        for index in trails.indices {
            trails[index].isFavorite = false
        }
        showsFavoritesOnly = false
        store.save(trails)
        reload()
    }

    // MARK: - Formatting

    func distanceText(kilometers: Double) -> String {
        usesMiles ? String(format: "%.1f mi", kilometers * 0.621) : String(format: "%.1f km", kilometers)
    }

    // MARK: - Actions

    @objc private func refresh() {
        guard let url = URL(string: "https://trails.example/trails.json") else { return }
        URLSession.shared.dataTask(with: url) { [weak self] data, _, _ in
            let fetched = data.flatMap { try? JSONDecoder().decode([Trail].self, from: $0) }
            DispatchQueue.main.async {
                self?.finishRefresh(with: fetched)
            }
        }.resume()
    }

    private func finishRefresh(with fetched: [Trail]?) {
        refreshControl.endRefreshing()
        guard let fetched = fetched else {
            contentView.showBanner("Could not load new trails")
            return
        }
        let known = Set(trails.map { $0.id })
        trails += fetched.filter { !known.contains($0.id) }
        store.save(trails)
        reload()
    }

    @objc private func sortOrderChanged() {
        sortOrder = SortOrder(rawValue: sortControl.selectedSegmentIndex) ?? .name
        reload()
    }

    @objc private func addTrail() {
        let id = (trails.map { $0.id }.max() ?? 0) + 1
        let trail = Trail(id: id, name: "New Trail", region: "Nearby", kilometers: 0, ascent: 0, difficulty: .easy, isFavorite: false)
        update(trail)
        showDetail(for: trail)
    }

    @objc private func showOptions(_ sender: UIBarButtonItem) {
        let sheet = UIAlertController(title: nil, message: nil, preferredStyle: .actionSheet)
        sheet.addAction(UIAlertAction(title: showsFavoritesOnly ? "Show All" : "Show Favorites", style: .default) { _ in
            self.showsFavoritesOnly.toggle()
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
            self.clearFavorites()
        })
        sheet.addAction(UIAlertAction(title: "Safety Advice", style: .default) { _ in
            self.showSafetyAdvice()
        })
        sheet.addAction(UIAlertAction(title: "Cancel", style: .cancel))
        sheet.popoverPresentationController?.barButtonItem = sender
        present(sheet, animated: true)
    }

    // MARK: - Navigation

    private func showDetail(for trail: Trail) {
        coordinator.showTrailDetail(trail: trail, delegate: self)
    }

    private func showRandomTrail() {
        guard let trail = trails.randomElement() else {
            contentView.showBanner("Add a trail first")
            return
        }
        showDetail(for: trail)
    }

    private func share(_ trail: Trail, from source: UIView) {
        let text = "\(trail.name), \(distanceText(kilometers: trail.kilometers))"
        coordinator.presentShareSheet(text: text, source: source)
    }

    private func showSafetyAdvice() {
        guard let url = URL(string: "https://trails.example/safety") else { return }
        coordinator.presentSafari(url: url)
    }
}

// MARK: - TrailRowsDelegate

extension TrailListViewController: TrailRowsDelegate {}

// MARK: - UITableViewDelegate

extension TrailListViewController: UITableViewDelegate {
    func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {
        showDetail(for: dataSource.section(at: indexPath.section).trails[indexPath.row])
    }

    func tableView(_ tableView: UITableView, leadingSwipeActionsConfigurationForRowAt indexPath: IndexPath) -> UISwipeActionsConfiguration? {
        let trail = dataSource.section(at: indexPath.section).trails[indexPath.row]
        let share = UIContextualAction(style: .normal, title: "Share") { [weak self] _, source, done in
            self?.share(trail, from: source)
            done(true)
        }
        share.backgroundColor = .systemBlue
        return UISwipeActionsConfiguration(actions: [share])
    }

    func scrollViewWillBeginDragging(_ scrollView: UIScrollView) {
        searchController.searchBar.resignFirstResponder()
    }
}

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
        update(trail)
    }
}
