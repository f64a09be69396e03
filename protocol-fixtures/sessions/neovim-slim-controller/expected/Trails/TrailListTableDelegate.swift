//
//  TrailListTableDelegate.swift
//  Trails
//

import UIKit

@MainActor
protocol TrailListTableDelegateHost: AnyObject {
    var dataSource: TrailListDataSource { get }
    func showDetail(for trail: Trail)
    func share(_ trail: Trail, from source: UIView)
}

final class TrailListTableDelegate: NSObject, UITableViewDelegate {
    private let searchController: UISearchController
    private unowned let host: TrailListTableDelegateHost

    init(searchController: UISearchController, host: TrailListTableDelegateHost) {
        self.searchController = searchController
        self.host = host
    }

    func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {
        host.showDetail(for: host.dataSource.section(at: indexPath.section).trails[indexPath.row])
    }

    func tableView(_ tableView: UITableView, leadingSwipeActionsConfigurationForRowAt indexPath: IndexPath) -> UISwipeActionsConfiguration? {
        let trail = host.dataSource.section(at: indexPath.section).trails[indexPath.row]
        let share = UIContextualAction(style: .normal, title: "Share") { [weak host] _, source, done in
            host?.share(trail, from: source)
            done(true)
        }
        share.backgroundColor = .systemBlue
        return UISwipeActionsConfiguration(actions: [share])
    }

    func scrollViewWillBeginDragging(_ scrollView: UIScrollView) {
        searchController.searchBar.resignFirstResponder()
    }
}
