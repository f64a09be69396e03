import Controllers
import Editing
import Moves
import Naming
import Semantics
import Syntax

/// Simpler forms of a choice, where they mean the same.
extension ViewChoice {
    /// Whether the only run can be the view's initializer: nothing that it depends on happens between the two.
    func fitsInitializer(in context: ViewContext) -> Bool {
        let graph = context.graph
        guard runs.count == 1, let run = runs.first, root.base.type == nil, !root.isMadeOnFirstUse,
            members.allSatisfy({ member, code in
                code.relays.isEmpty && graph.outside.uses(of: member).certain.isEmpty
                    && graph.uses(of: member).allSatisfy { contains($0.reference.node) }
                    && graph.model.hasTimelessInitialValue(member)
            })
        else { return false }
        let parameters = run.parameters(in: graph.analysis)
        switch root.installation {
        case .subtree(let binding, nil):
            return run.anchor.previousSibling == binding.parent && binding.construction == binding.initialValue
                && binding.initialValue?.arguments.allSatisfy { $0.label == "frame" } == true
                && binding.initialValue?.isOneLineWithoutComments == true
                && !parameters.contains { $0.name == "frame" } && !run.loadsView
        case .code(replacing: nil, _):
            return run.member.part == graph.controller.type.declaration && canPrecedeLoading(run, in: context)
        default: return false
        }
    }

    /// Whether a view that is made on first use can run its one piece of setup then, before it has its frame.
    func runForInitializer(in context: ViewContext) -> ViewRun? {
        let graph = context.graph
        let setups = runs.filter { context.loading.setupMembers.contains($0.member) }
        guard root.isMadeOnFirstUse, case .code(_, background: nil) = root.installation, setups.count == 1,
            let run = setups.first, canPrecedeLoading(run, in: context) || opensInitializer(run, in: context),
            run.statements.flatMap(\.inputs).allSatisfy({
                run.contains($0.declaration) || $0.property.map { context.canGive($0, to: root.base) } == true
            })
        else { return nil }
        let reached = graph.analysis.members(reachedFrom: run.statements.flatMap(\.code.movedMembers))
        let code = run.nodes + reached.map(\.node)
        let uses = members.keys.flatMap(graph.uses(of:)).filter { !contains($0.reference.node) }
        // A delegate that was called now would find the view half made.
        let canCallBack =
            members.values.contains { !$0.delegations.isEmpty }
            && run.nodes.contains { Footprint(of: $0, in: run.member, context: context).provokesView }
        let isEarly =
            run.member.kind != .initializer
            && (uses.contains { !context.loading.isLoaded(at: $0.reference.node, in: $0.user) }
                || runs.contains { !context.loading.isLoaded(at: $0.anchor, in: $0.member) }
                || members.keys.contains { !graph.outside.uses(of: $0).certain.isEmpty })
        let measures = code.flatMap(\.subtree).contains {
            SDK.names(marked: .geometry).contains($0.name ?? "") || $0.name == "autoresizingMask"
        }
        return canCallBack || isEarly || measures ? nil : run
    }

    /// Whether a run loads the view in the controller's initializer, and could as well come before `viewDidLoad`.
    private func opensInitializer(_ run: ViewRun, in context: ViewContext) -> Bool {
        guard let initializer = context.initializer, run.anchor == firstUse(in: context), run.loadsView else {
            return false
        }
        let loading = Footprint(of: context.loading.loadingMethods, context: context)
        let earlier = initializer.statements.drop { $0 != initializer.superCall }.dropFirst().prefix {
            $0 != run.anchor
        }
        return earlier.allSatisfy { run.contains($0) || $0.isControllerSetting(of: run.member, in: context) }
            && run.nodes.allSatisfy { Footprint(of: $0, in: run.member, context: context).isIndependent(of: loading) }
            && isSelfContained(run, in: context)
    }

    /// Whether nothing can tell that a run of `viewDidLoad` comes before the view is the controller's.
    private func canPrecedeLoading(_ run: ViewRun, in context: ViewContext) -> Bool {
        let graph = context.graph
        guard run.member == graph.controller.type.viewDidLoad, run.anchor.parent == run.member.declaration.body,
            (graph.bases + graph.subclasses).allSatisfy({ $0.viewDidLoad == nil })
        else { return false }
        let areArgumentsReady = run.statements.flatMap(\.inputs).allSatisfy {
            run.contains($0.declaration) || ($0.property != nil && !$0.runsCode)
        }
        return areArgumentsReady && isSelfContained(run, in: context)
            && sequence(first: run.anchor, next: \.previousSibling).dropFirst().allSatisfy { earlier in
                run.contains(earlier) || earlier == run.member.superCall
                    || earlier.isControllerSetting(of: run.member, in: context)
            }
    }

