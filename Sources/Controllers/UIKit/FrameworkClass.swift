/// A class of UIKit that controllers inherit from, with the names of its instance members.
package final class FrameworkClass: Sendable {
    package let name: String
    let superclass: FrameworkClass?
    private let properties: Set<Substring>
    private let methods: Set<Substring>

    init(_ name: String, superclass: FrameworkClass?, properties: String, methods: String) {
        self.name = name
        self.superclass = superclass
        self.properties = Set(properties.split(whereSeparator: \.isWhitespace))
        self.methods = Set(methods.split(whereSeparator: \.isWhitespace))
    }

    /// The class that a controller's base of that name is or, for a library's class, inherits from by its name.
    static func nearest(toControllerNamed name: String) -> FrameworkClass? {
        guard name.hasSuffix("Controller"), !name.hasPrefix("NS") else { return nil }
        let known = controllers.first { name.hasSuffix(String($0.name.dropFirst(2))) }
        return known ?? (otherControllerNames.contains(name) ? viewController : nil)
    }

    /// This class and its superclasses.
    package var lineage: [FrameworkClass] { Array(sequence(first: self, next: \.superclass)) }

    package func declarer(ofProperty name: String) -> FrameworkClass? {
        properties.contains(name[...]) ? self : superclass?.declarer(ofProperty: name)
    }

    package func declarer(ofMethod name: String) -> FrameworkClass? {
        methods.contains(name[...]) ? self : superclass?.declarer(ofMethod: name)
    }

    package func hasMember(named name: String) -> Bool {
        declarer(ofProperty: name) != nil || declarer(ofMethod: name) != nil
    }
}
