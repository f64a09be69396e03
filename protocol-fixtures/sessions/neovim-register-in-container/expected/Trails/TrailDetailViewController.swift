//
//  TrailDetailViewController.swift
//  Trails
//

import UIKit

protocol TrailDetailViewControllerDelegate: AnyObject {
    func trailDetail(_ controller: TrailDetailViewController, didChange trail: Trail)
}

final class TrailDetailViewController: UIViewController {
    @IBOutlet private weak var nameField: UITextField!

    var trail: Trail?
    weak var delegate: TrailDetailViewControllerDelegate?
    var makeRegion = RegionInstaller.makeRegion

    override func viewDidLoad() {
        super.viewDidLoad()
        title = trail?.region
        nameField.text = trail?.name
    }

    @IBAction private func nameChanged(_ sender: UITextField) {
        guard var trail = trail, let name = sender.text, !name.isEmpty else { return }
        trail.name = name
        self.trail = trail
        delegate?.trailDetail(self, didChange: trail)
    }

    func showRegion(of trail: Trail) {
        let region = makeRegion(trail.region)
        navigationController?.pushViewController(region, animated: true)
    }
}

final class RegionViewController: UIViewController {
    init(name: String) {
        super.init(nibName: nil, bundle: nil)
        title = name
    }

    required init?(coder: NSCoder) {
        fatalError("A region has no scene")
    }
}
