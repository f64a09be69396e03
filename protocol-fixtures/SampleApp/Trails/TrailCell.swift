//
//  TrailCell.swift
//  Trails
//

import UIKit

final class TrailCell: UITableViewCell {
    static let reuseIdentifier = "TrailCell"

    var onFavorite: (() -> Void)?

    private let favoriteButton = UIButton(type: .system)

    override func awakeFromNib() {
        super.awakeFromNib()
        favoriteButton.frame = CGRect(x: 0, y: 0, width: 44, height: 44)
        favoriteButton.addTarget(self, action: #selector(favoriteTapped), for: .touchUpInside)
        accessoryView = favoriteButton
    }

    func show(name: String, summary: String, color: UIColor, isFavorite: Bool) {
        textLabel?.text = name
        detailTextLabel?.text = summary
        detailTextLabel?.textColor = color
        favoriteButton.setImage(UIImage(systemName: isFavorite ? "star.fill" : "star"), for: .normal)
    }

    @objc private func favoriteTapped() {
        onFavorite?()
    }
}
