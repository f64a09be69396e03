import Semantics
import Syntax
import Workspace

/// A class of UIKit of which the SDK's text has every member, with the names of its instance members.
package final class FrameworkClass: Sendable {
    package static let object = FrameworkClass("NSObject", superclass: nil)
    static let responder = FrameworkClass("UIResponder", superclass: object)
    package static let viewController = FrameworkClass("UIViewController", superclass: responder)
    package static let view = FrameworkClass("UIView", superclass: responder)

    /// The classes that a new view can inherit from.
    package static let views = [view] + ["UIStackView", "UIScrollView"].map { FrameworkClass($0, superclass: view) }

    /// The most specific first, since a library's class is matched by the end of its name.
    private static let controllers =
        [
            "UITableViewController", "UICollectionViewController", "UIPageViewController", "UISplitViewController",
            "UINavigationController", "UITabBarController",
        ].map { FrameworkClass($0, superclass: viewController) } + [viewController]

    package let name: String
    package let superclass: FrameworkClass?
    private let knownNames = Memo<Bool, (properties: Set<String>, methods: Set<String>)>()

    private init(_ name: String, superclass: FrameworkClass?) {
        self.name = name
        self.superclass = superclass
    }

    /// The class that a controller's base of that name is or inherits from. Of a library's class only its name tells.
    static func nearest(toControllerNamed name: String) -> FrameworkClass? {
        guard name.hasSuffix("Controller"), !name.hasPrefix("NS") else { return nil }
        if let exact = controllers.first(where: { $0.name == name }) { return exact }
        let lineage = SDK.classLineage(of: name)
        guard !lineage.isEmpty else { return controllers.first { name.hasSuffix(String($0.name.dropFirst(2))) } }
        return controllers.first { lineage.contains($0.name) }
    }

    /// This class and its superclasses.
    package var lineage: [FrameworkClass] { Array(sequence(first: self, next: \.superclass)) }

    /// The protocols that this class and its superclasses adopt, with those that they refine.
    package var protocols: [String] { lineage.flatMap(\.ownProtocols) }

    package func declarer(ofProperty name: String) -> FrameworkClass? {
        names.properties.contains(name) ? self : superclass?.declarer(ofProperty: name)
    }

    package func declarer(ofMethod name: String) -> FrameworkClass? {
        names.methods.contains(name) ? self : superclass?.declarer(ofMethod: name)
    }

    package func hasMember(named name: String) -> Bool {
        declarer(ofProperty: name) != nil || declarer(ofMethod: name) != nil
    }

    private var ownProtocols: [String] {
        SDK.parts(ofTypeNamed: name).flatMap(\.inheritedTypes).compactMap(\.name)
            .flatMap { Requirements.system($0)?.protocols.map(\.name) ?? [] }
    }

    private var names: (properties: Set<String>, methods: Set<String>) {
        knownNames.value(for: true) {
            let inherited = superclass?.protocols ?? []
            let members = ([name] + ownProtocols.filter { !inherited.contains($0) }).flatMap(SDK.parts(ofTypeNamed:))
                .flatMap(\.members).filter { !$0.isStatic }
            return (
                Set(members.filter(\.isProperty).map(\.name)), Set(members.filter { $0.kind == .method }.map(\.name))
            )
        }
    }
}
