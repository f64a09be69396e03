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
        guard runs.count == 1, let run = runs.first, root.base.type == nil,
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
            guard run.member == graph.controller.type.viewDidLoad, run.member.part == graph.controller.type.declaration,
                run.anchor.parent == run.member.declaration.body,
                (graph.bases + graph.subclasses).allSatisfy({ $0.viewDidLoad == nil })
            else { return false }
            let areArgumentsReady = run.statements.flatMap(\.inputs).allSatisfy {
                run.contains($0.declaration) || ($0.property != nil && !$0.runsCode)
            }
            // In an initializer the view is not the controller's yet, so nothing may reach the controller from there.
            let footprints = run.nodes.map { Footprint(of: $0, in: run.member, context: context) }
            let passed = run.statements.flatMap(\.inputs).filter { $0.property.map(context.isView) == true }.map(
                \.declaration)
            let isSelfContained =
                run.statements.allSatisfy(\.code.delegations.isEmpty)
                && footprints.allSatisfy { !$0.reachesAllViews && $0.provoked.isDisjoint(with: passed) }
                && !(run.nodes + members.keys.map(\.node)).flatMap(\.subtree).contains {
                    SDK.names(marked: .inherited).contains($0.name ?? "")
                }
            return areArgumentsReady && isSelfContained
                && sequence(first: run.anchor, next: \.previousSibling).dropFirst().allSatisfy { earlier in
                    run.contains(earlier) || earlier == run.member.superCall
                        || earlier.isControllerSetting(of: run.member, in: context)
                }
        default: return false
        }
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
    fileprivate func isControllerSetting(of member: Member, in context: ViewContext) -> Bool {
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
