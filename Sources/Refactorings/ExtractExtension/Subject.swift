import Controllers
import Moves
import Semantics
import Syntax

/// The one object that statements work on.
struct Subject: Sendable {
    /// The statements without a first that makes the object, and a last that returns it.
    let statements: [Node]
    let name: String
    /// The assignments' targets and the calls that start with the object.
    let operations: [Node]
    /// The object in the first operation, with any `self`.
    let node: Node

    /// It fails if the statements work on nothing from outside, or on several things.
    init?(of selected: [Node], in analysis: Analysis) {
        var statements = selected[...]
        if let made = selected.first?.child(.patternBinding)?.name,
            Self.objects(in: selected, analysis: analysis)?.isEmpty == true
        {
            statements = statements.dropFirst()
            if statements.last?.kind == .returnStatement, statements.last?.firstChild?.text == made {
                statements = statements.dropLast()
            }
        }
        self.statements = Array(statements)
        guard let found = Self.objects(in: self.statements, analysis: analysis), let first = found.first,
            let name = first.object.name,
            statements.count > 1 || found.count > 1,
            found.allSatisfy({
                $0.object.name == name
                    && analysis.model.local(readBy: $0.object) == analysis.model.local(readBy: first.object)
            })
        else { return nil }
        self.name = name
        node = first.object
        operations = found.map(\.operation)
    }

    /// The operations on objects that the statements do not declare, or nil if one has no object.
    private static func objects(in statements: [Node], analysis: Analysis) -> [(object: Node, operation: Node)]? {
        let region = Region(statements, in: analysis.model)
        var found: [(object: Node, operation: Node)] = []
        for operation in statements.flatMap(operations(in:)) {
            let root = operation.chainRoot
            if region.declares(root) || root.kind == .wildcard || analysis.model.isOfStandardLibrary(root) {
                continue
            }
            let object = root.kind == .selfExpression ? root.withPostfixMarks.suffix : root
            guard let object, [.identifier, .memberAccess].contains(object.kind), object.name?.isSpelledAsType == false
            else { return nil }
            // A local that is only assigned is a result.
            if object.isAssignmentTarget, analysis.model.local(readBy: object) != nil { continue }
            guard object.withPostfixMarks.suffix?.kind == .memberAccess else { return nil }
            found.append((object, operation))
        }
        return found
    }

    private static func operations(in statement: Node) -> [Node] {
        switch statement.kind {
        case .sequence:
            return statement.firstChild.flatMap {
                $0.isAssignmentTarget ? [$0.kind == .effectExpression ? $0.unwrapped : $0] : nil
            } ?? []
        case .effectExpression: return statement.firstChild.map(operations(in:)) ?? []
        case .call:
            // Each constraint is work on the view whose anchor starts it.
            guard statement.base?.text == "NSLayoutConstraint.activate", let list = statement.lastChild?.firstChild,
                list.kind == .arrayLiteral
            else { return [statement] }
            return Array(list.children)
        case .codeBlock: return statement.items.flatMap(operations(in:))
        case .conditionalBlock: return statement.children.flatMap(\.items).flatMap(operations(in:))
        case .ifExpression, .guardStatement, .switchExpression, .switchCase, .forStatement, .whileStatement,
            .doStatement, .catchClause:
            return statement.children.filter {
                [.codeBlock, .ifExpression, .switchCase, .catchClause].contains($0.kind)
            }.flatMap(operations(in:))
        default: return []
        }
    }

    /// Whether an outside value is this object.
    func isRoot(of value: OutsideValue, analysis: Analysis) -> Bool {
        value.root.name == name && analysis.model.local(readBy: value.root) == analysis.model.local(readBy: node)
    }
}
