import Controllers
import Moves
import Naming
import Semantics
import Syntax

/// Tells the code that creates, styles and lays out a root's views from the controller's other work.
final class ViewTopic {
    struct Work {
        var subviews = 0
        var layout = 0
        var styling = 0

        var isStructure: Bool { subviews + layout > 0 }
        var isEmpty: Bool { !isStructure && styling == 0 }

        static func + (left: Work, right: Work) -> Work {
            Work(
                subviews: left.subviews + right.subviews, layout: left.layout + right.layout,
                styling: left.styling + right.styling)
        }
    }

    private let root: ViewRoot
    private let context: ViewContext
    /// In a subtree, the declarations of the views that it holds.
    private var inside: Set<Node> = []
    private var viewMethods: [Member: Bool] = [:]
    private var knownWork: [Node: Work] = [:]

    init(of root: ViewRoot, in members: [Member], context: ViewContext) {
        self.root = root
        self.context = context
        guard case .subtree(let binding, _) = root.installation else { return }
        inside = [binding]
        let calls = members.flatMap(\.node.subtree).filter { $0.addsSubviews || $0.calleeName == "UIStackView" }
        var count = 0
        while count != inside.count {
            count = inside.count
            for call in calls {
                let container = call.addsSubviews ? declaration(starting: call) : call.parent?.parent
                guard container.map(inside.contains) == true else { continue }
                inside.formUnion(call.arguments.flatMap(\.subtree).compactMap(declaration(starting:)))
            }
        }
    }

    /// Whether a subtree holds the view of that declaration.
    func holds(_ declaration: Node) -> Bool { inside.contains(declaration) }

    /// The binding or parameter that a chain starts from.
    func declaration(starting expression: Node) -> Node? {
        context.reference(starting: expression)?.members.first?.node
            ?? context.local(expression.unwrapped.chainRoot)?.parent
    }

    /// `isOwn` tells the locals that would move too.
    func includes(_ statement: Node, isOwn: (Node) -> Bool) -> Bool {
        let isElsewhere = statement.subtree.contains { node in
            if node.kind == .call { return Vocabulary.bindingCalls.contains(node.calleeName ?? "") }
            // A child controller's view is the controller's to place.
            return
                (node.kind == .memberAccess && node.name == "view" && context.reference(starting: node)?.node != node)
                || (root.isSubtree && isOutsideSubtree(node))
        }
        return !isElsewhere && hasViewSubject(statement, isOwn: { statement.contains($0) || isOwn($0) })
    }

    /// Whether a method does nothing but work on views.
    func isViewMethod(_ method: Member) -> Bool {
        if let known = viewMethods[method] { return known }
        viewMethods[method] = false
        guard method.kind == .method, let body = method.declaration.body, method.declaration.annotatedType == nil else {
            return false
        }
        let answer =
            (!work(in: body).isEmpty || isLongUpdate(Array(body.children)))
            && body.children.allSatisfy {
                $0.kind == .guardStatement && $0.body?.firstChild?.text == "return"
                    || includes($0, isOwn: body.contains)
            }
        viewMethods[method] = answer
        return answer
    }

    /// The view work in some code and in the methods that it calls.
    func work(in code: Node) -> Work {
        if let known = knownWork[code] { return known }
        knownWork[code] = Work()
        var work = Work()
        for node in code.subtree {
            if node.addsSubviews {
                work.subviews += 1
            } else if node.laysOut || node.animates {
                work.layout += 1
            } else if node.kind == .call, let name = node.calleeName {
                if context.analysis.viewWork(ofCall: node, named: name) != nil { work.styling += 1 }
                if let reference = context.reference(starting: node), reference.node.enclosingCall == node,
                    let body = reference.members.first?.declaration.body
                {
                    work = work + self.work(in: body)
                }
            } else if node.isAssignmentTarget, context.analysis.viewWork(ofAssignmentTo: node) != nil {
                work.styling += 1
            }
        }
        knownWork[code] = work
        return work
    }

