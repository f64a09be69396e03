/// A target of an Xcode project, with the settings that decide what code suits it.
package struct Target: Sendable, Hashable {
    package let id: String
    package let name: String
    package let moduleName: String
    package let isTest: Bool
    /// The lowest language mode of the configurations, if the project file holds it.
    package let swiftVersion: Double?
    /// The lowest iOS version of the configurations, if the project file holds it.
    package let deploymentTarget: Double?
    /// Whether every configuration isolates unmarked declarations to the main actor.
    package let isMainActorByDefault: Bool
    /// The features that any configuration enables, by the compiler's names, such as `ExistentialAny`.
    package let upcomingFeatures: Set<String>
}

extension Target {
    init(_ target: ProjectObject, in graph: ObjectGraph, projectName: String) {
        id = target.id
        name = target["name"]?.string ?? target["productName"]?.string ?? ""
        let productType = target["productType"]?.string ?? ""
        isTest = [".unit-test", ".ui-testing", ".ocunit-test"].contains(where: productType.hasSuffix)

        let names = ["TARGET_NAME": name, "PROJECT_NAME": projectName]
        let configurations = BuildSettings.configurations(of: target, in: graph, defaults: names)
        let main = configurations.first
        let moduleNames = [main?["PRODUCT_MODULE_NAME"], main?["PRODUCT_NAME"]].compactMap { $0 }
        moduleName = Self.identifier(from: moduleNames.first { !$0.isEmpty } ?? name)
        swiftVersion = configurations.compactMap { $0.version("SWIFT_VERSION") }.min()
        deploymentTarget = configurations.compactMap { $0.version("IPHONEOS_DEPLOYMENT_TARGET") }.min()
        isMainActorByDefault = main != nil && configurations.allSatisfy(\.isMainActorByDefault)
        upcomingFeatures = Set(configurations.flatMap(\.upcomingFeatures))
    }

    /// Xcode's `c99extidentifier`.
    private static func identifier(from name: String) -> String {
        String(name.enumerated().map { $1.isLetter || ($1.isNumber && $0 > 0) ? $1 : "_" })
    }
}
