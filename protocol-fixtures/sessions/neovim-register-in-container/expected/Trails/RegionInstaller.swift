//
//  RegionInstaller.swift
//  Trails
//

import UIKit

@preconcurrency @MainActor
enum RegionInstaller {
    static func install(in container: Container) {
        container.register(RegionViewController.self) { (_, name: String) in
            RegionViewController(name: name)
        }
    }

    static func makeRegion(name: String) -> RegionViewController {
        Container.app.resolve(RegionViewController.self, with: name)
    }
}
