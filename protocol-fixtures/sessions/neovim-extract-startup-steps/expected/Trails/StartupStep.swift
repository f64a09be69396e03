//
//  StartupStep.swift
//  Trails
//

import Foundation

/// One job of the app's launch.
@MainActor
protocol StartupStep {
    func run()
}
