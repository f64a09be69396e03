import Controllers
import Editing
import Moves
import Semantics
import Syntax
import Workspace
import XcodeFiles

/// Finds out whether a controller's root view can be replaced, and how.
extension ViewRoot {
    init(of graph: MemberGraph) throws(Refusal) {
        let (controller, analysis) = (graph.controller, graph.analysis)
        guard controller.type.externalBase == "UIViewController",
            let plain = ViewClass(named: "UIView", at: controller.type.declaration, in: analysis)
        else {
            throw Refusal("`\(controller.type.externalBase ?? "")` makes the root view itself.")
        }
        let assignment = try Self.statementThatMakesRoot(in: graph)
        // A scene whose controller refuses to be decoded is never used.
        let decoders = controller.type.members(named: "init").filter {
            $0.declaration.parameters.contains { $0.label == "coder" }
        }
        let isDecoded = decoders.isEmpty || decoders.contains { $0.node.subtree.contains { $0.calleeName == "init" } }
        let owners = graph.interfaceOwners.filter { isDecoded || $0.owner.id == "-1" }
        let interface = try InterfaceRoot(among: owners, in: graph)

        if let (holder, base) = Self.existingView(assignedBy: assignment, or: interface, in: graph),
            let type = base.type
        {
            self.init(installation: .existing(holder: holder, type: type), base: base)
        } else if let assignment, assignment.kind == .sequence {
            guard let value = assignment.lastChild, !value.spells(variable: "view"), value.previousSibling?.text == "=",
                value.base?.text == "UIView",
                value.arguments.allSatisfy({ $0.label == "frame" }), assignment.isOneLineWithoutComments
            else {
                throw Refusal("`loadView()` makes another view the root, at \(graph.snapshot.place(of: assignment)).")
            }
            self.init(installation: .code(replacing: assignment, background: nil), base: plain)
        } else if let interface {
            // A scene's frame is its own until the view is shown.
            if case .background(let color) = interface.view.content, interface.isUnconnectedScene, assignment == nil,
                !Self.readsGeometryWhileLoading(graph)
            {
                self.init(installation: .code(replacing: nil, background: color), base: plain)
            } else {
                self.init(installation: .interface(interface), base: try interface.base(or: plain, in: graph))
            }
        } else {
            self.init(installation: .code(replacing: assignment, background: nil), base: plain)
        }
    }

    /// The one `view = …` or `super.loadView()` in the controller's `loadView`. Nothing else may set the root.
    private static func statementThatMakesRoot(in graph: MemberGraph) throws(Refusal) -> Node? {
        let own = graph.controller.type
        for type in graph.bases + graph.subclasses where !type.members(named: "loadView").isEmpty {
            throw Refusal("`\(type.symbol.name)` overrides `loadView()`.")
        }
        let assignments = (graph.family + graph.bases).flatMap { type in
            type.members.flatMap { graph.analysis.references(in: $0, of: type) }
        }
        .filter { $0.isControllerView && $0.node.isAssignmentTarget }.compactMap(\.node.parent)
        let outside = graph.outside.flow.acquaintedFiles.flatMap { $0.tree.nodes(spelling: "view") }.filter { use in
            use.isAssignmentTarget
                && use.base.map { $0.kind != .selfExpression && graph.outside.flow.isController($0) == true } == true
        }
        let loadView = own.members(named: "loadView").first
        let body = loadView?.declaration.body
        let supers = body?.subtree.filter { $0.text == "super.loadView()" && $0.kind == .call } ?? []
        let statements = assignments + outside + supers.filter { !onlyLendsFrame($0, to: assignments.first, in: graph) }
        if let other = statements.first(where: { $0.parent != body }) ?? statements.dropFirst().first {
            throw Refusal("The root view is set at \(graph.snapshot.place(of: other)).")
        }
        guard
            loadView == nil
                || (!statements.isEmpty && body?.tree === own.declaration.tree
                    && loadView?.declaration.compilationConditions == own.declaration.compilationConditions)
        else { throw Refusal("It is not evident how `loadView()` makes the root view.") }
        return statements.first
    }

    /// Whether all that stands between `super.loadView()` and `view = holder` sets properties of the holder.
    private static func onlyLendsFrame(_ call: Node, to assignment: Node?, in graph: MemberGraph) -> Bool {
        guard let assignment, assignment.parent == call.parent, call.range.lowerBound < assignment.range.lowerBound
        else { return false }
        return sequence(first: call, next: \.nextSibling).dropFirst().prefix { $0 != assignment }.allSatisfy {
            $0.firstChild?.isAssignmentTarget == true && $0.firstChild?.base?.text == assignment.lastChild?.text
                && $0.children.dropFirst(2).allSatisfy(graph.model.onlyReads)
        }
    }

    /// A class of the workspace that only this controller has as its root view, and the property that holds it.
    private static func existingView(assignedBy assignment: Node?, or interface: InterfaceRoot?, in graph: MemberGraph)
        -> (Member, ViewClass)?
    {
        let candidates =
            assignment?.kind == .sequence
            ? graph.allUses.filter { $0.reference.node == assignment?.lastChild }.flatMap(\.reference.members)
            : (interface?.outletsToView ?? []).flatMap(graph.controller.type.members(named:))
        guard let holder = candidates.first, holder.kind == .storedProperty, graph.controller.type.owns(holder),
            !graph.uses(of: holder).contains(where: \.reference.node.isAssignmentTarget),
            let type = graph.analysis.inferType(of: holder)?.type, holder.node.annotatedType?.kind != .optionalType,
            let base = ViewClass(named: type.symbol.name, at: holder.node, in: graph.analysis),
            case let file = graph.snapshot.file(of: type.declaration), file.tree.errors.isEmpty,
            type.declaration.parent?.kind == .sourceFile, type.declaration.child(.genericParameterClause) == nil,
            !graph.controller.type.parts.contains(where: { $0.tree === file.tree }),
            graph.snapshot.memberships(of: file.path) == graph.snapshot.memberships(of: graph.home.path),
            graph.snapshot.interfaceObjects(of: type.symbol).count == (assignment?.kind == .sequence ? 0 : 1),
            graph.snapshot.nodes(spelling: type.symbol.simpleName, near: file).allSatisfy({ mention in
                (type.parts + [holder.declaration]).contains { $0.contains(mention) }
            })
        else { return nil }
        return (holder, base)
    }

    private static func readsGeometryWhileLoading(_ graph: MemberGraph) -> Bool {
        let loading = (graph.family + graph.bases).compactMap(\.viewDidLoad)
        return graph.members(runBy: loading).flatMap(\.node.subtree).contains {
            $0.kind == .memberAccess && SDK.names(marked: .geometry).contains($0.name ?? "")
        }
    }
}

extension MemberGraph {
    /// Whether a statement of `loadView` comes before the root is replaced, so that its `view` is the one that goes.
    func precedesRoot(_ statement: Node) -> Bool {
        guard statement.parent?.parent?.fullName == "loadView()" else { return false }
        let others = statement.parent?.children.map { $0 } ?? []
        return others.prefix { $0 != statement }.contains { $0.text == "super.loadView()" }
            && others.drop { $0 != statement }.contains {
                $0.firstChild?.isAssignmentTarget == true && ["view", "self.view"].contains($0.firstChild?.text)
            }
    }
}
