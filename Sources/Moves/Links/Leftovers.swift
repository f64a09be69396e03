import Controllers
import Editing
import Semantics
import Syntax

/// Statements of a moved member that stay with the controller, behind a closure.
extension MemberGraph {
    /// The statements, each up to the last use of what it declares, and joined where they touch.
    func stretches(around statements: [Node?], in member: Member) -> [[Node]]? {
        var marked: Set<Node> = []
        var pending = statements
        while let next = pending.popLast() {
            guard let statement = next, member.node.contains(statement), statement.parent?.kind == .codeBlock else {
                return nil
            }
            guard marked.insert(statement).inserted,
                let last = Region.localsUsed(after: [statement], in: model).last
            else { continue }
            pending += sequence(first: statement, next: \.nextSibling).prefix {
                $0.range.lowerBound <= last.range.lowerBound
            }.map(Optional.some)
        }
        let outermost = marked.filter { !$0.ancestors.contains(where: marked.contains) }
        return outermost.filter { $0.previousSibling.map(outermost.contains) != true }
            .sorted { $0.range.lowerBound < $1.range.lowerBound }
            .map { Array(sequence(first: $0, next: \.nextSibling).prefix(while: outermost.contains)) }
    }
}

extension Passage {
    /// The uses of a `self` that is declared outside the statements.
    var outerSelves: [Reference] {
        references.filter { $0.usesSelf && $0.selfBinding.map(function.region.contains) != true }
    }

    /// Whether the statements can be written anew with nothing lost.
    package var isPlain: Bool {
        statements.allSatisfy {
            $0.isOneLineWithoutComments && $0.endWithTrailingComments == $0.range.upperBound
                && ($0 == statements.first || $0.leadingComments.isEmpty)
        }
    }

    /// Whether it can follow `self?.` on the line that opens a closure.
    var fitsClosure: Bool { startsWithOnlySelf && canStandInPropertyValue && statements[0].text.count <= 60 }

    /// A property's value cannot name `Self`, and a `#selector` in its closure would ask for `self`.
    var canStandInPropertyValue: Bool { references.allSatisfy { $0.selector == nil && !$0.spellsSelfType } }

    /// Whether it is one statement that starts with its only use of the controller.
    var startsWithOnlySelf: Bool {
        guard statements.count == 1, outerSelves.count == 1, let use = outerSelves.first, use.isMember else {
            return false
        }
        let end = use.node.chainEnd
        return end == statements[0] || (end.isAssignmentTarget && end.parent == statements[0])
    }

    /// The text without its receivers, which is equal for statements that one callback can stand for.
    package var wording: String {
        let receivers = Set(["self", outerSelves.first?.selfBinding?.text ?? "self"])
        let text = receivers.reduce(statements.map(\.text).joined(separator: "\n")) { text, name in
            text.replacing(name + "?.", with: "").replacing(name + ".", with: "")
        }
        return ([text] + function.types).joined(separator: ":")
    }

    /// Whether they mean the same in a method of the controller, which a callback in their place calls.
    func canStay(in graph: MemberGraph) -> Bool {
        let (region, selves) = (function.region, outerSelves)
        guard let first = statements.first,
            Set(selves.map(\.selfBinding)).count <= 1, !statements.contains(where: { $0.text.contains("\"\"\"") }),
            !selves.isEmpty || !graph.model.isInEscapingClosure(first),
            first.compilationConditions == graph.controller.type.declaration.compilationConditions,

            // In its own observer, to set a property does not run the observer again.
            !references.contains(where: { $0.members == [member] && graph.analysis.model.mayChange(valueAt: $0.node) })
        else { return false }
        return selves.allSatisfy { use in
            let isHeld = first.ancestors.contains {
                $0.kind == .closure && graph.model.mayEscape($0) && use.isHeld(by: $0)
            }
            guard let binding = use.selfBinding, !isHeld else { return !isHeld }
            if case .selfAlias(let alias) = use.target {
                return binding.name == "self" && (alias.parent?.kind == .capture || !binding.declaresWeakVariable)
                    && alias.parent?.kind != .optionalBinding
            }
            let end = use.node.chainEnd
            // Without its `?`, a value would have another type.
            return !binding.declaresWeakVariable
                || (use.isMember && !region.isInside([.closure], end)
                    && (end.parent?.kind == .codeBlock || end.isAssignmentTarget))
        }
    }
}

extension MemberGraph {
    package func isScreen(_ type: SwiftType, at place: Node) -> Bool {
        model.inherits(type.nonOptional, from: "UIViewController", at: place) == true
    }
}
