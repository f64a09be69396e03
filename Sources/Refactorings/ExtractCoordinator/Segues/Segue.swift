import Controllers
import Naming
import Syntax
import Workspace
import XcodeFiles

/// A segue that starts in a controller's scene.
struct Segue {
    let connection: Connection
    let source: Scene
    let destination: SceneClass?
    /// The first screen of a destination that is a navigation controller.
    let root: SceneClass?

    var identifier: String? { connection.name.isEmpty ? nil : connection.name }
    /// Whether only `performSegue` starts it, and no control, cell or container view.
    var isManual: Bool { connection.sourceID == source.controller.id }

    /// The segues for which UIKit calls the `prepare(for:sender:)` of a scene's controller.
    static func all(from source: Scene, in graph: MemberGraph) -> [Segue] {
        let objects = source.document.objects.filter { $0.sceneID == source.controller.sceneID }
        return objects.flatMap(\.connections).filter { $0.kind == .segue && !$0.isRelationship }.map { connection in
            let scene = graph.snapshot.destination(of: connection, in: source.document)
            let root = scene.flatMap { scene in
                scene.controller.relationships.first { $0.attribute("relationship") == "rootViewController" }
                    .flatMap { graph.snapshot.destination(of: $0, in: scene.document) }
            }
            let destination = scene.flatMap { SceneClass(of: $0, in: graph) }
            return Segue(
                connection: connection, source: source, destination: destination,
                root: destination?.choosesItsScreens == false ? root.flatMap { SceneClass(of: $0, in: graph) } : nil)
        }
    }

    /// By the class of the screen that the user sees, or else by the identifier.
    var screenName: String {
        let byClass = [root, destination].compactMap { $0?.isCustom == true ? $0?.name.screenStem : nil }
        var words = connection.name.words.map(\.capitalizingFirst).joined()[...]
        for prefix in Vocabulary.seguePrefixes
        where words.hasPrefix(prefix) && words.dropFirst(prefix.count).first?.isUppercase == true {
            words = words.dropFirst(prefix.count)
        }
        let byIdentifier = String(words.dropLast(words.hasSuffix("Segue") ? 5 : 0)).screenStem
        return (byClass + [byIdentifier]).first(where: isPlainIdentifier) ?? "Screen"
    }
}
