import SourceText
import Syntax

extension EditBuilder {
    /// Takes a declaration's text out of its file, with its comments, at `indentation`.
    ///
    /// It gains the `#if`s and the availability of its old place that `home` lacks.
    package mutating func carry(_ cargo: Departure.Cargo, at indentation: String, within home: Node) throws(Refusal)
        -> String
    {
        let node = cargo.node
        let text = node.tree.text
        // Directives and comments can be indented otherwise than their declarations.
        let own =
            node.kind == .conditionalBlock
            ? (node.enclosingType?.indentation ?? "") + TextStyle(of: text).indentation : node.indentation
        let ownStart = text.indentation(at: cargo.range.lowerBound)
        let first = ownStart.hasPrefix(own) ? indentation + ownStart.dropFirst(own.count) : ownStart
        let declarations = node.kind == .conditionalBlock ? node.children.flatMap(\.items) : [node]
        for declaration in declarations where node.enclosingType != home && !declaration.hasAttribute("available") {
            for attribute in node.enclosingType?.attributes ?? []
            where attribute.name == "available" && !home.attributes.contains(where: { $0.text == attribute.text }) {
                insertFirst(attribute.text + "\n" + indentation, before: declaration)
            }
        }
        let shifts = node.reindenting(cargo.range, from: own, to: indentation).filter { !changes($0.range, near: node) }
        let code = first + (try take(cargo.range, near: node, adding: shifts))
        let lines =
            cargo.before.map { indentation + $0.text + ($0.isHeading ? "\n" : "") } + [code]
            + cargo.after.map { indentation + $0.text }
        let inherited = home.compilationConditions
        return lines.joined(separator: "\n").wrapped(
            in: node.compilationConditions.filter { !inherited.contains($0) }, indentation: indentation)
    }

    /// Takes statements of one block out of their file, and keeps a blank line between those that had one.
    package mutating func carry(statements: [Node], in departure: Departure, at indentation: String, within home: Node)
        throws(Refusal) -> String
    {
        var result = ""
        var previous: Int?
        for cargo in statements.compactMap(departure.cargo(holding:)) {
            let text = cargo.node.tree.text
            if let previous {
                let between = (previous..<text.line(at: cargo.range.lowerBound)).dropFirst()
                result += between.contains(where: text.isBlank(line:)) ? "\n\n" : "\n"
            }
            result += try carry(cargo, at: indentation, within: home)
            previous = text.line(at: cargo.range.upperBound)
        }
        return result
    }
}
