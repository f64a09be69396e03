//
//  AppDelegate.swift
//  Trails
//

import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow?

    func application(_ application: UIApplication, didFinishLaunchingWithOptions launchOptions: [UIApplication.LaunchOptionsKey: Any]?) -> Bool {
        UINavigationBar.appearance().tintColor = .systemGreen
        registerDefaults()
        return true
    }

    private func registerDefaults() {
        UserDefaults.standard.register(defaults: ["usesMiles": false])
    }
}
