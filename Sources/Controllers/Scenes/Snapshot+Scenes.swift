import Workspace
import XcodeFiles

/// A controller in a storyboard.
package struct Scene: Sendable {
    package let document: InterfaceDocument
    package let controller: InterfaceObject

    package init(document: InterfaceDocument, controller: InterfaceObject) {
        (self.document, self.controller) = (document, controller)
    }

    package var isInitial: Bool { document.initialController?.id == controller.id }
}

extension Snapshot {
    /// The scene that a segue leads to, through a reference to another storyboard too.
    package func destination(of segue: Connection, in document: InterfaceDocument) -> Scene? {
        guard let object = document.object(withID: segue.destinationID) else { return nil }
        guard object.isStoryboardReference else { return Scene(document: document, controller: object) }
        let candidates = interfaces.filter {
            $0.path.pathExtension == "storyboard"
                && $0.path.stem == (object.attribute("storyboardName") ?? document.path.stem)
                && memberships(of: $0.path) == memberships(of: document.path)
        }
        guard object.attribute("bundleIdentifier") == nil, candidates.count == 1, let other = candidates.first else {
            return nil
        }
        let controller =
            if let identifier = object.attribute("referencedIdentifier") {
                other.controller(identifiedBy: identifier)
            } else {
                other.initialController
            }
        return controller.flatMap { $0.isStoryboardReference ? nil : Scene(document: other, controller: $0) }
    }
}
