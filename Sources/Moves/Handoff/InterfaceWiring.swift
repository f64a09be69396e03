import Controllers
import Editing
import Naming
import Semantics
import SourceText
import Syntax
import Workspace
import XcodeFiles

/// The outlets that give the controller a duty in storyboards and xibs. Code takes their place.
struct InterfaceWiring: Sendable {
    private struct Link {
        let document: InterfaceDocument
        let owner: InterfaceObject
        let view: InterfaceObject
        let connection: Connection

        var viewClass: String { Slots.className(forTag: view.tag) }
    }

    /// The slots to fill when the view has loaded.
    private(set) var wiresOnLoad: [Wire] = []
    /// The slots to fill in their outlet's `didSet`.
    private(set) var observed: [(outlet: Member, slot: String)] = []
    private var removed: [Link] = []
    /// The links whose views have no outlet yet, and the name of the one that each gets.
    private var unconnected: [(link: Link, name: String)] = []
    private let duty: Duty
    private let graph: MemberGraph

    init(of duty: Duty, in graph: MemberGraph) throws(Refusal) {
        self.duty = duty
        self.graph = graph
        let own = graph.interfaceOwners
        // A controller without a document of its own can load its base class's, which other classes share.
        let owners = own.isEmpty ? graph.controller.type.baseClasses.flatMap(graph.snapshot.interfaceObjects(of:)) : own
        for (document, owner) in owners {
            for connection in document.connections(to: owner.id) where connection.kind == .outlet {
                guard let view = document.object(withID: connection.sourceID) else { continue }
                let link = Link(document: document, owner: owner, view: view, connection: connection)
                guard try isOurs(link) else { continue }
                try add(link, among: owners.count, isShared: own.isEmpty)
                if !own.isEmpty { removed.append(link) }
            }
        }
    }

    private func isOurs(_ link: Link) throws(Refusal) -> Bool {
        let custom = link.view.customClass.flatMap {
            graph.analysis.type(named: $0, at: graph.controller.type.declaration)
        }
        let declared = custom.flatMap {
            graph.analysis.members(named: link.connection.name, of: $0).first?.node.annotatedType
        }
        let expected =
            declared.flatMap(graph.model.demands(of:)) ?? Slots.protocols(of: link.connection.name, in: link.viewClass)
            ?? []
        if expected.contains(where: duty.allNames.contains) { return true }
        // Interface Builder does not ask for the conformance, as code does.
        guard let name = expected.first, let requirements = Requirements.system(name),
            requirements.names.contains(where: duty.allNames.contains),
            !graph.analysis.allConformances(of: graph.controller.type).contains(where: { $0.name == name })
                || graph.controller.type.members.contains(where: {
                    duty.declares($0) && duty.model.mayRequire(requirements, $0)
                })
        else { return false }
        throw Refusal(
            "\(link.document.path.name) also makes the controller a `\(name)`, which shares methods with "
                + "`\(duty.name)`."
        )
    }

    private mutating func add(_ link: Link, among ownerCount: Int, isShared: Bool) throws(Refusal) {
        let (file, slot) = (link.document.path.name, link.connection.name)
        if link.view.attribute("dataMode") == "static" {
            throw Refusal("The table in \(file) has static cells, which only a table view controller can supply.")
        }
        let isInPrototype = link.document.ancestors(of: link.view).contains { ancestor in
            ancestor.tag.hasSuffix("Cell")
                && !link.document.ancestors(of: ancestor).contains { $0.attribute("dataMode") == "static" }
                && link.document.path.pathExtension == "storyboard"
        }
        if isInPrototype {
            throw Refusal(
                "A view inside a prototype cell of \(file) has the controller as its \(duty.noun), and no outlet can "
                    + "reach it."
            )
        }
        let outlets = link.owner.connections.filter { $0.kind == .outlet && $0.destinationID == link.view.id }.map(
            \.name)
        if link.view.attribute("key") != nil || outlets.contains("view"), !duty.listWires(of: graph.controller).isEmpty
        {
            return
        }
        let list = DataSourceKind.all.first { $0.listController?.name == graph.controller.frameworkClass.name }
        if link.view.attribute("key") != nil || outlets.contains("view"), let view = list?.listController?.property,
            list?.viewClass == link.viewClass
        {
            return wiresOnLoad.append(Wire(view: view, slot: slot))
        }
        let outlet = outlets.flatMap { graph.analysis.members(named: $0, of: graph.controller.type) }.first { member in
            guard member.isProperty, graph.controller.type.owns(member) || !member.declaration.isFilePrivate,
                let type = graph.analysis.inferType(of: member)
            else { return false }
            return type.type != nil || !SDK.classLineage(of: link.viewClass).dropFirst().contains(type.name)
        }
        // A xib that does not hold the controller's view is loaded at a time of the code's choosing.
        let loadsWithView =
            link.document.path.pathExtension == "storyboard" || link.owner.connections.contains { $0.name == "view" }
        guard let outlet else {
            guard loadsWithView, !isShared,
                Slots.protocols(of: slot, in: link.viewClass)?.contains(where: duty.allNames.contains) == true
            else {
                throw Refusal(
                    "A view in \(file) has the controller as its \(duty.noun), but no outlet. Connect one first.")
            }
            return wiresOnLoad.append(
                Wire(
                    view: (ownerCount == 1 ? pathThroughView(to: link) : nil) ?? outletName(for: link), slot: slot,
                    isOptional: ownerCount > 1))
        }
        if graph.controller.type.owns(outlet),
            outlet.node.accessor(.didSet) != nil || (!loadsWithView && !outlet.hasObservers)
        {
            if !observed.contains(where: { $0.outlet == outlet && $0.slot == slot }) { observed.append((outlet, slot)) }
        } else if loadsWithView {
            let isOptional = ownerCount > 1 || outlet.node.annotatedType?.kind == .optionalType
            wiresOnLoad.append(Wire(view: outlet.name, slot: slot, isOptional: isOptional))
        } else {
            throw Refusal("\(file) is loaded by code, and carve cannot observe its outlet `\(outlet.name)`.")
        }
    }

