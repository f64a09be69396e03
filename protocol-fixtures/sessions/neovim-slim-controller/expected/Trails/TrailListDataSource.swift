//
//  TrailListDataSource.swift
//  Trails
//

import UIKit

@MainActor
protocol TrailListDataSourceDelegate: AnyObject {
    func distanceText(kilometers: Double) -> String
    func toggleFavorite(_ trail: Trail)
    func remove(_ trail: Trail)
}

final class TrailListDataSource: NSObject, UITableViewDataSource {
    /// What the table shows: the trails that match the search, by region.
    var sections: [TrailSection] = []

    private unowned let delegate: TrailListDataSourceDelegate

    init(delegate: TrailListDataSourceDelegate) {
        self.delegate = delegate
    }

    /// An hour for every 5 km, and another for every 600 m of ascent.
    private func walkingTime(for trail: Trail) -> String {
        let minutes = Int(trail.kilometers * 12) + trail.ascent / 10
        return minutes < 60 ? "\(minutes) min" : "\(minutes / 60) h \(minutes % 60) min"
    }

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
        let summary = "🥾 \(delegate.distanceText(kilometers: trail.kilometers)) · \(walkingTime(for: trail))"
        cell.show(name: trail.name, summary: summary, color: trail.difficulty.color, isFavorite: trail.isFavorite)
        cell.onFavorite = { [weak delegate] in
            delegate?.toggleFavorite(trail)
        }
        return cell
    }

    func tableView(_ tableView: UITableView, commit editingStyle: UITableViewCell.EditingStyle, forRowAt indexPath: IndexPath) {
        // The whole table reloads, since a region goes with its last trail.
        if editingStyle == .delete {
            delegate.remove(sections[indexPath.section].trails[indexPath.row])
        }
    }

    func section(at index: Int) -> TrailSection {
        sections[index]
    }
}
