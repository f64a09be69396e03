//
//  StartupSteps.swift
//  Trails
//

import UIKit

struct AppearanceStep: StartupStep {
    func run() {
        UINavigationBar.appearance().tintColor = .systemGreen
    }
}

struct RegisterDefaultsStep: StartupStep {
    func run() {
        UserDefaults.standard.register(defaults: ["usesMiles": false])
    }
}
