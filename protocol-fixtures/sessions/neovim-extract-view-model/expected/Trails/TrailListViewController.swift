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
    private let bannerLabel = UILabel()

    private lazy var viewModel: TrailListViewModel = TrailListViewModel(
        store: store,
        reload: { [weak self] in self?.reload() },
        showBanner: { [weak self] text in self?.showBanner(text) },
        showDetail: { [weak self] trail in self?.showDetail(for: trail) },
        endRefreshing: { [weak self] in self?.refreshControl.endRefreshing() }
    )
    private var usesMiles = UserDefaults.standard.bool(forKey: "usesMiles")

    // MARK: - Life cycle

    override func viewDidLoad() {
        super.viewDidLoad()
        title = "Trails"
        setUpNavigationBar()
        setUpSearch()
        setUpHeader()
        setUpEmptyLabel()
        setUpBanner()

        refreshControl.addTarget(self, action: #selector(refresh), for: .valueChanged)
        tableView.refreshControl = refreshControl

        viewModel.trails = store.load()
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
        sortControl.selectedSegmentIndex = viewModel.sortOrder.rawValue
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

    private func setUpBanner() {
        bannerLabel.alpha = 0
        bannerLabel.textAlignment = .center
        bannerLabel.textColor = .white
        bannerLabel.backgroundColor = .systemBlue
        bannerLabel.layer.cornerRadius = 10
        bannerLabel.clipsToBounds = true
        bannerLabel.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(bannerLabel)
        NSLayoutConstraint.activate([
            bannerLabel.leadingAnchor.constraint(equalTo: view.leadingAnchor, constant: 16),
            bannerLabel.trailingAnchor.constraint(equalTo: view.trailingAnchor, constant: -16),
            bannerLabel.bottomAnchor.constraint(equalTo: view.safeAreaLayoutGuide.bottomAnchor, constant: -16),
            bannerLabel.heightAnchor.constraint(equalToConstant: 44)
        ])
    }

    private func showBanner(_ text: String) {
        bannerLabel.text = text
        bannerLabel.alpha = 1
        UIView.animate(withDuration: 0.3, delay: 2, options: [], animations: {
            self.bannerLabel.alpha = 0
        }, completion: nil)
    }

    // MARK: - Model

    private func reload() {
        let query = searchController.searchBar.text ?? ""
        let visible = viewModel.trails.filter { viewModel.matches($0, query: query) && ($0.isFavorite || !viewModel.showsFavoritesOnly) }
        viewModel.updateSections(visible: visible)

        let total = visible.reduce(0) { $0 + $1.kilometers }
        totalLabel.text = "\(visible.count) trails, \(distanceText(kilometers: total))"
        emptyLabel.isHidden = !viewModel.sections.isEmpty
        tableView.reloadData()
    }

    private func remove(_ trail: Trail) {
        viewModel.trails.removeAll { $0.id == trail.id }
        store.save(viewModel.trails)
        reload()
        showBanner("Removed \(trail.name)")
    }

    // MARK: - Formatting

    private func distanceText(kilometers: Double) -> String {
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
            self.viewModel.showRandomTrail()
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

    private func showDetail(for trail: Trail) {
        guard let detail = storyboard?.instantiateViewController(withIdentifier: "TrailDetail") as? TrailDetailViewController else {
            return
        }
        detail.trail = trail
        detail.delegate = self
        navigationController?.pushViewController(detail, animated: true)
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

// MARK: - UITableViewDataSource

extension TrailListViewController: UITableViewDataSource {
    func numberOfSections(in tableView: UITableView) -> Int {
        viewModel.sections.count
    }

    func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int {
        viewModel.sections[section].trails.count
    }

    func tableView(_ tableView: UITableView, titleForHeaderInSection section: Int) -> String? {
        viewModel.sections[section].region
    }

    func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
        let cell = tableView.dequeueReusableCell(withIdentifier: TrailCell.reuseIdentifier, for: indexPath) as! TrailCell
        let trail = viewModel.sections[indexPath.section].trails[indexPath.row]
        let summary = "🥾 \(distanceText(kilometers: trail.kilometers)) · \(viewModel.walkingTime(for: trail))"
        cell.show(name: trail.name, summary: summary, color: viewModel.color(for: trail.difficulty), isFavorite: trail.isFavorite)
        cell.onFavorite = { [weak self] in
            self?.viewModel.toggleFavorite(trail)
        }
        return cell
    }

    func tableView(_ tableView: UITableView, commit editingStyle: UITableViewCell.EditingStyle, forRowAt indexPath: IndexPath) {
        // The whole table reloads, since a region goes with its last trail.
        if editingStyle == .delete {
            remove(viewModel.sections[indexPath.section].trails[indexPath.row])
        }
    }
}

// MARK: - UITableViewDelegate

extension TrailListViewController: UITableViewDelegate {
    func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {
        showDetail(for: viewModel.sections[indexPath.section].trails[indexPath.row])
    }

    func tableView(_ tableView: UITableView, leadingSwipeActionsConfigurationForRowAt indexPath: IndexPath) -> UISwipeActionsConfiguration? {
        let trail = viewModel.sections[indexPath.section].trails[indexPath.row]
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
        if viewModel.sections.count == 1, viewModel.sections[0].trails.count == 1 {
            showDetail(for: viewModel.sections[0].trails[0])
        }
    }
}

// MARK: - TrailDetailViewControllerDelegate

extension TrailListViewController: TrailDetailViewControllerDelegate {
    func trailDetail(_ controller: TrailDetailViewController, didChange trail: Trail) {
        viewModel.update(trail)
    }
}
