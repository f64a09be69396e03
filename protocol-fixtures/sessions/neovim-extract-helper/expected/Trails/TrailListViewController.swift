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
    private lazy var bannerHandler: TrailListBannerHandler = TrailListBannerHandler(host: self)

    private var trails: [Trail] = []
    /// What the table shows: the trails that match the search, by region.
    private var sections: [TrailSection] = []
    private var sortOrder = SortOrder.name
    private var showsFavoritesOnly = false
    private var usesMiles = UserDefaults.standard.bool(forKey: "usesMiles")

    // MARK: - Life cycle

    override func viewDidLoad() {
        super.viewDidLoad()
        title = "Trails"
        setUpNavigationBar()
        setUpSearch()
        setUpHeader()
        setUpEmptyLabel()
        bannerHandler.setUpBanner()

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

        totalLabel.font = .preferredFont(forTextStyle: .footnote)
        totalLabel.textColor = .secondaryLabel
        totalLabel.textAlignment = .center

        let stack = UIStackView(arrangedSubviews: [sortControl, totalLabel])
        stack.axis = .vertical
        stack.spacing = 8
        stack.translatesAutoresizingMaskIntoConstraints = false

        let header = UIView(frame: CGRect(x: 0, y: 0, width: view.bounds.width, height: 80))
        header.addSubview(stack)
        NSLayoutConstraint.activate([
            stack.leadingAnchor.constraint(equalTo: header.leadingAnchor, constant: 16),
            stack.trailingAnchor.constraint(equalTo: header.trailingAnchor, constant: -16),
            stack.centerYAnchor.constraint(equalTo: header.centerYAnchor)
        ])
        tableView.tableHeaderView = header
    }

    private func setUpEmptyLabel() {
        emptyLabel.text = "No trails match."
        emptyLabel.font = .preferredFont(forTextStyle: .title3)
        emptyLabel.textColor = .secondaryLabel
        emptyLabel.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(emptyLabel)
        NSLayoutConstraint.activate([
            emptyLabel.centerXAnchor.constraint(equalTo: view.centerXAnchor),
            emptyLabel.centerYAnchor.constraint(equalTo: view.centerYAnchor)
        ])
    }

    // MARK: - Model

    private func reload() {
        let query = searchController.searchBar.text ?? ""
        let visible = trails.filter { matches($0, query: query) && ($0.isFavorite || !showsFavoritesOnly) }
        sections = Dictionary(grouping: sorted(visible), by: { $0.region })
            .map { TrailSection(region: $0.key, trails: $0.value) }
            .sorted { $0.region < $1.region }

        let total = visible.reduce(0) { $0 + $1.kilometers }
        totalLabel.text = "\(visible.count) trails, \(distanceText(kilometers: total))"
        emptyLabel.isHidden = !sections.isEmpty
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

    private func remove(_ trail: Trail) {
        trails.removeAll { $0.id == trail.id }
        store.save(trails)
        reload()
        bannerHandler.showBanner("Removed \(trail.name)")
    }

    private func toggleFavorite(_ trail: Trail) {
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

    private func distanceText(kilometers: Double) -> String {
        usesMiles ? String(format: "%.1f mi", kilometers * 0.621) : String(format: "%.1f km", kilometers)
    }

    /// An hour for every 5 km, and another for every 600 m of ascent.
    private func walkingTime(for trail: Trail) -> String {
        let minutes = Int(trail.kilometers * 12) + trail.ascent / 10
        return minutes < 60 ? "\(minutes) min" : "\(minutes / 60) h \(minutes % 60) min"
    }

    private func color(for difficulty: Trail.Difficulty) -> UIColor {
        switch difficulty {
        case .easy:
            return .systemGreen
        case .moderate:
            return .systemOrange
        case .hard:
            return .systemRed
        }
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
            bannerHandler.showBanner("Could not load new trails")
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
        guard let detail = storyboard?.instantiateViewController(withIdentifier: "TrailDetail") as? TrailDetailViewController else {
            return
        }
        detail.trail = trail
        detail.delegate = self
        navigationController?.pushViewController(detail, animated: true)
    }

    private func showRandomTrail() {
        guard let trail = trails.randomElement() else {
            bannerHandler.showBanner("Add a trail first")
            return
        }
        showDetail(for: trail)
    }

    private func share(_ trail: Trail, from source: UIView) {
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

extension TrailListViewController: TrailListBannerHandlerHost {}

// MARK: - UITableViewDataSource

extension TrailListViewController: UITableViewDataSource {
    func numberOfSections(in tableView: UITableView) -> Int {
        sections.count
    }

    func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int {
        sections[section].trails.count
    }

    func tableView(_ tableView: UITableView, titleForHeaderInSection section: Int) -> String? {
        sections[section].region
    }

    func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
        let cell = tableView.dequeueReusableCell(withIdentifier: TrailCell.reuseIdentifier, for: indexPath) as! TrailCell
        let trail = sections[indexPath.section].trails[indexPath.row]
        let summary = "🥾 \(distanceText(kilometers: trail.kilometers)) · \(walkingTime(for: trail))"
        cell.show(name: trail.name, summary: summary, color: color(for: trail.difficulty), isFavorite: trail.isFavorite)
        cell.onFavorite = { [weak self] in
            self?.toggleFavorite(trail)
        }
        return cell
    }

    func tableView(_ tableView: UITableView, commit editingStyle: UITableViewCell.EditingStyle, forRowAt indexPath: IndexPath) {
        // The whole table reloads, since a region goes with its last trail.
        if editingStyle == .delete {
            remove(sections[indexPath.section].trails[indexPath.row])
        }
    }
}

// MARK: - UITableViewDelegate

extension TrailListViewController: UITableViewDelegate {
    func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {
        showDetail(for: sections[indexPath.section].trails[indexPath.row])
    }

    func tableView(_ tableView: UITableView, leadingSwipeActionsConfigurationForRowAt indexPath: IndexPath) -> UISwipeActionsConfiguration? {
        let trail = sections[indexPath.section].trails[indexPath.row]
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
        if sections.count == 1, sections[0].trails.count == 1 {
            showDetail(for: sections[0].trails[0])
        }
    }
}

// MARK: - TrailDetailViewControllerDelegate

extension TrailListViewController: TrailDetailViewControllerDelegate {
    func trailDetail(_ controller: TrailDetailViewController, didChange trail: Trail) {
        update(trail)
    }
}
