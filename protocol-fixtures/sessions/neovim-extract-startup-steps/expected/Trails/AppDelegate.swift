//
//  AppDelegate.swift
//  Trails
//

import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow?

    func application(_ application: UIApplication, didFinishLaunchingWithOptions launchOptions: [UIApplication.LaunchOptionsKey: Any]?) -> Bool {
        let startupSteps: [StartupStep] = [
            AppearanceStep(),
            RegisterDefaultsStep(),
        ]
        for step in startupSteps { step.run() }
        return true
    }
}
