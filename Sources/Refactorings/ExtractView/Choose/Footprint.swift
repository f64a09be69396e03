import Controllers
import Moves
import Naming
import Semantics
import Syntax

/// The objects that code uses, by their declarations. It tells whether two statements can change places.
struct Footprint {
    private(set) var read: Set<Node> = []
    private(set) var changed: Set<Node> = []
    /// Changed in a way that can call a delegate or a handler.
    private(set) var provoked: Set<Node> = []
    /// Whether one of those is a view, which can then run any of the controller's code.
    private(set) var provokesView = false
    /// The views whose place or subviews it changes, and those of which it reads more than anchors.
    private var arranged: Set<Node> = []
    private var measured: Set<Node> = []
    /// Whether it can reach any view, through a layout pass.
    private(set) var reachesAllViews = false

    init() {}

    /// What a statement uses now, itself and through the members that `follows` admits.
    init(of code: Node, in member: Member, context: ViewContext, following follows: (Member) -> Bool = { _ in true }) {
        let called = add(code, references: context.references(in: code, of: member), context: context)
        add(called.filter(follows), context: context)
        for use in code.subtree {
            guard let name = context.local(use), let local = name.parent else { continue }
            note(use, of: local, isView: context.isView(local: name), context: context)
        }
    }

    /// What these members use when they run.
    init(of members: [Member], context: ViewContext) {
        add(members, context: context)
    }

    mutating func formUnion(_ other: Footprint) {
        read.formUnion(other.read)
        changed.formUnion(other.changed)
        provoked.formUnion(other.provoked)
        arranged.formUnion(other.arranged)
        measured.formUnion(other.measured)
        provokesView = provokesView || other.provokesView
        reachesAllViews = reachesAllViews || other.reachesAllViews
    }

    func isIndependent(of other: Footprint, but ignored: Set<Node> = []) -> Bool {
        !affects(other, but: ignored) && !other.affects(self, but: ignored)
    }

    private func affects(_ other: Footprint, but ignored: Set<Node>) -> Bool {
        !changed.subtracting(ignored).isDisjoint(with: other.read)
            || !arranged.subtracting(ignored).isDisjoint(with: other.measured)
            || (reachesAllViews && !other.measured.isEmpty)
    }

    private mutating func add(_ members: [Member], context: ViewContext) {
        var (pending, seen) = (members, Set(members))
        while let member = pending.popLast() {
            guard let type = context.analysis.type(around: member.declaration) else { continue }
            let called = add(
                member.declaration, references: context.analysis.references(in: member, of: type), context: context)
            // A base class can call an override.
            let overrides = called.flatMap { method in context.graph.family.flatMap { $0.members(named: method.name) } }
            pending += (called + overrides.filter(\.isOverride)).filter { seen.insert($0).inserted }
        }
    }

    /// It returns the members whose code may run.
    private mutating func add(_ code: Node, references: [Reference], context: ViewContext) -> [Member] {
        var called: [Member] = []
        for reference in references where reference.usesSelf && !reference.node.isInHandler(in: code) {
            if reference.isControllerView {
                note(reference.node, of: context.graph.controller.type.declaration, isView: true, context: context)
            }
            for used in reference.members {
                if used.isProperty {
                    note(reference.node, of: used.node, isView: context.isView(used), context: context)
                }
                if used.kind != .storedProperty || used.isLazy
                    || (used.hasObservers && context.analysis.model.mayChange(valueAt: reference.node))
                {
                    called.append(used)
                }
            }
        }
        reachesAllViews =
            reachesAllViews
            || code.subtree.contains { $0.kind == .memberAccess && SDK.names(marked: .spreads).contains($0.name ?? "") }
        return called
    }

    private mutating func note(_ use: Node, of declaration: Node, isView: Bool, context: ViewContext) {
        read.insert(declaration)
        let (value, end) = (use.withPostfixMarks, use.chainEnd)
        let links = Array(sequence(first: use, next: \.suffix).dropFirst())
        let names = links.compactMap { $0.kind == .memberAccess ? $0.name : nil }
        let model = context.graph.model
        guard !use.isOnlyPlaced, !links.contains(where: { $0.laysOut || $0.addsSubviews }) else {
            arranged.insert(declaration)
            let operations = (links + [value.receivingCall].compactMap(\.self)).filter { $0.kind == .call }
            let isForeign = names.isEmpty && model.inherits(model.outline(of: use), from: "UIView", at: use) == nil
            if isForeign || operations.contains(where: model.callsOut) { provoked.insert(declaration) }
            return
        }
        if isView, !names.isEmpty, !end.isAssignmentTarget { measured.insert(declaration) }
        let operations = links.filter { $0.kind == .call } + (end.isAssignmentTarget || end.isPassedInout ? [end] : [])
        let receiving = isView && value == end ? value.receivingCall : nil
        if !operations.isEmpty {
            changed.insert(declaration)
            guard names.isEmpty || operations.contains(where: model.callsOut) else { return }
            provoked.insert(declaration)
            provokesView = provokesView || (isView && !names.isEmpty)
        } else if names.last?.isDelegateSlot == true {
            provoked.insert(declaration)
        } else if let receiving {
            if !receiving.laysOut, !receiving.ancestors.contains(where: \.laysOut) { changed.insert(declaration) }
            guard model.callsOut(receiving) else { return }
            provoked.insert(declaration)
            provokesView = true
        }
    }
}

extension Node {
    /// Whether this is in a closure that is assigned to a property, and so does not run now.
    func isInHandler(in code: Node) -> Bool {
        ancestors.contains { $0.kind == .closure && code.contains($0) && $0.assignedTarget != nil }
    }
}
