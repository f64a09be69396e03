import Controllers
import Editing
import Semantics
import SourceText
import Syntax

/// Carries statements with their comments, and adds members to classes that exist.
extension Rewriter {
    /// Takes statements of one block out of their file. They need not follow one another.
    package mutating func carry(statements: [Node], in departure: Departure, at indentation: String) throws(Refusal)
        -> String
    {
        try builder.carry(
            statements: statements, in: departure, at: indentation, within: graph.controller.type.declaration)
    }

    /// Adds a member, with a tab for each level, above another and its comments.
    package mutating func insert(member: String, before next: Node) {
        var start = next.range.lowerBound
        for comment in next.leadingComments.reversed().prefix(while: { !$0.text.contains("MARK") }) {
            guard next.tree.text.line(at: start) - next.tree.text.line(at: comment.range.upperBound) <= 1 else { break }
            start = comment.range.lowerBound
        }
        let text = style.format(member, at: next.indentation).dropFirst(next.indentation.count)
        builder.insert(text + "\n\n" + next.indentation, at: start, near: next)
    }

    /// Adds members to a class that the controller holds already. `opening` members follow the stored properties.
    package mutating func finish(
        adding carried: [(member: Member, text: String)], opening: [String], methods: [String], companions: [String],
        to type: NominalType, heldBy holder: Member
    ) throws(Refusal) -> WorkspaceEdit {
        guard let block = type.declaration.child(.memberBlock) else { return try builder.finish() }
        let aliases = moved.typeAliases.filter { type.members(named: $0.name).isEmpty }.map {
            style.format("typealias \($0.name) = \($0.target)", at: style.indentation)
        }
        let isData = { (member: Member) in member.kind == .storedProperty || member.kind == .type }
        let data = aliases + [Self.joined(carried.filter { isData($0.member) }.map(\.text))] + opening
        let lastProperty = type.declaration.members.last {
            $0.kind == .storedProperty && $0.declaration.parent == block
        }
        let sections = data.filter { !$0.isEmpty }.joined(separator: "\n\n")
        if let last = lastProperty?.declaration, !sections.isEmpty {
            builder.insert("\n\n" + sections, at: last.endWithTrailingComments, near: block)
        } else if !sections.isEmpty {
            builder.insert("\n" + sections + "\n", at: block.firstToken.range.upperBound, near: block)
        }
        let others = methods + carried.filter { !isData($0.member) }.map(\.text)
        if block.lastChild == nil {
            builder.insert(
                "\n" + others.joined(separator: "\n\n") + "\n", at: block.firstToken.range.upperBound, near: block)
        }
        let below = plan.exposure.copiedDeclarations(in: style, for: block.tree) + companions
        builder.insert(below.map { "\n\n" + $0 }.joined(), at: type.declaration.endWithTrailingComments, near: block)
        return try finish(
            adding: others, to: type, heldBy: holder, usedAt: [], alsoImportingFor: sections + below.joined())
    }
}