    /// Such as `contentView.tableView`, where a view of the controller has the outlet, and no code sets either.
    private func pathThroughView(to link: Link) -> String? {
        func outlet(of object: InterfaceObject, in type: NominalType, to id: String) -> Member? {
            object.connections.filter { $0.kind == .outlet && $0.destinationID == id }.flatMap {
                type.members(named: $0.name)
            }.first { member in
                member.isOutlet && member.node.annotatedType?.kind == .unwrappedType
                    && (member.declaration.isFilePrivate
                        || member.declaration.modifiers.contains(where: \.limitsSetter))
                    && !member.node.tree.nodes(spelling: member.name).contains(where: \.isAssignmentTarget)
            }
        }
        return link.document.ancestors(of: link.view).lazy.compactMap { container in
            guard let outer = outlet(of: link.owner, in: graph.controller.type, to: container.id),
                outer.node.tree === graph.home.tree,
                graph.controller.type.viewDidLoad.map({ $0.node.tree === graph.home.tree }) != false,
                let type = graph.analysis.inferType(of: outer)?.type,
                let inner = outlet(of: container, in: type, to: link.view.id),
                !inner.declaration.isFilePrivate, graph.analysis.inferType(of: inner)?.name == link.viewClass
            else { return nil }
            return outer.name + "." + inner.name
        }.first
    }

    private mutating func outletName(for link: Link) -> String {
        let stem = link.viewClass.dropFirst(2).lowercasingFirst
        let name = Names.firstFree(of: [stem]) { name in
            graph.isFreeForOutlet(name) && !unconnected.contains { $0.name == name }
        }
        unconnected.append((link, name))
        return name
    }

    /// Disconnects the outlets and wires the observed ones. It returns the declarations of new outlets.
    func rewire(with rewriter: inout Rewriter) -> [String] {
        for links in Dictionary(grouping: removed, by: \.document.path).values {
            guard let document = links.first?.document else { continue }
            rewriter.builder.add(document.edits(removing: links.map(\.connection)), to: document.path)
        }
        for (link, name) in unconnected {
            rewriter.builder.add(
                [link.document.edit(addingOutlet: name, from: link.owner, to: link.view)], to: link.document.path)
        }
        for (outlet, slot) in observed {
            let body = outlet.node.accessor(.didSet)?.body
            let isSet = rewriter.plan.request.handovers.contains { handover in
                handover.parent?.parent == body && handover.assignedTarget?.name == slot
                    && handover.assignedTarget?.base?.unwrapped.name == outlet.name
            }
            guard !isSet else { continue }
            // An observer that is new also sees the outlet become nil.
            let isOptional =
                body == nil || outlet.node.annotatedType?.kind == .optionalType
                || body?.firstChild?.kind == .guardStatement
            let statement = Wire(view: outlet.name, slot: slot, isOptional: isOptional).assignment(
                of: rewriter.names.holder)
            if let body {
                rewriter.builder.insert(statements: [statement], atTopOf: body, separated: false)
            } else {
                let block = rewriter.style.format("\tdidSet { \(statement) }\n}", at: outlet.declaration.indentation)
                rewriter.builder.insert(" {\n" + block, after: outlet.node)
            }
        }
        let declarations = unconnected.map { "@IBOutlet private weak var \($0.name): \($0.link.viewClass)!" }
        return declarations.isEmpty ? [] : [declarations.joined(separator: "\n")]
    }
}

extension MemberGraph {
    /// Parameters of that name do no harm, nor do methods, since the outlet is used in one place only.
    fileprivate func isFreeForOutlet(_ name: String) -> Bool {
        let members = family.flatMap { $0.members(named: name) + analysis.inheritedMembers(named: name, of: $0) }
        return controller.frameworkClass.declarer(ofProperty: name) == nil && !members.contains(where: \.isProperty)
            && controller.type.viewDidLoad?.declaration.subtree.contains { $0.kind == .boundName && $0.name == name }
                != true
    }
}
