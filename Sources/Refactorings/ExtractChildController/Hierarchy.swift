import Controllers
import Moves
import Semantics
import Syntax

/// How a controller's code puts its views into one another.
struct Hierarchy {
    /// A view, by what declares it: a property's or a local's binding, or the class for the root view.
    typealias View = Node

    private let graph: MemberGraph
    private let context: ViewContext
    private var parents: [View: [View]] = [:]
    /// The views that hold those of other controllers, with nil for one that is not evident.
    private var containers: [View?] = []

    init(in context: ViewContext) {
        (graph, self.context) = (context.graph, context)
        for member in graph.controller.type.members where member.kind != .type {
            containers += containersOfChildren(in: member)
            for node in member.node.subtree {
                if node.addsSubviews, let parent = node.base?.base.flatMap(view) {
                    add(node.arguments.prefix(node.calleeName?.hasSuffix("s") == true ? .max : 1), to: parent)
                } else if node.kind == .argument, node.label == "arrangedSubviews",
                    let stack = node.parent?.initializedBinding?.node, stack.kind == .patternBinding
                {
                    add([node], to: stack)
                } else if node.kind == .returnStatement, member.kind == .storedProperty,
                    let local = node.firstChild.flatMap(context.local)?.parent
                {
                    // The local that a property's closure returns is that property's view.
                    parents[local, default: []].append(member.node)
                }
            }
        }
    }

    /// The properties whose views lie in a property's, at any depth.
    func views(inside root: Member) -> Set<Member> {
        Set(graph.controller.type.members.filter { $0 == root || isAlways($0.node, inside: root.node) })
    }

    /// Whether a view surely ends up in the controller's own, as a child's view has to.
    func isOnScreen(_ expression: Node) -> Bool {
        guard let view = view(expression) else { return false }
        let roots = graph.controller.type.members.filter(\.isOutlet).map(\.node) + [graph.controller.type.declaration]
        return roots.contains { $0 == view || isAlways(view, inside: $0) }
    }

    /// UIKit demands that a child's view lies in its own parent's, with no other controller's between them.
    func mayHoldChild(_ root: Member) -> Bool {
        containers.contains { $0.map { $0 == root.node || mayBe($0, inside: root.node) } ?? true }
    }

    private func mayBe(_ view: View, inside outer: View, depth: Int = 0) -> Bool {
        depth < 8 && (parents[view] ?? []).contains { $0 == outer || mayBe($0, inside: outer, depth: depth + 1) }
    }

    private func containersOfChildren(in member: Member) -> [View?] {
        let calls = member.node.subtree.filter { $0.kind == .call }
        let additions = calls.filter { call in
            call.addsSubviews
                && call.arguments.compactMap(\.firstChild).contains { value in
                    let source = context.local(value.unwrapped)?.parent?.initialValue ?? value
                    return source.subtree.contains { $0.kind == .memberAccess && $0.name == "view" }
                }
        }
        // A helper of the app can embed one, given the controller and where to put it.
        let helped = calls.filter { call in
            call.arguments.count > 1
                && call.arguments.compactMap(\.firstChild).contains {
                    graph.analysis.inferType(of: $0)?.name.hasSuffix("Controller") == true
                        || graph.isScreen(graph.model.outline(of: $0), at: $0)
                }
        }
        let isUnplaced = additions.isEmpty && calls.contains { $0.calleeName?.hasPrefix("addChild") == true }
        return additions.map { $0.base?.base.flatMap(view) } + (isUnplaced ? [nil] : [])
            + helped.flatMap(\.arguments).compactMap(\.firstChild).compactMap(view)
    }

    private func isAlways(_ view: View, inside outer: View, depth: Int = 0) -> Bool {
        guard depth < 8, let known = parents[view], !known.isEmpty else { return false }
        return known.allSatisfy { $0 == outer || isAlways($0, inside: outer, depth: depth + 1) }
    }

    private mutating func add(_ arguments: some Sequence<Node>, to parent: View) {
        for value in arguments.compactMap(\.firstChild) {
            let elements = value.kind == .arrayLiteral ? Array(value.children) : [value]
            for child in elements.compactMap(view) { parents[child, default: []].append(parent) }
        }
    }

    private func view(_ expression: Node) -> View? {
        let node = expression.unwrapped
        if let local = context.local(node) { return local.parent }
        guard let reference = context.reference(starting: node), reference.node == node else { return nil }
        return reference.isControllerView ? graph.controller.type.declaration : reference.members.first?.node
    }
}