    /// Whether half of the lines work on views. Outside the setup, the rest tends to be the controller's logic.
    func isMostlyWork(_ statements: [Node]) -> Bool {
        statements.reduce(0) { $0 + (work(in: $1).isEmpty ? -$1.codeLines : $1.codeLines) } >= 0
    }

    /// Whether statements put so many values into the controller's views that they are the view's to do.
    func isLongUpdate(_ statements: [Node]) -> Bool {
        let updates = statements.flatMap(\.subtree).count { node in
            node.parent?.kind == .codeBlock && [.sequence, .call].contains(node.kind)
                && node.firstChild.flatMap(context.reference(starting:))?.members.contains(where: context.isView)
                    == true
        }
        return updates >= 4 && 3 * updates >= statements.codeLines
    }

    /// Whether a chain starts from the root or from one of the controller's views.
    func isView(_ expression: Node) -> Bool {
        if let reference = context.reference(starting: expression) {
            return root.isMeant(by: reference) || reference.members.contains(where: context.isView)
        }
        return context.local(expression.unwrapped.chainRoot).map(context.isView(local:)) ?? false
    }

    private func isOutsideSubtree(_ node: Node) -> Bool {
        guard node.kind == .identifier || node.kind == .boundName || node.kind == .selfExpression else { return false }
        if node.kind == .boundName, !node.isVariableUse {
            return context.isView(local: node) && node.parent.map(inside.contains) == false
                && node.parent?.kind == .patternBinding
                && context.uses(ofLocal: node).contains(where: \.isInHierarchy)
        }
        guard isView(node), let declaration = declaration(starting: node) else { return false }
        if case .subtree(declaration, _) = root.installation {
            // The container's own place in its superview is the controller's to set.
            let end = (context.reference(starting: node)?.node ?? node).chainEnd
            return end.enclosingStatement == end && !end.addsSubviews && end.calleeName != "setCustomSpacing"
                && end.calleeName?.hasPrefix("add") != true
        }
        return !inside.contains(declaration)
            && (node.base == nil && context.local(node) == nil
                ? true
                : declaration.child(.boundName).map { context.uses(ofLocal: $0).contains(where: \.isInHierarchy) }
                    == true)
    }

    private func hasViewSubject(_ statement: Node, isOwn: (Node) -> Bool) -> Bool {
        switch statement.kind {
        case .variableDeclaration:
            return statement.children(.patternBinding).allSatisfy { $0.child(.accessorBlock) == nil }
        case .jumpStatement: return true
        case .ifExpression, .forStatement, .switchExpression, .switchCase, .codeBlock:
            let inner = statement.children.filter {
                statement.kind == .codeBlock || [.codeBlock, .ifExpression, .switchCase].contains($0.kind)
            }
            return inner.allSatisfy { hasViewSubject($0, isOwn: isOwn) }
        case .sequence:
            return statement.laysOut
                || statement.firstChild.map { $0.isAssignmentTarget && isSubject($0, isOwn: isOwn) } == true
        case .call: return isSubject(statement, isOwn: isOwn)
        default: return false
        }
    }

    private func isSubject(_ chain: Node, isOwn: (Node) -> Bool) -> Bool {
        let start = chain.unwrapped.chainRoot
        if isView(chain) || chain.addsSubviews || chain.laysOut { return true }
        if start.kind == .arrayLiteral { return start.children.contains(where: isView) }
        if let local = context.local(start) {
            // A value that is prepared for a view, such as a paragraph style.
            return isOwn(local)
                && (local.parent?.kind != .patternBinding
                    || context.uses(ofLocal: local).contains { use in
                        use.enclosingStatement.flatMap { $0.kind == .sequence ? $0.firstChild : $0 }?.chainRoot != use
                    })
        }
        guard let reference = context.reference(starting: chain), chain.kind == .call else { return false }
        if let method = reference.members.first { return reference.node.enclosingCall == chain && isViewMethod(method) }
        guard case .global = reference.target else { return false }
        return ["UIView", "NSLayoutConstraint"].contains(reference.name)
            || (chain.base == start
                && chain.arguments.first?.firstChild.map { isView($0) && $0.suffix == nil && $0.base?.base == nil }
                    == true
                && reference.name != "print")
    }
}
