import Controllers
import SourceText
import Syntax
import Workspace

/// A place that makes the controller and binds it to a local, so that statements can follow before anything else uses it.
package struct BoundCreation: Sendable {
    /// The local's bound name.
    package let local: Node
    /// The declaration, `guard` or `if` that binds it.
    package let statement: Node

    /// Every creation of the controller, or else a refusal that names one which code cannot follow.
    package static func all(in graph: MemberGraph) throws(Refusal) -> [BoundCreation] {
        let name = graph.controller.name
        let creations = graph.analysis.creations(of: graph.controller.type)
        guard !creations.isEmpty,
            ![.public, .open].contains(graph.controller.type.declaration.accessModifier?.firstToken.keyword)
        else {
            throw Refusal("`\(name)` may be made outside the workspace.")
        }
        return try creations.map { creation throws(Refusal) in
            guard case .code(let value) = creation, let bound = BoundCreation(of: value, in: graph) else {
                throw Refusal(
                    "`\(name)` is made \(creation.place(in: graph.snapshot)), where nothing can be set on it.")
            }
            return bound
        }
    }

    package init?(of value: Node, in graph: MemberGraph) {
        guard let local = value.localHolder, let binding = local.parent, let statement = binding.parent,
            binding.nextSibling == nil || binding.nextSibling?.kind == .codeBlock, statement.kind != .whileStatement,
            statement.parent?.kind == .codeBlock, statement.firstToken.startsLine, !local.declaresWeakVariable,
            statement.kind != .ifExpression || statement.body?.firstChild?.firstToken.startsLine == true,
            let type = graph.speller.type(ofLocal: local),
            graph.family.contains(where: { $0.symbol.name == type })
        else { return nil }
        (self.local, self.statement) = (local, statement)
    }

    private var firstInside: Node? { statement.kind == .ifExpression ? statement.body?.firstChild : nil }

    /// That of the statements which follow.
    package var indentation: String { (firstInside ?? statement).indentation }

    /// Adds lines that are laid out already.
    package func insert(_ lines: String, into builder: inout EditBuilder) {
        let text = statement.tree.text
        let opening = firstInside?.parent.map { text.end(ofLine: text.line(at: $0.range.lowerBound)) }
        builder.insert("\n" + lines, at: opening ?? statement.endWithTrailingComments, near: statement)
    }
}
