//
//  TrailListBannerHandler.swift
//  Trails
//

import UIKit

@MainActor
protocol TrailListBannerHandlerHost: AnyObject {
    var view: UIView! { get }
}

@MainActor
final class TrailListBannerHandler {
    private let bannerLabel = UILabel()
    private weak var host: TrailListBannerHandlerHost?

    init(host: TrailListBannerHandlerHost) {
        self.host = host
    }

    func setUpBanner() {
        guard let host = host else { return }
        bannerLabel.alpha = 0
        bannerLabel.textAlignment = .center
        bannerLabel.textColor = .white
        bannerLabel.backgroundColor = .systemBlue
        bannerLabel.layer.cornerRadius = 10
        bannerLabel.clipsToBounds = true
        bannerLabel.translatesAutoresizingMaskIntoConstraints = false
        host.view.addSubview(bannerLabel)
        NSLayoutConstraint.activate([
            bannerLabel.leadingAnchor.constraint(equalTo: host.view.leadingAnchor, constant: 16),
            bannerLabel.trailingAnchor.constraint(equalTo: host.view.trailingAnchor, constant: -16),
            bannerLabel.bottomAnchor.constraint(equalTo: host.view.safeAreaLayoutGuide.bottomAnchor, constant: -16),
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
