import Controllers
import Editing
import Syntax
import Workspace
import XcodeFiles

/// How code asks a storyboard for the destination of a segue.
struct SceneInstantiation {
    let destination: SceneClass
    /// The expression for another storyboard than the controller's own.
    let otherStoryboard: String?
    /// The storyboard's method, with its argument.
    let call: String

    /// Gives the scene an identifier if it needs one. The reason of a refusal completes "the segue …".
    init(for segue: Segue, in graph: MemberGraph, builder: inout EditBuilder) throws(Refusal) {
        guard let destination = segue.destination else {
            throw Refusal("leads to a screen whose class is not in sight")
        }
        self.destination = destination
        let (document, controller) = (destination.scene.document, destination.scene.controller)
        if document.path == segue.source.document.path {
            otherStoryboard = nil
        } else {
            // Only an app's own storyboards are in the main bundle.
            let isInApp = (graph.snapshot.index.heirs["UIApplicationDelegate"] ?? []).contains { delegate in
                let targets = graph.snapshot.memberships(of: graph.snapshot.file(of: delegate.node).path)
                let own = graph.snapshot.memberships(of: document.path)
                return own.allSatisfy(targets.contains) && (!own.isEmpty || graph.snapshot.projects.isEmpty)
            }
            guard isInApp, destination.name != "UIViewController" else {
                throw Refusal("leads to another storyboard, which code may not find in the main bundle")
            }
            otherStoryboard = "UIStoryboard(name: \(document.path.stem.debugDescription), bundle: nil)"
        }
        if let identifier = controller.storyboardIdentifier {
            call = "instantiateViewController(withIdentifier: \(identifier.debugDescription))"
        } else if destination.scene.isInitial {
            call = "instantiateInitialViewController()"
        } else {
            guard controller.attribute("useStoryboardIdentifierAsRestorationIdentifier") != "YES" else {
                throw Refusal("leads to a scene that an identifier would make restorable")
            }
            let own = segue.screenName + (segue.root == nil ? "ViewController" : "NavigationController")
            let identifier = Names.firstFree(of: destination.isCustom ? [destination.name, own] : [own]) {
                document.controller(identifiedBy: $0) == nil
            }
            builder.add([document.edit(identifying: controller, as: identifier)], to: document.path)
            call = "instantiateViewController(withIdentifier: \"\(identifier)\")"
        }
    }
}
