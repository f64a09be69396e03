import Controllers
import Syntax
import Workspace

/// Knows where a controller's view is loaded for certain. Elsewhere, reading `view` runs `viewDidLoad`.
final class ViewLoading {
    private static let callbacks: Set = [
        "viewDidLoad", "viewWillAppear", "viewIsAppearing", "viewDidAppear", "viewWillDisappear", "viewDidDisappear",
        "viewWillLayoutSubviews", "viewDidLayoutSubviews", "updateViewConstraints", "viewSafeAreaInsetsDidChange",
    ]

    private let graph: MemberGraph
    private let mobility: Mobility
    private var onEntry: [Member: Bool] = [:]
    private var byStatement: [Node: Bool] = [:]

    /// The methods that UIKit calls to load the view.
    private(set) lazy var loadingMethods = (graph.family + graph.bases).flatMap(\.members).filter {
        ["viewDidLoad", "loadView"].contains($0.name)
    }

    /// What makes the screen, and the helpers that run only for that.
    private(set) lazy var setupMembers: Set<Member> = {
        let members = graph.controller.type.members
        var found = Set(loadingMethods + members.filter { $0.kind == .initializer || isHookOfBase($0) })
        while let helper = members.first(where: { member in
            !found.contains(member) && !graph.uses(of: member).isEmpty
                && graph.uses(of: member).allSatisfy { found.contains($0.user) }
        }) {
            found.insert(helper)
        }
        return found
    }()

    init(in graph: MemberGraph, mobility: Mobility) {
        self.graph = graph
        self.mobility = mobility
    }

    func isLoaded(at node: Node, in member: Member) -> Bool {
        let earlier = ([node] + node.ancestors).lazy.filter { $0.parent?.kind == .codeBlock }.flatMap {
            sequence(first: $0, next: \.previousSibling).dropFirst()
        }
        return isLoaded(onEntering: member) || earlier.contains { loads($0, in: member) }
    }

    func isLoaded(onEntering member: Member) -> Bool {
        if let known = onEntry[member] { return known }
        // Recursion proves nothing.
        onEntry[member] = false
        let answer =
            (member.isOverride && Self.callbacks.contains(member.name)) || member.declaration.hasAttribute("IBAction")
            || (hasOnlyKnownUses(member)
                && graph.uses(of: member).allSatisfy { isLoaded(at: $0.reference.node, in: $0.user) })
        onEntry[member] = answer
        return answer
    }

    /// Whether the view is loaded after a statement, whatever it was before.
    func loads(_ statement: Node, in member: Member) -> Bool {
        if let known = byStatement[statement] { return known }
        byStatement[statement] = false
        let answer =
            statement.text == "super.loadView()"
            || references(in: member).contains { reference in
                guard statement.contains(reference.node), reference.node.isAlwaysEvaluated(in: statement) else {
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
                if used.declaration.hasAttribute("IBOutlet") {
                    return reference.node.forcesValue && used.node.initialValue == nil
                }
                return used.kind == .method && reference.node.enclosingCall != nil && graph.controller.type.owns(used)
                    && graph.subclasses.isEmpty
                    && loads(bodyOf: used)
            }
        byStatement[statement] = answer
        return answer
    }

    private func references(in member: Member) -> [Reference] {
        graph.analysis.type(around: member.declaration).map { graph.analysis.references(in: member, of: $0) } ?? []
    }

    private func loads(bodyOf method: Member) -> Bool {
        let statements = method.declaration.body?.children.prefix {
            !$0.subtree.contains { $0.kind == .returnStatement }
        }
        return statements?.contains { loads($0, in: method) } ?? false
    }

    private func hasOnlyKnownUses(_ member: Member) -> Bool {
        guard member.kind == .method || member.isProperty, !member.isOverride, !graph.uses(of: member).isEmpty,
            !member.declaration.hasAttribute("IBOutlet"), !mobility.mayBeWitness(member)
        else { return false }
        return graph.outside.uses(of: member).certain.isEmpty && mobility.isFreeOfOutsideTies(member)
    }

    private func isHookOfBase(_ member: Member) -> Bool {
        member.isOverride && !graph.controller.frameworkClass.hasMember(named: member.name)
    }
}
