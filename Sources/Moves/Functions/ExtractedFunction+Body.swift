import Controllers
import Editing
import Naming
import Semantics
import SourceText
import Syntax

/// Makes the statements a function's body.
extension ExtractedFunction {
    /// Puts the parameters in their uses' places. It gives the `return` that has to follow the statements, if any.
    package func rewrite(into builder: inout EditBuilder, analysis: Analysis) -> String? {
        for parameter in parameters {
            for use in parameter.uses where use.text != parameter.name {
                if use.kind == .boundName {
                    builder.insert(" = " + parameter.name, after: use)
                } else {
                    builder.replace(use, with: parameter.name)
                }
            }
        }
        guard let last = region.statements.last, let first = outputs.first?.local else { return nil }
        if outputs.count == 1, last.children(.patternBinding) == [first.parent], let value = first.parent?.initialValue,
            last.tree.comments(beforeToken: value.tokenIndices.lowerBound).isEmpty
        {
            builder.replace(last.range.lowerBound..<value.range.lowerBound, near: last, with: "return ")
            return nil
        }
        if outputs.count == 1, let assignments = closingAssignments(to: first, in: analysis.model) {
            builder.replace(region.statements[0].range.lowerBound..<last.range.lowerBound, near: last, with: "")
            for (target, value) in assignments {
                builder.replace(target.range.lowerBound..<value.range.lowerBound, near: target, with: "return ")
            }
            return nil
        }
        // A variable that only the caller changes is a constant here.
        for (local, _) in outputs where local.isVariable {
            guard let declaration = local.parent?.parent, declaration.children(.patternBinding).count == 1,
                !analysis.model.uses(ofLocal: local).contains(where: {
                    region.contains($0) && analysis.model.mayChange(valueAt: $0)
                })
            else { continue }
            builder.replace(declaration.introducer.range, near: declaration, with: "let")
        }
        let names = outputs.map(\.local.text).joined(separator: ", ")
        return "return " + (outputs.count > 1 ? "(\(names))" : names)
    }

    /// The assignments to a constant that is declared without a value, if each ends a branch of the one statement after it.
    private func closingAssignments(to local: Node, in model: Model) -> [(target: Node, value: Node)]? {
        let statements = region.statements
        guard statements.count == 2, statements[0].children(.patternBinding) == [local.parent], !local.isVariable,
            local.binding?.value == nil, statements[1].leadingComments.isEmpty, !statements[0].hasInnerComment,
            statements[0].endWithTrailingComments == statements[0].range.upperBound
        else { return nil }
        func isLast(_ node: Node) -> Bool {
            guard node != statements[1], let parent = node.parent else { return true }
            let branches: [NodeKind] = [.ifExpression, .switchExpression, .switchCase]
            return (parent.kind == .codeBlock ? node.nextSibling == nil : branches.contains(parent.kind))
                && isLast(parent)
        }
        let uses = model.uses(ofLocal: local).filter(region.contains)
        let assignments = uses.compactMap { use -> (target: Node, value: Node)? in
            guard let value = use.nextSibling?.nextSibling, use.nextSibling?.text == "=", let statement = use.parent,
                isLast(statement),
                statement.tokenIndices.dropFirst().prefix(2).allSatisfy({ use.tree.comments(beforeToken: $0).isEmpty })
            else { return nil }
            return (use, value)
        }
        return assignments.count == uses.count && !uses.isEmpty ? assignments : nil
    }
}

extension EditBuilder {
    /// Takes statements' text out, with the comment that closes the last one's line, at `indentation`.
    package mutating func take(statements: [Node], at indentation: String, closing: String? = nil) throws(Refusal)
        -> String
    {
        guard let first = statements.first, let last = statements.last else { return "" }
        let range = first.range.lowerBound..<last.endWithTrailingComments
        let own =
            first.firstToken.startsLine
            ? first.indentation : first.indentation + TextStyle(of: first.tree.text).indentation
        let shifts = (first.parent ?? first).reindenting(range, from: own, to: indentation).filter {
            !changes($0.range, near: first)
        }
        return indentation + (try take(range, near: first, adding: shifts))
            + (closing.map { "\n" + indentation + $0 } ?? "")
    }

    /// Puts generated code, with a tab for each level, in the place of statements that were taken.
    package mutating func replace(statements: [Node], with code: String) {
        guard let first = statements.first, let last = statements.last else { return }
        replace(first.range.lowerBound..<last.endWithTrailingComments, at: first, withCode: code)
    }

    /// Puts code, with a tab for each level, in the place of a range that starts with `first`.
    mutating func replace(_ range: Range<Int>, at first: Node, withCode code: String) {
        let text = TextStyle(of: first.tree.text).format(code, at: first.indentation)
        replace(range, near: first, with: String(text.dropFirst(first.indentation.count)))
    }
}
