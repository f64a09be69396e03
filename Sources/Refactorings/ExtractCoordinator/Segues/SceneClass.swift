import Controllers
import Syntax
import Workspace
import XcodeFiles

/// The class of a scene's controller, where that is certain.
struct SceneClass {
    private static let systemClasses = [
        "viewController": "UIViewController", "tableViewController": "UITableViewController",
        "collectionViewController": "UICollectionViewController", "navigationController": "UINavigationController",
        "tabBarController": "UITabBarController", "pageViewController": "UIPageViewController",
        "splitViewController": "UISplitViewController",
    ]

    let scene: Scene
    let name: String
    private let type: NominalType?
    private let analysis: Analysis

    init?(of scene: Scene, in graph: MemberGraph) {
        self.scene = scene
        analysis = graph.analysis
        guard let custom = scene.controller.customClass else {
            guard let name = Self.systemClasses[scene.controller.tag] else { return nil }
            (self.name, type) = (name, nil)
            return
        }
        // Without its module UIKit does not find a Swift class, and makes a plain controller.
        guard scene.controller.customModule != nil,
            let symbol = graph.snapshot.types(named: custom, from: graph.home).first,
            graph.snapshot.interfaceObjects(of: symbol).contains(where: {
                $0.document.path == scene.document.path && $0.owner.id == scene.controller.id
            }),
            [.sameFile, .sameTarget, .unknown].contains(
                graph.snapshot.kinship(of: graph.snapshot.file(of: symbol.node).path, to: graph.home)),
            !symbol.node.isFilePrivate, symbol.node.availability.isEmpty
        else { return nil }
        (name, type) = (custom, graph.analysis.type(symbol))
    }

    var isCustom: Bool { type != nil }

    /// Whether a navigation controller's own code may replace the root that the storyboard gives it.
    var choosesItsScreens: Bool {
        (type.map(analysis.lineage) ?? []).flatMap(\.parts).contains { $0.subtree.contains(where: \.replacesStack) }
    }

    /// Whether a cast of the controller to a written type succeeds, if that can be told.
    func isKind(of written: Node) -> Bool? {
        guard written.kind == .namedType || written.kind == .memberType,
            let target = analysis.inferType(written: written)
        else { return nil }
        if let declared = target.type {
            if declared.declaration.kind == .classDeclaration {
                return type.map { analysis.lineage(of: $0).contains { $0 === declared } } ?? false
            }
            // Through a protocol, a name can mean another member than it does on the class.
            let isAdopted = type.map(analysis.allConformances)?.contains { $0.symbol == declared.symbol } == true
            return isAdopted || mayBeAdoptedBySystemClass ? nil : false
        }
        let base = type?.externalBase ?? name
        if target.name == base || target.name == "UIViewController" { return true }
        return [base, target.name].allSatisfy(Self.systemClasses.values.contains) ? false : nil
    }

    private var mayBeAdoptedBySystemClass: Bool {
        [type?.externalBase ?? name, "UIViewController", "UIResponder", "NSObject"].contains { name in
            analysis.snapshot.index.extensions[name]?.contains { !$0.inheritedNames.isEmpty } == true
        }
    }
}

extension Node {
    /// Whether this names the way to give a navigation controller other screens.
    var replacesStack: Bool { name == "setViewControllers" || (name == "viewControllers" && isAssignmentTarget) }
}
