//
//  TrailListViewModel.swift
//  Trails
//

import Foundation

@MainActor
final class TrailListViewModel {
    typealias SortOrder = TrailListViewController.SortOrder

    var trails: [Trail] = []
    var sortOrder = SortOrder.name
    var showsFavoritesOnly = false
    private let store: TrailStore
    private let reload: () -> Void
    private let endRefreshing: () -> Void
    private let showBanner: () -> Void

    init(
        store: TrailStore,
        reload: @escaping () -> Void,
        endRefreshing: @escaping () -> Void,
        showBanner: @escaping () -> Void
    ) {
        self.store = store
        self.reload = reload
        self.endRefreshing = endRefreshing
        self.showBanner = showBanner
    }

    func sorted(_ trails: [Trail]) -> [Trail] {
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

    func clearFavorites() {
        for index in trails.indices {
            trails[index].isFavorite = false
        }
        showsFavoritesOnly = false
        store.save(trails)
        reload()
    }

    private func finishRefresh(with fetched: [Trail]?) {
        endRefreshing()
        guard let fetched = fetched else {
            showBanner()
            return
        }
        let known = Set(trails.map { $0.id })
        trails += fetched.filter { !known.contains($0.id) }
        store.save(trails)
        reload()
    }

    func handleToggleFavorite(trail: Trail) {
        var trail = trail
        trail.isFavorite.toggle()
        update(trail)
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
