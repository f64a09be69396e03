//
//  MainCoordinator.swift
//  Trails
//

import UIKit

@MainActor
final class MainCoordinator: Coordinator {
    let navigationController: UINavigationController
    var children: [Coordinator] = []

    init(navigationController: UINavigationController) {
        self.navigationController = navigationController
    }

    func start() {
        let root = TrailListViewController.instantiate()
        root.coordinator = self
        navigationController.setViewControllers([root], animated: false)
    }
}
