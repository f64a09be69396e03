import Controllers
import Syntax

/// Changes what the controller conforms to.
extension Rewriter {
    /// Adds an extension in which the controller adopts the generated protocol, if there is one.
    mutating func adoptGeneratedProtocol() {
        guard let name = generatedProtocolName else { return }
        let home = graph.controller.type.declaration
        let outermost = ([home] + home.ancestors).last { $0.kind.isDeclaration } ?? home
        let lines = availability + ["extension \(graph.controller.type.symbol.name): \(name) {}"]
        let text = style.format(lines.joined(separator: "\n"), at: outermost.indentation)
        builder.insert("\n\n" + text, at: outermost.endWithTrailingComments, near: home)
    }

    /// Drops a conformance of a declaration that stays, or puts the generated protocol in its place.
    mutating func exchange(_ conformance: Node, in part: Node, departure: Departure) {
        if part.kind == .extensionDeclaration, part.inheritedTypes.count == 1,
            let heading = departure.outdatedHeading(above: part)
        {
            if let name = generatedProtocolName {
                builder.replace(
                    heading.range, near: part,
                    with: heading.text.prefix { $0 != ":" } + (heading.text.contains("- ") ? ": - " : ": ") + name)
            } else {
                builder.replace(Departure.lines(around: heading.range, in: part.tree.text), near: part, with: "")
            }
        }
        if let name = generatedProtocolName { return builder.replace(conformance, with: name) }
        let tree = conformance.tree
        if conformance.nextSibling != nil {
            let comma = tree.tokens[conformance.tokenIndices.upperBound].range.upperBound
            let end = tree.text.bytes[comma...].firstIndex { !$0.isBlank && !$0.isNewline } ?? comma
            return builder.replace(conformance.range.lowerBound..<end, near: part, with: "")
        }
        let separator = conformance.tokenIndices.lowerBound - 1
        if tree.comments(beforeToken: separator).isEmpty, tree.comments(beforeToken: separator + 1).isEmpty {
            builder.replace(
                tree.tokens[separator - 1].range.upperBound..<conformance.range.upperBound, near: part, with: "")
        } else {
            builder.replace(tree.tokens[separator].range, near: part, with: "")
            builder.replace(conformance, with: "")
        }
    }
}
