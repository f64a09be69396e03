import Naming
import Semantics
import Syntax
import Workspace
import XcodeFiles

/// Knows where a controller's view is loaded for certain. Elsewhere, reading `view` runs `viewDidLoad`.
package final class ViewLoading {
    private let graph: MemberGraph

    private var onEntry: [Member: Bool] = [:]
    private var byStatement: [Node: Bool] = [:]

    /// The methods that UIKit calls to load the view.
    package private(set) lazy var loadingMethods = (graph.family + graph.bases).flatMap(\.members).filter {
        $0.phase == .loading || $0.phase == .settingUp
    }

    /// What makes the screen, and the helpers that run only for that.
    package private(set) lazy var setupMembers: Set<Member> = {
        let members = graph.controller.type.members
        var found = Set(loadingMethods + members.filter { $0.kind == .initializer || isHookOfBase($0) })
        var pending = Array(found)
        let own = Set(members)
        while let user = pending.popLast() {
            for helper in graph.references(in: user).flatMap(\.members)
            where own.contains(helper) && !found.contains(helper)
                && graph.uses(of: helper).allSatisfy({ found.contains($0.user) })
            {
                found.insert(helper)
                pending.append(helper)
            }
        }
        return found
    }()

    package init(in graph: MemberGraph) { self.graph = graph }

    package func isLoaded(at node: Node, in member: Member) -> Bool {
        isLoaded(onEntering: member) || followsLoading(node, in: member)
    }

    /// Searches back from a member for a way in that can come before the view is loaded.
    package func isLoaded(onEntering member: Member) -> Bool {
        if let known = onEntry[member] { return known }
        var (pending, seen) = ([member], Set([member]))
        while let next = pending.popLast() {
            if onEntry[next] == true || next.phase?.hasView == true {
                continue
            }
            guard onEntry[next] == nil, let entries = entries(into: next) else {
                onEntry[member] = false
                return false
            }
            pending += entries.filter { !followsLoading($0.reference.node, in: $0.user) }.map(\.user).filter {
                seen.insert($0).inserted
            }
        }
        for reached in seen { onEntry[reached] = true }
        return true
    }

    /// Whether code that passes a node before the view is loaded goes on to an outlet, and stops there.
    package func stopsIfUnloaded(after node: Node, in member: Member) -> Bool {
        let references = graph.references(in: member)
        let path = ([node] + node.ancestors).prefix { $0.kind != .closure }.filter { $0.parent?.kind == .codeBlock }
        for statement in path.flatMap({ sequence(first: $0, next: \.nextSibling).dropFirst($0 == path.first ? 0 : 1) })
        {
            let own = references.filter { statement.contains($0.node) }
            let mayLoad =
                (own + graph.members(runBy: own.flatMap(\.members)).map(\.declaration).flatMap(self.references(in:)))
                .contains {
                    $0.isControllerView || ["loadViewIfNeeded", "self", "super"].contains($0.name)
                }
            if mayLoad || Region.exit(from: [statement], allowsReturn: false, in: graph.model) != nil {
                return false
            }
            if loads(statement, in: member) { return true }
        }
        return false
    }

    private func followsLoading(_ node: Node, in member: Member) -> Bool {
        ([node] + node.ancestors).lazy.filter { $0.parent?.kind == .codeBlock }
            .flatMap { sequence(first: $0, next: \.previousSibling).dropFirst() }.contains {
                self.loads($0, in: member)
            }
    }

    /// Whether the view is loaded after a statement, whatever it was before.
    package func loads(_ statement: Node, in member: Member) -> Bool {
        if let known = byStatement[statement] { return known }
        byStatement[statement] = false
        let answer =
            statement.text == "super.loadView()"
            || references(in: statement).contains { reference in
                guard Region([statement], in: graph.model).isAlwaysEvaluated(reference.node) else {
                    return false
                }
                if reference.isControllerView || reference.name == "loadViewIfNeeded" { return true }
                if case .superclass = reference.target, let call = reference.node.suffix?.enclosingCall,
                    let type = graph.analysis.type(around: call)
                {
                    let inherited = graph.analysis.inheritedMembers(named: call.calleeName ?? "", of: type)
                    return inherited.first { $0.accepts(call.arguments) }.map(loads(bodyOf:)) ?? false
                }
                if reference.name == "isViewLoaded" {
                    return statement.kind == .guardStatement && reference.node.parent == statement
                }
                guard reference.members.count == 1, let used = reference.members.first else { return false }
                if used.isOutlet {
                    return graph.analysis.forcesValue(reference.node) && used.node.initialValue == nil
                }
                return used.kind == .method && reference.node.enclosingCall != nil && graph.controller.type.owns(used)
                    && graph.subclasses.isEmpty
                    && loads(bodyOf: used)
            }
        byStatement[statement] = answer
        return answer
    }

    private func references(in code: Node) -> [Reference] {
        graph.analysis.type(around: code).map { graph.analysis.references(in: code, of: $0) } ?? []
    }

    private func loads(bodyOf method: Member) -> Bool {
        let statements = method.declaration.body?.children.prefix {
            !$0.subtree.contains { $0.kind == .returnStatement }
        }
        return statements?.contains { loads($0, in: method) } ?? false
    }

    /// The places from which a member can come to run, if they are all known.
    private func entries(into member: Member) -> [MemberGraph.Use]? {
        if member.isAction {
            let outside = graph.outside.uses(of: member)
            return outside.certain.isEmpty && outside.doubtful == nil ? graph.uses(of: member) : nil
        }
        // Whoever makes the controller may set such a property first.
        guard member.kind == .method || member.isProperty, !member.isOverride,
            !member.hasObservers || member.declaration.isFilePrivate,
            !member.isOutlet,
            graph.outside.uses(of: member).certain.isEmpty, graph.isFreeOfOutsideTies(member)
        else { return nil }
        guard graph.mayBeWitness(member) else {
            return graph.uses(of: member).isEmpty ? nil : graph.uses(of: member)
        }
        // A view calls its delegate only once it has been given one.
        guard let sender = member.declaration.parameters.first?.annotatedType.flatMap(graph.model.demands(of:))?.first,
            SDK.classLineage(of: sender).dropFirst().contains("UIView"), graph.bases.isEmpty
        else { return nil }
        let handovers = graph.allUses.filter {
            $0.reference.name == "self" && $0.reference.selector == nil
                && graph.model.call(targeting: $0.reference.node) == nil
                && ($0.reference.node.assignedTarget != nil || $0.reference.node.slotName?.isDelegateSlot == true)
        }
        let isConnected = graph.interfaceOwners.contains { document, owner in
            document.connections(to: owner.id).contains { $0.name.isDelegateSlot }
        }
        return handovers.isEmpty && !isConnected ? nil : graph.uses(of: member) + handovers
    }

    private func isHookOfBase(_ member: Member) -> Bool {
        member.isOverride && !graph.controller.frameworkClass.hasMember(named: member.name)
    }
}
