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

    func register<Service>(_ type: Service.Type, lifetime: Lifetime = .transient, factory: @escaping (Container) -> Service) {
        register(type) { (container, _: Void) -> Service in
            guard lifetime == .singleton else { return factory(container) }
            let service = container.singletons[ObjectIdentifier(type)] as? Service ?? factory(container)
            container.singletons[ObjectIdentifier(type)] = service
            return service
        }
    }

    /// Registers an object that is made anew from each input.
    func register<Service, Input>(_ type: Service.Type, factory: @escaping (Container, Input) -> Service) {
        factories[ObjectIdentifier(type)] = factory
    }

    func resolve<Service>(_ type: Service.Type) -> Service {
        resolve(type, with: ())
    }

    func resolve<Service, Input>(_ type: Service.Type, with input: Input) -> Service {
        guard let factory = factories[ObjectIdentifier(type)] as? (Container, Input) -> Service else {
            fatalError("No installer registers \(type) for \(Input.self).")
        }
        return factory(self, input)
    }
}
