//
//  AppDelegate.swift
//  Trails
//

import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow?
    var coordinator: MainCoordinator?

    func application(_ application: UIApplication, didFinishLaunchingWithOptions launchOptions: [UIApplication.LaunchOptionsKey: Any]?) -> Bool {
        coordinator = MainCoordinator(navigationController: UINavigationController())
        coordinator?.start()
        window = UIWindow(frame: UIScreen.main.bounds)
        window?.rootViewController = coordinator?.navigationController

        UINavigationBar.appearance().tintColor = .systemGreen
        registerDefaults()

        window?.makeKeyAndVisible()
        return true
    }

    private func registerDefaults() {
        UserDefaults.standard.register(defaults: ["usesMiles": false])
    }
}
