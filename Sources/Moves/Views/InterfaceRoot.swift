import Controllers
import Editing
import Naming
import Semantics
import SourceText
import Syntax
import Workspace
import XcodeFiles

/// The one storyboard scene or xib from which every instance of a controller gets its root view.
package struct InterfaceRoot: Sendable {
    package let document: InterfaceDocument
    package let owner: InterfaceObject
    package let view: InterfaceObject

    /// Nil if the root view comes from no such file.
    package init?(among owners: [(document: InterfaceDocument, owner: InterfaceObject)], in graph: MemberGraph)
        throws(Refusal)
    {
        let name = graph.controller.name
        let constructions = graph.analysis.initializerCalls(of: graph.controller.type)
        let nibNames = Self.nibNames(in: graph, constructions: constructions)
        for base in graph.bases {
            guard let inherited = graph.snapshot.interfaceObjects(of: base.symbol).first(where: { $0.owner.id == "-1" })
            else { continue }
            guard owners.isEmpty else { break }
            throw Refusal("The root view may come from \(inherited.document.path.name), which is a base class's.")
        }
        let found = owners.filter { $0.document.rootView(of: $0.owner) != nil }
        guard let (document, owner) = found.first, let view = document.rootView(of: owner) else {
            let isFoundByName = graph.snapshot.interfaces.contains { document in
                document.path.pathExtension == "xib" && document.object(withID: "-1").flatMap(document.rootView) != nil
                    && graph.family.contains { $0.symbol.simpleName.hasDefaultNib(named: document.path.stem) }
            }
            if nibNames.isEmpty, !isFoundByName { return nil }
            throw Refusal("The root view of `\(name)` comes from a xib whose owner is another class.")
        }
        guard owners.count == 1, graph.subclasses.isEmpty else {
            throw Refusal("`\(name)` has subclasses or several scenes, which may not all use \(document.path.name).")
        }
        let stem = document.path.stem
        let isAlwaysUsed =
            owner.id == "-1"
            ? nibNames.allSatisfy { $0 == "\"\(stem)\"" || (name == stem && !$0.hasPrefix("\"")) }
                && (name.hasDefaultNib(named: stem) || !nibNames.isEmpty)
            : constructions.allSatisfy(\.decodes)
        guard isAlwaysUsed else {
            throw Refusal("`\(name)` is also made without \(document.path.name), and then has another root view.")
        }
        (self.document, self.owner, self.view) = (document, owner, view)
    }

    /// Whether nothing in a scene depends on its view being loaded from it.
    package var isUnconnectedScene: Bool {
        owner.id != "-1" && owner.connections.allSatisfy { $0.kind == .segue }
            && document.connections(to: view.id).isEmpty
    }

    /// The controller's own outlets that hold the root view.
    package var outletsToView: [String] {
        owner.connections.filter { $0.kind == .outlet && $0.destinationID == view.id && $0.name != "view" }.map(\.name)
    }

    /// The connections of an outlet, if they all end inside the root view.
    package func movableConnections(ofOutlet name: String) -> [Connection]? {
        let connections = owner.connections.filter {
            [.outlet, .outletCollection].contains($0.kind) && $0.name == name
        }
        let areInside = connections.allSatisfy { connection in
            document.object(withID: connection.destinationID).map(document.ancestors)?.contains { $0.id == view.id }
                == true
        }
        return areInside && !connections.isEmpty ? connections : nil
    }

    /// The class that the root view has now.
    package func base(or plain: ViewClass, in graph: MemberGraph) throws(Refusal) -> ViewClass {
        let file = document.path.name
        guard owner.customModule != nil else { throw Refusal("\(file) does not name the module of the controller.") }
        let name = view.customClass ?? "UI" + view.tag.capitalizingFirst
        guard
            let base = name == "UIView"
                ? plain : ViewClass(named: name, at: graph.controller.type.declaration, in: graph.analysis),
            base.canBeSubclassed(in: graph)
        else { throw Refusal("The root view in \(file) is a `\(name)`, which carve cannot subclass.") }
        return base
    }

    /// The xibs that are asked for by name, as they are written.
    private static func nibNames(in graph: MemberGraph, constructions: [Node]) -> [String] {
        let initializers = (graph.family + graph.bases).flatMap { $0.members(named: "init") }
        let calls = initializers.flatMap(\.node.subtree).filter { $0.calleeName == "init" } + constructions
        return calls.flatMap(\.arguments).filter { $0.label == "nibName" }.compactMap(\.firstChild).filter { value in
            let local = graph.analysis.model.scopes(around: value).declaration(of: value.name ?? "", at: value)
            return value.text != "nil" && local?.parent?.label != "nibName"
        }
        .map(\.text)
    }
}

extension Node {
    /// Whether this call of an initializer takes the controller from a storyboard.
    package var decodes: Bool { arguments.contains { $0.label == "coder" } }
}

extension String {
    /// Whether UIKit finds that xib for a controller of this name.
    fileprivate func hasDefaultNib(named stem: String) -> Bool { self == stem || self == stem + "Controller" }
}
