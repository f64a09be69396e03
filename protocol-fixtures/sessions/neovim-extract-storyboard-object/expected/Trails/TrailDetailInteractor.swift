//
//  TrailDetailInteractor.swift
//  Trails
//

import UIKit

@MainActor
final class TrailDetailInteractor: NSObject {
    private var walkStart: Date?

    @IBAction private func toggleWalk(_ sender: UIButton) {
        if let start = walkStart {
            sender.setTitle("Walked \(Int(Date().timeIntervalSince(start) / 60)) min", for: .normal)
            walkStart = nil
        } else {
            sender.setTitle("Stop", for: .normal)
            walkStart = Date()
        }
    }
}
