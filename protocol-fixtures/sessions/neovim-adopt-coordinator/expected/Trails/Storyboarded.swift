//
//  Storyboarded.swift
//  Trails
//

import UIKit

/// A controller whose scene in the main storyboard has its class's name as the identifier.
@MainActor
protocol Storyboarded: UIViewController {}

extension Storyboarded {
    static func instantiate() -> Self {
        let storyboard = UIStoryboard(name: "Main", bundle: nil)
        return storyboard.instantiateViewController(withIdentifier: String(describing: self)) as! Self
    }
}
