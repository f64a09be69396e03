import Controllers
import SourceText
import Syntax
import Workspace
import XcodeFiles

/// The `dataSource` outlets that point at the controller in storyboards and xibs. Code takes their place.
struct InterfaceWiring: Sendable {
    private struct Link {
        let document: InterfaceDocument
        let owner: InterfaceObject
        let view: InterfaceObject
        let connection: Connection
    }

    /// The outlets to wire when the view has loaded, with `?` where one can be nil.
    private(set) var loadedViews: [String] = []
    /// The outlets to wire in their `didSet`.
    private(set) var observedOutlets: [Member] = []
    private var removed: [Link] = []
    /// The links whose views have no outlet yet, and the name of the one that they get.
    private var unconnected: [Link] = []
    private let newOutletName: String
    private let kind: DataSourceKind

    init(of kind: DataSourceKind, in graph: MemberGraph) throws(Refusal) {
        self.kind = kind
        newOutletName =
            [kind.interfaceTag, "\(kind.noun)ListView"].first(where: graph.isFreeForOutlet) ?? "\(kind.noun)OutletView"
        let own = graph.interfaceOwners
        // A controller without a document of its own can load its base class's, which other classes share.
        let owners = own.isEmpty ? graph.controller.type.baseClasses.flatMap(graph.snapshot.interfaceObjects(of:)) : own
        for (document, owner) in owners {
            for connection in document.connections(to: owner.id)
            where connection.kind == .outlet && connection.name == "dataSource" {
                guard let view = document.object(withID: connection.sourceID), view.tag == kind.interfaceTag else {
                    continue
                }
                let link = Link(document: document, owner: owner, view: view, connection: connection)
                try add(link, among: owners.count, isShared: own.isEmpty, in: graph)
                if !own.isEmpty { removed.append(link) }
            }
        }
    }

    private mutating func add(_ link: Link, among ownerCount: Int, isShared: Bool, in graph: MemberGraph)
        throws(Refusal)
    {
        let file = link.document.path.name
        if link.view.attribute("dataMode") == "static" {
            throw Refusal("The table in \(file) has static cells, which only a table view controller can supply.")
        }
        if link.document.ancestors(of: link.view).contains(where: {
            $0.tag.hasSuffix("Cell") && $0.attribute("reuseIdentifier") != nil
        }) {
            throw Refusal(
                "A view inside a prototype cell of \(file) has the controller as its data source, and no outlet can "
                    + "reach it."
            )
        }
        let outlets = link.owner.connections.filter { $0.kind == .outlet && $0.destinationID == link.view.id }.map(
            \.name)
        let isRoot = link.view.attribute("key") != nil || outlets.contains("view")
        if isRoot, graph.controller.frameworkClass.name == kind.listController?.name { return }
        let outlet = outlets.flatMap { graph.analysis.members(named: $0, of: graph.controller.type) }.first { member in
            member.isProperty && (graph.controller.type.owns(member) || !member.declaration.isFilePrivate)
                && graph.analysis.inferType(of: member).flatMap(graph.analysis.externalClass(of:)).map {
                    !["UIView", "UIScrollView"].contains($0)
                } == true
        }
        // A xib that does not hold the controller's view is loaded at a time of the code's choosing.
        let loadsWithView =
            link.document.path.pathExtension == "storyboard" || link.owner.connections.contains { $0.name == "view" }
        guard let outlet else {
            guard loadsWithView, !isShared,
                !unconnected.contains(where: { $0.owner.id == link.owner.id && $0.document.path == link.document.path })
            else {
                throw Refusal(
                    "A view in \(file) has the controller as its data source, but no outlet. Connect one first.")
            }
            unconnected.append(link)
            return loadedViews.append(newOutletName + (ownerCount > 1 ? "?" : ""))
        }
        let isOwn = graph.controller.type.owns(outlet)
        if isOwn, outlet.node.accessor(.didSet) != nil || (!loadsWithView && !outlet.hasObservers) {
            if !observedOutlets.contains(outlet) { observedOutlets.append(outlet) }
        } else if loadsWithView {
            loadedViews.append(
                outlet.name + (ownerCount > 1 || outlet.node.annotatedType?.kind == .optionalType ? "?" : ""))
        } else {
            throw Refusal("\(file) is loaded by code, and carve cannot observe its outlet `\(outlet.name)`.")
        }
    }

    /// Disconnects the outlets and wires the observed ones. It returns the declarations of new outlets.
    func rewire(with rewriter: inout Rewriter) -> [String] {
        for links in Dictionary(grouping: removed, by: \.document.path).values {
            guard let document = links.first?.document else { continue }
            rewriter.builder.add(document.edits(removing: links.map(\.connection)), to: document.path)
        }
        for link in unconnected {
            rewriter.builder.add(
                [link.document.edit(addingOutlet: newOutletName, from: link.owner, to: link.view)],
                to: link.document.path)
        }
        for outlet in observedOutlets {
            let body = outlet.node.accessor(.didSet)?.body
            let isSet = body?.children.contains { statement in
                rewriter.plan.extraction.handovers.contains {
                    $0.parent == statement && $0.assignedTarget?.base?.unwrapped.name == outlet.name
                }
            }
            guard isSet != true else { continue }
            // An observer that is new also sees the outlet become nil.
            let isOptional =
                body == nil || outlet.node.annotatedType?.kind == .optionalType
                || body?.firstChild?.kind == .guardStatement
            let statement = "\(outlet.name)\(isOptional ? "?" : "").dataSource = \(rewriter.names.holder)"
            if let body {
                rewriter.builder.insert(statements: [statement], atTopOf: body, separated: false)
            } else {
                let block = rewriter.style.format("\tdidSet { \(statement) }\n}", at: outlet.declaration.indentation)
                rewriter.builder.insert(" {\n" + block, after: outlet.node)
            }
        }
        return unconnected.isEmpty ? [] : ["@IBOutlet private weak var \(newOutletName): \(kind.viewClass)!"]
    }
}

extension MemberGraph {
    /// Parameters of that name do no harm, nor do methods, since the outlet is used in one place only.
    fileprivate func isFreeForOutlet(_ name: String) -> Bool {
        controller.frameworkClass.declarer(ofProperty: name) == nil
            && family.allSatisfy { type in
                !(type.members(named: name) + analysis.inheritedMembers(named: name, of: type)).contains(
                    where: \.isProperty)
            }
            && controller.type.viewDidLoad?.declaration.subtree.contains { $0.kind == .boundName && $0.name == name }
                != true
    }
}
