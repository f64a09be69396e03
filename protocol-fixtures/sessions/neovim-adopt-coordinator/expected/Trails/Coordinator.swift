//
//  Coordinator.swift
//  Trails
//

import UIKit

/// Decides which screen comes next.
@MainActor
protocol Coordinator: AnyObject {
    var navigationController: UINavigationController { get }
    /// The coordinators of the flows that this one has begun, which it keeps alive.
    var children: [Coordinator] { get set }

    /// Shows the first screen.
    func start()
}
