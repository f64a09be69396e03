import Controllers
import Editing
import Semantics
import SourceText
import Syntax

/// Statements in which every path ends in one action, so that they can return what to do and leave it to the caller.
struct Decision: Sendable {
    enum Kind: Sendable {
        /// Each action assigns to this target.
        case value(target: Node)
        /// Each action is one of two statements.
        case choice(yes: Node, no: Node)
    }

    let kind: Kind
    let actions: [Node]

    /// What the caller goes on evaluating.
    var stayingParts: [Node] { if case .value = kind { actions.compactMap(\.firstChild) } else { actions } }

    init?(actions: [Node], in region: Region) {
        let mayReturn = region.statements.last?.endsItsFunction == true
        guard let first = actions.first, let last = actions.last, Self.alwaysActs(region.statements, actions: actions),
            actions.allSatisfy({ Self.endsRun($0, in: region) && [.sequence, .call].contains($0.kind) }),
            region.exits.allSatisfy({ mayReturn && $0.isBareReturn && $0.previousSibling.map(actions.contains) == true }
            ),
            !region.nodes.contains(where: { $0.kind == .jumpStatement })
        else { return nil }
        self.actions = actions
        if let target = first.firstChild,
            actions.allSatisfy({
                $0.kind == .sequence && $0.firstChild?.text == target.text && $0.firstChild?.nextSibling?.text == "="
            })
        {
            kind = .value(target: target)
        } else if let other = actions.first(where: { $0.text != last.text }), Set(actions.map(\.text)).count == 2 {
            let isLastAYes = ["allow", "true"].contains { last.text.contains($0) && !other.text.contains($0) }
            kind = isLastAYes ? .choice(yes: last, no: other) : .choice(yes: other, no: last)
        } else {
            return nil
        }
        let usesOwnLocal = stayingParts.flatMap(\.subtree).contains { $0.isVariableUse && region.declares($0) }
        guard !usesOwnLocal, stayingParts.allSatisfy(\.isOneLineWithoutComments),
            actions.allSatisfy({ $0.availability == region.statements[0].availability })
        else { return nil }
    }

    /// Whether the caller would read as before, with the one test under a new name. A callback's answer is worth that.
    func isOnlyACondition(in region: Region, analysis: Analysis) -> Bool {
        guard case .choice(let yes, _) = kind,
            analysis.model.local(readBy: yes.chainRoot) == nil || yes.base?.base != nil
        else { return false }
        let tests = region.nodes.count { node in
            [.ifExpression, .guardStatement, .switchCase].contains(node.kind)
                || (node.kind == .binaryOperator && ["&&", "||"].contains(node.text))
        }
        return tests < 3
    }

    private static func endsRun(_ statement: Node, in region: Region) -> Bool {
        if statement == region.statements.last
            || (statement.nextSibling?.isBareReturn == true && statement.nextSibling.map(region.contains) == true)
        {
            return true
        }
        guard !region.statements.contains(statement), let outer = statement.parent, outer.kind != .guardStatement,
            outer.kind != .codeBlock || statement.nextSibling == nil
        else { return false }
        return endsRun(outer, in: region)
    }

    private static func alwaysActs(_ statements: [Node], actions: [Node]) -> Bool {
        guard let last = statements.last else { return false }
        switch last.kind {
        case .returnStatement: return statements.dropLast().last.map(actions.contains) == true
        case .codeBlock: return alwaysActs(Array(last.children), actions: actions)
        case .ifExpression:
            let branches = last.children.drop { $0 != last.body }.map { $0 }
            return branches.count == 2 && branches.allSatisfy { alwaysActs([$0], actions: actions) }
        case .switchExpression:
            return last.children(.switchCase).allSatisfy { alwaysActs([$0.body].compactMap(\.self), actions: actions) }
        default: return actions.contains(last) || ["fatalError", "preconditionFailure"].contains(last.calleeName)
        }
    }

    /// Turns each action into a `return`.
    func rewrite(into builder: inout EditBuilder) {
        for action in actions {
            switch kind {
            case .value:
                guard let value = action.firstChild?.nextSibling?.nextSibling else { continue }
                builder.replace(action.range.lowerBound..<value.range.lowerBound, near: action, with: "return ")
            case .choice(let yes, _): builder.replace(action, with: "return \(action.text == yes.text)")
            }
            guard let exit = action.nextSibling, exit.isBareReturn else { continue }
            let start =
                action.tree.text.bytes[..<exit.range.lowerBound].lastIndex {
                    !$0.isBlank && !$0.isNewline && $0 != UInt8(ascii: ";")
                } ?? 0
            builder.replace(start + 1..<exit.range.upperBound, near: exit, with: "")
        }
    }

    /// The caller's statement around `call`, which is given the text before it.
    func application(call: (_ prefix: String) -> String) -> String {
        switch kind {
        case .value(let target): return call(target.text + " = ")
        case .choice(let yes, let no):
            // Two statements that differ in one constant become one.
            let differing = zip(yes.subtree, no.subtree).first { $0.firstChild == nil && $0.text != $1.text }
            if let (left, right) = differing,
                [left, right].allSatisfy({
                    [.implicitMember, .literal].contains($0.kind) && $0.parent?.kind == .argument
                }),
                case let (before, after) = yes.text(around: left), (before, after) == no.text(around: right)
            {
                return call(before)
                    + ((left.text, right.text) == ("true", "false") ? "" : " ? \(left.text) : \(right.text)") + after
            }
            return call("if ") + " {\n\t\(yes.text)\n} else {\n\t\(no.text)\n}"
        }
    }
}

extension Node {
    fileprivate var isBareReturn: Bool { kind == .returnStatement && firstChild == nil }

    fileprivate func text(around part: Node) -> (String, String) {
        (tree.text[range.lowerBound..<part.range.lowerBound], tree.text[part.range.upperBound..<range.upperBound])
    }
}
