import Controllers
import Editing
import Naming
import Semantics
import Syntax
import Workspace
import XcodeFiles

/// Fills, in `viewDidLoad`, the slots that UIKit, Interface Builder or a base class filled with the controller.
struct LoadWiring: Sendable {
    private let wires: [Wire]
    /// Whether a base class fills one of them, so that the new wiring has to come after it.
    private let followsSuper: Bool
    /// What the base classes' `viewDidLoad` runs.
    private let loadedByBases: Set<Member>
    private let callbacks: Duty.Callbacks
    private let graph: MemberGraph
    private var viewDidLoad: Member? { graph.controller.type.viewDidLoad }

    init(_ wires: [Wire], followsSuper: Bool, handovers: [Reference], for duty: Duty, in graph: MemberGraph)
        throws(Refusal)
    {
        let (noun, callbacks) = (duty.noun, duty.callbacks)
        self.callbacks = callbacks
        let loadedByBases = graph.members(runBy: graph.bases.compactMap(\.viewDidLoad))
        // A new view has to be wired again.
        let followsSuper =
            followsSuper
            || loadedByBases.contains { member in
                !graph.controller.type.owns(member)
                    && member.declaration.subtree.contains { target in
                        target.isAssignmentTarget && wires.contains { $0.view == target.name }
                    }
            }
        self.followsSuper = followsSuper
        self.loadedByBases = loadedByBases
        self.graph = graph
        let done =
            followsSuper
            ? [] : handovers.compactMap { Self.wire(setOnLoadBy: $0, before: callbacks.queries, in: graph) }
        self.wires = wires.uniqued().filter { !done.contains(Wire(view: $0.view, slot: $0.slot)) }
        guard !self.wires.isEmpty else { return }
        if let place = earlierAssignments.map(graph.snapshot.place).min() {
            throw Refusal("The view gets another \(noun) at \(place), which wiring in `viewDidLoad()` would overrule.")
        }
        let tooEarly = earlyMembers.union(followsSuper ? loadedByBases : []).filter {
            $0.declaration.accessesMember(in: callbacks.queries) && $0.kind == .method
        }
        if let name = tooEarly.map(\.fullName).min() {
            throw Refusal("`\(name)` needs the view's rows before `viewDidLoad()` could set the \(noun).")
        }
        for type in graph.subclasses + (followsSuper ? [graph.controller.type] : []) {
            guard let method = type.viewDidLoad, method.superCall == nil else { continue }
            throw Refusal(
                "`\(type.symbol.name).viewDidLoad()` does not plainly call `super`, so the \(noun) could stay unset.")
        }
        if let viewDidLoad,
            viewDidLoad.declaration.compilationConditions != graph.controller.type.declaration.compilationConditions
        {
            throw Refusal("`viewDidLoad()` is inside `#if`, so the \(noun) could stay unset.")
        }
    }

    var addedLines: Int { wires.isEmpty ? 0 : wires.count + (viewDidLoad == nil ? 3 : 0) }

    /// The existing code that comes to name the holder.
    var places: [Node] { wires.isEmpty ? [] : [viewDidLoad?.node].compactMap { $0 } }

    /// Adds the statements, and returns `viewDidLoad` if the controller has none yet.
    func wire(with rewriter: inout Rewriter) -> [String] {
        guard !wires.isEmpty else { return [] }
        let prefix = graph.spellsSelf ? "self." : ""
        let statements = wires.map { $0.assignment(of: rewriter.names.holder, prefix: prefix) }
        guard let viewDidLoad, let body = viewDidLoad.declaration.body else {
            let lines = precedesSuper ? statements + ["super.viewDidLoad()"] : ["super.viewDidLoad()"] + statements
            return ["\(graph.overrideAccess)override func viewDidLoad() {\n\(lines.map { "\t\($0)\n" }.joined())}"]
        }
        guard let call = viewDidLoad.superCall,
            followsSuper || (call.firstToken.startsLine && call == body.firstChild && !precedesSuper)
        else {
            rewriter.builder.insert(statements: statements, atTopOf: body, separated: false)
            return []
        }
        let text = call.tree.text
        if call.nextSibling != nil, text.isBlank(line: text.line(at: call.endWithTrailingComments) + 1) {
            rewriter.builder.insert("\n", at: call.endWithTrailingComments, near: call)
        }
        for statement in statements { rewriter.builder.insert(statement: statement, after: call) }
        return []
    }

    /// What can run before any `viewDidLoad`.
    private var earlyMembers: Set<Member> {
        let connected = Set(graph.interfaceOwners.flatMap(\.owner.connections).map(\.name))
        let roots = (graph.family + graph.bases).flatMap(\.members).filter {
            $0.phase == .awaking || $0.phase == .loading
                || ($0.isOutlet && connected.contains($0.name))
        }
        return graph.members(runBy: roots)
    }

    /// The assignments of other objects to these slots that run before the new statements would.
    private var earlierAssignments: [Node] {
        let initializing = graph.members(
            runBy: (graph.family + graph.bases).flatMap(\.members).filter { $0.kind == .initializer })
        let beforeSuper = graph.subclasses.compactMap(\.viewDidLoad).flatMap { method in
            method.declaration.body?.children.prefix { $0 != method.superCall } ?? []
        }
        let code =
            earlyMembers.union(initializing).union(loadedByBases).map(\.declaration)
            + beforeSuper
        return code.flatMap(\.subtree).filter { target in
            target.kind == .memberAccess && target.isAssignmentTarget && target.parent?.lastChild?.name != "self"
                && wires.contains { $0.slot == target.name && $0.view.lastNameComponent == target.base?.unwrapped.name }
        }
    }

    /// Whether a base class's `viewDidLoad` could make the view call back, so that wiring must come first.
    private var precedesSuper: Bool {
        // A cast of `self` can lead to any of the controller's methods.
        !followsSuper
            && loadedByBases.contains {
                $0.declaration.accessesMember(in: callbacks.all) || $0.declaration.text.contains("self as? ")
            }
    }

    /// The slot that a handover fills for sure while the controller's view loads.
    private static func wire(setOnLoadBy handover: Reference, before queries: Set<String>, in graph: MemberGraph)
        -> Wire?
    {
        guard let target = handover.node.assignedTarget, let slot = target.name, let view = target.base?.unwrapped,
            let name = view.name,
            graph.allUses.contains(where: { $0.reference.node == view && $0.reference.isMember })
        else { return nil }
        let type = graph.controller.type
        let blocks =
            [type.viewDidLoad?.declaration.body] + type.members(named: name).map { $0.node.accessor(.didSet)?.body }
        guard let statement = handover.node.parent, blocks.contains(statement.parent) else { return nil }
        // What comes before it relied on the wiring that is going away.
        let earlier = statement.parent?.children.prefix { $0 != statement } ?? []
        let called = graph.allUses.filter { use in
            earlier.contains { $0.contains(use.reference.node) } && use.reference.selector == nil
        }.flatMap(\.reference.members)
        let code = earlier + graph.members(runBy: called).map(\.declaration)
        return code.contains { $0.accessesMember(in: queries) } ? nil : Wire(view: name, slot: slot)
    }
}

extension MemberGraph {
    /// The modifier, with its space, that an override needs to be as visible as the controller.
    package var overrideAccess: String {
        controller.type.declaration.accessModifier.flatMap {
            ["public", "open"].contains($0.text) ? $0.text + " " : nil
        } ?? ""
    }
}
