//
//  Container.swift
//  Trails
//

import Foundation

/// Makes the app's objects. Only installers and the app delegate should know it.
@MainActor
final class Container {
    enum Lifetime {
        /// A new object for each request.
        case transient
        /// One object, made at the first request.
        case singleton
    }

    static let app = Container(installers: [
        RegionInstaller.install,
    ])

    private var factories: [ObjectIdentifier: Any] = [:]
    private var singletons: [ObjectIdentifier: Any] = [:]

    init(installers: [@MainActor (Container) -> Void]) {
        for install in installers { install(self) }
    }

    func register<Instance>(_ type: Instance.Type, lifetime: Lifetime = .transient, factory: @escaping (Container) -> Instance) {
        register(type) { (container, _: Void) -> Instance in
            guard lifetime == .singleton else { return factory(container) }
            let instance = container.singletons[ObjectIdentifier(type)] as? Instance ?? factory(container)
            container.singletons[ObjectIdentifier(type)] = instance
            return instance
        }
    }

    /// Registers an object that is made anew from each input.
    func register<Instance, Input>(_ type: Instance.Type, factory: @escaping (Container, Input) -> Instance) {
        factories[ObjectIdentifier(type)] = factory
    }

    func resolve<Instance>(_ type: Instance.Type) -> Instance {
        resolve(type, with: ())
    }

    func resolve<Instance, Input>(_ type: Instance.Type, with input: Input) -> Instance {
        guard let factory = factories[ObjectIdentifier(type)] as? (Container, Input) -> Instance else {
            fatalError("No installer registers \(type) for \(Input.self).")
        }
        return factory(self, input)
    }
}
