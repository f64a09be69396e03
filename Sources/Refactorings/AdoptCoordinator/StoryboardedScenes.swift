import Controllers
import Editing
import Moves
import SourceText
import Syntax
import XcodeFiles

/// The controllers of the main storyboard that can be instantiated by their classes' names.
struct StoryboardedScenes: Sendable {
    let support: SupportType
    let scenes: [(object: InterfaceObject, controller: Controller)]
    private let document: InterfaceDocument
    private let graph: MemberGraph

    init(of document: InterfaceDocument, in graph: MemberGraph) {
        let support = SupportType.storyboarded(for: document, in: graph)
        scenes = document.objects.compactMap { object in
            guard let name = object.customClass, object.attribute("sceneMemberID") == "viewController",
                document.objects(ofClass: name).count == 1,
                object.storyboardIdentifier == name
                    || (object.storyboardIdentifier == nil && document.controller(identifiedBy: name) == nil
                        && object.attribute("useStoryboardIdentifierAsRestorationIdentifier") == nil),
                let controller = graph.snapshot.types(named: name, from: graph.home).first.flatMap(
                    graph.analysis.controller),
                graph.isBuiltWithController(controller.type), graph.analysis.subclasses(of: controller.type).isEmpty,
                graph.analysis.members(named: "instantiate", of: controller.type).allSatisfy({
                    support.existing?.owns($0) == true
                })
            else { return nil }
            return (object, controller)
        }
        (self.support, self.document, self.graph) = (support, document, graph)
    }

    func controller(withID id: String?) -> Controller? { scenes.first { $0.object.id == id }?.controller }

    /// Adds the protocol, the conformances and the identifiers that are missing.
    func write(into builder: inout EditBuilder) {
        guard !scenes.isEmpty else { return }
        support.write(SupportType.storyboardedCode(named: support.name, for: document, in: graph), into: &builder)
        for (object, controller) in scenes {
            if object.storyboardIdentifier == nil {
                builder.add([document.edit(identifying: object, as: controller.name)], to: document.path)
            }
            guard !graph.analysis.allConformances(of: controller.type).contains(where: { $0.name == support.name }),
                let last = controller.type.declaration.inheritedTypes.last
            else { continue }
            builder.insert(", " + support.name, after: last)
        }
    }
}
