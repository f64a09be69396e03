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
    private var walkStart: Date?
    var onShowRegion: ((Trail) -> Void)?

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

    @IBAction private func toggleWalk(_ sender: UIButton) {
        if let start = walkStart {
            sender.setTitle("Walked \(Int(Date().timeIntervalSince(start) / 60)) min", for: .normal)
            walkStart = nil
        } else {
            sender.setTitle("Stop", for: .normal)
            walkStart = Date()
        }
    }

    func showRegion(of trail: Trail) {
        onShowRegion?(trail)
    }
}

final class RegionViewController: UIViewController {
    private let tipStack = UIStackView()
    private let tipLabel = UILabel()
    private let nextButton = UIButton(type: .system)
    private var tips = ["Carry water.", "Close every gate.", "Be back before dark."]

    init(name: String) {
        super.init(nibName: nil, bundle: nil)
        title = name
    }

    required init?(coder: NSCoder) {
        fatalError("A region has no scene")
    }

    override func viewDidLoad() {
        super.viewDidLoad()
        setUpTips()
        view.addSubview(tipStack)
        tipStack.frame = view.bounds
    }

    private func setUpTips() {
        tipStack.axis = .vertical
        tipStack.addArrangedSubview(tipLabel)
        tipStack.addArrangedSubview(nextButton)
        nextButton.setTitle("Next Tip", for: .normal)
        nextButton.addTarget(self, action: #selector(showNextTip), for: .touchUpInside)
        showNextTip()
    }

    @objc private func showNextTip() {
        tipLabel.text = tips.first
        tips.append(tips.removeFirst())
    }
}
