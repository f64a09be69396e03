//
//  RegionTipViewController.swift
//  Trails
//

import UIKit

final class RegionTipViewController: UIViewController {
    let tipStack = UIStackView()
    private let tipLabel = UILabel()
    private let nextButton = UIButton(type: .system)
    private var tips = ["Carry water.", "Close every gate.", "Be back before dark."]

    override func loadView() {
        viewRespectsSystemMinimumLayoutMargins = false
        view = tipStack
    }

    func setUpTips() {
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
