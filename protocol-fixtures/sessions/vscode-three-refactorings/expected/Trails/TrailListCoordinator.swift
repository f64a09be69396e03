//
//  TrailListCoordinator.swift
//  Trails
//

import SafariServices
import UIKit

@MainActor
final class TrailListCoordinator {
    private weak var presenter: UIViewController?

    init(presenter: UIViewController) {
        self.presenter = presenter
    }

    func showTrailDetail(trail: Trail, delegate: TrailDetailViewControllerDelegate?) {
        guard let presenter = presenter else { return }
        guard let detail = presenter.storyboard?.instantiateViewController(withIdentifier: "TrailDetail") as? TrailDetailViewController else {
            return
        }
        detail.trail = trail
        detail.delegate = delegate
        presenter.navigationController?.pushViewController(detail, animated: true)
    }

    func presentShareSheet(text: String, source: UIView) {
        guard let presenter = presenter else { return }
        let activity = UIActivityViewController(activityItems: [text], applicationActivities: nil)
        activity.popoverPresentationController?.sourceView = source
        presenter.present(activity, animated: true)
    }

    func presentSafari(url: URL) {
        guard let presenter = presenter else { return }
        presenter.present(SFSafariViewController(url: url), animated: true)
    }
}
