import Controllers
import Editing
import Semantics
import Syntax

/// Changes what the controller conforms to.
extension Rewriter {
    /// Adds an extension in which the controller adopts the generated protocol, if there is one.
    package mutating func adoptGeneratedProtocol() {
        guard let name = generatedProtocolName else { return }
        let home = graph.controller.type.declaration
        let outermost = ([home] + home.ancestors).last { $0.kind.isDeclaration } ?? home
        let lines = availability + ["extension \(graph.controller.type.symbol.name): \(name) {}"]
        let conditions =
            plan.request.context?.compilationConditions.filter { !outermost.compilationConditions.contains($0) }
            ?? []
        let text = style.format(
            lines.joined(separator: "\n").wrapped(in: conditions, indentation: ""), at: outermost.indentation)
        builder.insert("\n\n" + text, at: outermost.endWithTrailingComments, near: home)
    }

    /// The entries that go without a successor. The generated protocol takes the place of the first, if it can.
    ///
    /// A member that stands beside the conformance takes the protocol's isolation, which Swift 5 mode enforces, unlike
    /// UIKit's. So the protocol gets an extension of its own if other code, or a closure, uses such a member.
    func droppedEntries(of conformances: [Node]) -> [Node] {
        guard generatedProtocolName != nil, let part = conformances.first?.parent?.parent else { return conformances }
        let witnesses = move.ties.flatMap(\.members).filter { $0.part == part && !move.moves($0) && !$0.isOverride }
        let isUsedAnywhere = witnesses.contains { witness in
            let outside = graph.outside.uses(of: witness)
            return !outside.certain.isEmpty || outside.doubtful != nil
                || graph.uses(of: witness).contains {
                    !move.moves($0.user) && graph.model.isInEscapingClosure($0.reference.node)
                }
        }
        return isUsedAnywhere ? conformances : Array(conformances.dropFirst())
    }

    /// Drops conformances from the declarations that stay, and adopts the generated protocol.
    package mutating func exchange(_ conformances: [Node], departure: Departure) {
        let dropped = droppedEntries(of: conformances)
        let replaced = conformances.first { !dropped.contains($0) }
        if let replaced, let name = generatedProtocolName {
            builder.replace(replaced, with: name)
        } else {
            adoptGeneratedProtocol()
        }
        for part in conformances.compactMap(\.parent?.parent).uniqued() where !departure.isGone(part) {
            if part.kind == .extensionDeclaration, part.inheritedTypes.allSatisfy(conformances.contains),
                let heading = departure.outdatedHeading(above: part)
            {
                update(heading, above: part, to: replaced.map(part.contains) == true ? generatedProtocolName : nil)
            }
            for entry in part.inheritedTypes where dropped.contains(entry) {
                drop(
                    entry, isBeforeKeptEntry: !sequence(first: entry, next: \.nextSibling).allSatisfy(dropped.contains))
            }
        }
    }

    private mutating func update(_ heading: Comment, above part: Node, to title: String?) {
        guard let title else {
            return builder.replace(Departure.lines(around: heading.range, in: part.tree.text), near: part, with: "")
        }
        let marker = heading.text.prefix { $0 != ":" } + (heading.text.contains("- ") ? ": - " : ": ")
        builder.replace(heading.range, near: part, with: marker + title)
    }

    /// An entry goes with the comma after it or, at the end of its clause, with the comma or colon before it.
    private mutating func drop(_ entry: Node, isBeforeKeptEntry: Bool) {
        let tree = entry.tree
        if isBeforeKeptEntry {
            let comma = tree.tokens[entry.tokenIndices.upperBound].range.upperBound
            let end = tree.text.bytes[comma...].firstIndex { !$0.isBlank && !$0.isNewline } ?? comma
            return builder.replace(entry.range.lowerBound..<end, near: entry, with: "")
        }
        let separator = entry.tokenIndices.lowerBound - 1
        if tree.comments(beforeToken: separator).isEmpty, tree.comments(beforeToken: separator + 1).isEmpty {
            builder.replace(tree.tokens[separator - 1].range.upperBound..<entry.range.upperBound, near: entry, with: "")
        } else {
            builder.replace(tree.tokens[separator].range, near: entry, with: "")
            builder.replace(entry, with: "")
        }
    }
}