    /// In an initializer the view is not the controller's yet, so nothing may reach the controller from there.
    private func isSelfContained(_ run: ViewRun, in context: ViewContext) -> Bool {
        let footprints = run.nodes.map { Footprint(of: $0, in: run.member, context: context) }
        let passed = run.statements.flatMap(\.inputs).filter { $0.property.map(context.isView) == true }.map(
            \.declaration)
        return run.statements.allSatisfy(\.code.delegations.isEmpty)
            && footprints.allSatisfy { !$0.reachesAllViews && $0.provoked.isDisjoint(with: passed) }
            && !(run.nodes + members.keys.map(\.node)).flatMap(\.subtree).contains {
                SDK.names(marked: .inherited).contains($0.name ?? "")
            }
    }

    /// A table or the like whose delegate the controller is, and which it names too often to reach through the view each time.
    func drivenList(in context: ViewContext) -> (member: Member, type: String)? {
        let graph = context.graph
        let lists = graph.controller.type.members.filter { members[$0] != nil && $0.kind == .storedProperty }.compactMap
        { member -> (member: Member, type: String, uses: Int)? in
            let uses = graph.uses(of: member).map(\.reference.node).filter { !contains($0) }
            guard uses.count > 2,
                graph.model.inherits(
                    graph.model.outline(declaredBy: member.node), from: "UIScrollView", at: member.node) == true,
                let type = graph.speller.type(ofProperty: member.node), !type.hasSuffix("!"),
                !(uses + graph.outside.uses(of: member).certain).contains(where: graph.model.mayChange(valueAt:))
            else { return nil }
            return (member, type, uses.count)
        }
        return lists.max { $0.uses < $1.uses }.map { ($0.member, $0.type) }
    }

    /// Moves a helper whole if a run is all that it has and it is called once, so that no empty wrapper is left.
    mutating func takeHelpersWhole(in context: ViewContext) {
        let graph = context.graph
        for (index, run) in runs.enumerated() {
            let (method, uses) = (run.member, graph.uses(of: run.member))
            guard method.kind == .method, method.declaration.parameters.isEmpty,
                method.declaration.annotatedType == nil,
                method.declaration.body?.children.allSatisfy(run.nodes.contains) == true, uses.count == 1,
                let call = uses.first?.reference.node.enclosingCall, call.enclosingStatement == call,
                call.firstToken.startsLine,
                !call.ancestors.contains(where: { $0.kind == .closure }), call.tree === method.node.tree,
                call.enclosingType.map(graph.controller.type.parts.contains) == true,
                call.nextSibling != nil || call.previousSibling != nil
                    || uses.first?.user.declaration.annotatedType == nil,
                context.mayMove(method), graph.outside.uses(of: method).certain.isEmpty, root.local == nil,
                !root.base.mayHaveMember(named: method.name), ViewChooser.canReach(root, from: call, in: context)
            else { continue }
            runs[index].call = call
        }
    }

    /// The static members and nested types that only the moved code uses, and that the controller need not name.
    func constants(exposing types: [String], in context: ViewContext) -> [Member] {
        let graph = context.graph
        let shared = members.keys.filter { member in
            graph.uses(of: member).contains { !contains($0.reference.node) }
                || !graph.outside.uses(of: member).certain.isEmpty
        }
        let exposed = Set(types.flatMap(\.words) + shared.flatMap(\.declaration.exposedNames))
        var found = graph.controller.type.members.filter { member in
            member.isStatic && !exposed.contains(member.name) && !root.base.mayHaveMember(named: member.name)
                && graph.uses(of: member).contains { contains($0.reference.node) } && context.mayMove(member)
                && graph.references(in: member).allSatisfy { !root.base.mayHaveMember(named: $0.name) }
        }
        while let index = found.firstIndex(where: { member in
            graph.uses(of: member).contains { !contains($0.reference.node) && !found.contains($0.user) }
        }) {
            found.remove(at: index)
        }
        return found
    }
}

extension Node {
    /// Whether this statement only checks a condition or sets up the controller's bars, from stored values.
    func isControllerSetting(of member: Member, in context: ViewContext) -> Bool {
        let references = context.references(in: self, of: member).filter(\.usesSelf)
        let target =
            kind == .sequence && firstChild?.isAssignmentTarget == true
            ? firstChild.flatMap(context.reference(starting:)) : nil
        let isSetting = target.map { context.graph.model.isMarked($0.node, .chrome) } ?? false
        return (isSetting || (kind == .call && context.graph.model.onlyReads(self)))
            && subtree.allSatisfy {
                $0.kind != .call || !context.graph.model.callsOut($0)
            }
            && references.allSatisfy {
                !$0.isControllerView && $0.members.allSatisfy { $0.kind == .storedProperty && !$0.isLazy }
            }
    }
}
