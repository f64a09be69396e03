//
//  TrailListViewModel.swift
//  Trails
//

import UIKit

@MainActor
final class TrailListViewModel {
    typealias SortOrder = TrailListViewController.SortOrder

    var trails: [Trail] = []

    /// What the table shows: the trails that match the search, by region.
    private(set) var sections: [TrailSection] = []

    var sortOrder = SortOrder.name
    var showsFavoritesOnly = false
    private let store: TrailStore
    private let reload: () -> Void
    private let showBanner: (String) -> Void
    private let showDetail: (Trail) -> Void
    private let endRefreshing: () -> Void

    init(
        store: TrailStore,
        reload: @escaping () -> Void,
        showBanner: @escaping (String) -> Void,
        showDetail: @escaping (Trail) -> Void,
        endRefreshing: @escaping () -> Void
    ) {
        self.store = store
        self.reload = reload
        self.showBanner = showBanner
        self.showDetail = showDetail
        self.endRefreshing = endRefreshing
    }

    func matches(_ trail: Trail, query: String) -> Bool {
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

    func update(_ trail: Trail) {
        if let index = trails.firstIndex(where: { $0.id == trail.id }) {
            trails[index] = trail
        } else {
            trails.append(trail)
        }
        store.save(trails)
        reload()
    }

    func toggleFavorite(_ trail: Trail) {
        var trail = trail
        trail.isFavorite.toggle()
        update(trail)
    }

    func clearFavorites() {
        for index in trails.indices {
            trails[index].isFavorite = false
        }
        showsFavoritesOnly = false
        store.save(trails)
        reload()
    }

    /// An hour for every 5 km, and another for every 600 m of ascent.
    func walkingTime(for trail: Trail) -> String {
        let minutes = Int(trail.kilometers * 12) + trail.ascent / 10
        return minutes < 60 ? "\(minutes) min" : "\(minutes / 60) h \(minutes % 60) min"
    }

    func color(for difficulty: Trail.Difficulty) -> UIColor {
        switch difficulty {
        case .easy:
            return .systemGreen
        case .moderate:
            return .systemOrange
        case .hard:
            return .systemRed
        }
    }

    private func finishRefresh(with fetched: [Trail]?) {
        endRefreshing()
        guard let fetched = fetched else {
            showBanner("Could not load new trails")
            return
        }
        let known = Set(trails.map { $0.id })
        trails += fetched.filter { !known.contains($0.id) }
        store.save(trails)
        reload()
    }

    func showRandomTrail() {
        guard let trail = trails.randomElement() else {
            showBanner("Add a trail first")
            return
        }
        showDetail(trail)
    }

    func updateSections(visible: [Trail]) {
        sections = Dictionary(grouping: sorted(visible), by: { $0.region })
            .map { TrailSection(region: $0.key, trails: $0.value) }
            .sorted { $0.region < $1.region }
    }

    func refresh() {
        guard let url = URL(string: "https://trails.example/trails.json") else { return }
        URLSession.shared.dataTask(with: url) { [weak self] data, _, _ in
            let fetched = data.flatMap { try? JSONDecoder().decode([Trail].self, from: $0) }
            DispatchQueue.main.async {
                self?.finishRefresh(with: fetched)
            }
        }.resume()
    }
}
