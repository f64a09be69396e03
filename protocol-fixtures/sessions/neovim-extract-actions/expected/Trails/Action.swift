//
//  Action.swift
//  Trails
//

import UIKit

/// The closures that a controller is given in place of services. Each takes the controller first.
enum Action<Input, Output> {
    typealias Sync = (UIViewController, Input) -> Output
    typealias Async = (UIViewController, Input, @escaping (Output) -> Void) -> Void
}
