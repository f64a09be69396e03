import Controllers
import Syntax

/// A view that the controller makes and adds once, with the views of its other properties that lie inside it.
struct Region: Sendable {
    let root: Member
    /// The root too.
    let views: Set<Member>
    /// The statement that adds it, and the method that holds that.
    let embedding: Node
    let host: Member
    /// The root's name in that statement.
    let mention: Node
}

/// How a controller's code puts its views into one another.
struct Hierarchy {
    /// A view, by what declares it: a property's or a local's binding, or the class for the root view.
    typealias View = Node

    private let graph: MemberGraph
    private let context: ViewContext
    private var parents: [View: [View]] = [:]

    init(in context: ViewContext) {
        (graph, self.context) = (context.graph, context)
        for member in graph.controller.type.members where member.kind != .type {
            for node in member.node.subtree {
                if node.addsSubviews, let parent = node.base?.base.flatMap(view) {
                    add(node.arguments.prefix(node.calleeName?.hasSuffix("s") == true ? .max : 1), to: parent)
                } else if node.kind == .argument, node.label == "arrangedSubviews",
                    let stack = node.parent?.parent?.parent, stack.kind == .patternBinding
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
