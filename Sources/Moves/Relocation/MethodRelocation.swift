import Controllers
import Editing
import Semantics
import SourceText
import Syntax
import Workspace

/// Moves methods that use no instance state, and makes their callers follow.
package struct MethodRelocation: Sendable {
    package let destination: String
    let relocation: Relocation
    /// The chosen method, then the helpers that go with it.
    let methods: [MovedMethod]
    /// The type whose body takes the chosen method, if it gets no extension.
    private let container: Node?
    private let idleBindings: [Node]

    package var otherSources: [Node] { relocation.sources + methods.flatMap(\.calls.uses) }

    package init(_ methods: [MovedMethod], by relocation: Relocation, into container: Node? = nil, destination: String)
        throws(Refusal)
    {
        self.relocation = relocation
        self.methods = methods
        self.container = container
        self.destination = destination
        for moved in methods where moved.isIsolated && !relocation.graph.isolation.isEmpty {
            try moved.calls.checkThatCallersAreIsolated(in: relocation.graph)
        }
        try MethodCalls.checkThatClosuresKeepTheirHold(
            after: methods.filter(\.state.isEmpty).map(\.calls), in: relocation.graph)
        idleBindings = try MethodCalls.idleBindings(after: methods.map(\.calls), in: relocation.graph)
    }

    package func newName(in graph: MemberGraph) -> String? { methods.first?.name }

    package func edit() throws(Refusal) -> WorkspaceEdit {
        var builder = relocation.begin()
        let (graph, step) = (relocation.graph, relocation.style.indentation)
        func indentation(of moved: MovedMethod) -> String {
            moved.receiver == nil ? "" : (container?.indentation ?? "") + step
        }
        for moved in methods {
            try moved.rewriteDeclaration(into: &builder, graph: graph, indentation: indentation(of: moved))
        }
        // A call in another's argument ends first.
        let uses = methods.flatMap { moved in moved.calls.uses.map { (moved: moved, use: $0) } }
        for (moved, use) in uses.sorted(by: {
            ($0.use.suffix ?? $0.use).range.upperBound < ($1.use.suffix ?? $1.use).range.upperBound
        }) {
            try moved.rewrite(use: use, into: &builder)
        }
        for binding in idleBindings {
            builder.replace(binding, with: "\(binding.initialValue?.text ?? binding.name ?? "self") != nil")
        }

        var departure = relocation.departure()
        departure.dropHeading(aboveAll: methods.map(\.method.declaration))
        var declarations: [String] = []
        var carried: Set<Node> = []
        for moved in methods {
            guard let cargo = departure.cargo(holding: moved.method.declaration), carried.insert(cargo.node).inserted
            else { continue }
            let text = moved.aligningParameters(
                in: try builder.carry(cargo, at: indentation(of: moved), within: container ?? cargo.node.tree.root))
            declarations.append(
                container == nil ? moved.receiver.map { "extension \($0.type.name) {\n\(text)\n}" } ?? text : text)
        }
        return try relocation.finish(
            builder, declarations: declarations, in: container, departure: departure)
    }
}

extension MemberGraph {
    /// The methods that a method calls, directly or through others. It is refused if any uses instance state.
    package func helpers(ofStateless method: Member) throws(Refusal) -> [Member] {
        let use = analysis.stateUse(of: method, in: controller.type)
        guard let state = use.firstUse else { return use.callees }
        let isDirect = references(in: method).contains { $0.name == state }
        let way = isDirect ? "" : ", through `\(use.callees.first?.fullName ?? "")` or others"
        throw Refusal("`\(method.fullName)` uses `\(state)` of the controller\(way). Pass it as a parameter first.")
    }
}

extension Node {
    package var isAwaited: Bool { chainEnd.parent?.firstToken.keyword == .await }
}
