//
//  NavigationSpec.swift
//  Trails
//

import UIKit

/// Sets up the navigation bar of a screen.
@MainActor
struct NavigationSpec {
    struct Context {
        let navigationItem: UINavigationItem
        let viewController: UIViewController
    }

    let configure: (Context) -> Void

    func apply(to viewController: UIViewController) {
        configure(Context(navigationItem: viewController.navigationItem, viewController: viewController))
    }
}

extension UINavigationController {
    /// Sets up the bar of each screen that is on the stack now.
    func applyToAllScreens(_ spec: NavigationSpec) {
        for screen in viewControllers { spec.apply(to: screen) }
    }
}
