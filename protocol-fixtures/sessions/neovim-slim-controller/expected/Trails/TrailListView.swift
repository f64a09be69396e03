//
//  TrailListView.swift
//  Trails
//

import UIKit

final class TrailListView: UIView {
    @IBOutlet private(set) weak var tableView: UITableView!
    let refreshControl = UIRefreshControl()
    private let bannerLabel = UILabel()

    func setUpBannerLabel() {
        setUpBanner()

        tableView.refreshControl = refreshControl
    }

    func setUpHeader(totalLabel: UILabel, sortControl: UISegmentedControl) {
        totalLabel.font = .preferredFont(forTextStyle: .footnote)
        totalLabel.textColor = .secondaryLabel
        totalLabel.textAlignment = .center

        let stack = UIStackView(arrangedSubviews: [sortControl, totalLabel])
        stack.axis = .vertical
        stack.spacing = 8
        stack.translatesAutoresizingMaskIntoConstraints = false

        let header = UIView(frame: CGRect(x: 0, y: 0, width: bounds.width, height: 80))
        header.addSubview(stack)
        NSLayoutConstraint.activate([
            stack.leadingAnchor.constraint(equalTo: header.leadingAnchor, constant: 16),
            stack.trailingAnchor.constraint(equalTo: header.trailingAnchor, constant: -16),
            stack.centerYAnchor.constraint(equalTo: header.centerYAnchor)
        ])
        tableView.tableHeaderView = header
    }

    func setUpEmptyLabel(_ emptyLabel: UILabel) {
        emptyLabel.text = "No trails match."
        emptyLabel.font = .preferredFont(forTextStyle: .title3)
        emptyLabel.textColor = .secondaryLabel
        emptyLabel.translatesAutoresizingMaskIntoConstraints = false
        addSubview(emptyLabel)
        NSLayoutConstraint.activate([
            emptyLabel.centerXAnchor.constraint(equalTo: centerXAnchor),
            emptyLabel.centerYAnchor.constraint(equalTo: centerYAnchor)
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
        addSubview(bannerLabel)
        NSLayoutConstraint.activate([
            bannerLabel.leadingAnchor.constraint(equalTo: leadingAnchor, constant: 16),
            bannerLabel.trailingAnchor.constraint(equalTo: trailingAnchor, constant: -16),
            bannerLabel.bottomAnchor.constraint(equalTo: safeAreaLayoutGuide.bottomAnchor, constant: -16),
            bannerLabel.heightAnchor.constraint(equalToConstant: 44)
        ])
    }

    func showBanner(_ text: String) {
        bannerLabel.text = text
        bannerLabel.alpha = 1
        UIView.animate(withDuration: 0.3, delay: 2, options: [], animations: {
            self.bannerLabel.alpha = 0
        }, completion: nil)
    }
}
