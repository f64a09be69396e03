import Controllers
import Semantics
import SourceText
import Syntax

/// How code reads a new property of its class without holding the object any longer than it did.
package enum PropertyReach: Sendable {
    case direct
    /// After `self`, in an argument that its function takes as an escaping closure and uses before it returns, as a log's.
    case throughSelf
    /// Through the capture list of the outermost closure that may escape, which reads it early.
    case captured(by: Node)

    /// It fails where there is no instance, or none that may be used.
    package init?(from node: Node, in member: Member, model: Model) {
        let inside = node.ancestors.prefix { $0 != member.declaration }
        let isInAccessor = inside.contains { $0.kind == .accessorBlock }
        guard !member.isStatic, member.kind != .deinitializer, node.enclosingType == member.part,
            !member.declaration.hasModifier(.nonisolated),
            member.kind != .storedProperty || member.isLazy || isInAccessor,
            member.kind != .initializer || !member.precedesDelegation(node),
            !inside.contains(where: {
                [.attribute, .capture, .functionDeclaration, .macroExpansion, .parameter].contains($0.kind)
            })
        else { return nil }
        guard let outermost = model.escapingClosures(around: node).last else {
            self = .direct
            return
        }
        if outermost.kind == .closure {
            self = .captured(by: outermost)
        } else {
            // An autoclosure that is kept has no capture list, and would hold the object.
            guard outermost.parent?.parent?.kind == .interpolatedString else { return nil }
            self = .throughSelf
        }
    }

    package var closure: Node? { if case .captured(let closure) = self { closure } else { nil } }
}

extension EditBuilder {
    /// Replaces expressions with reads of a property.
    package mutating func replace(_ uses: [(node: Node, reach: PropertyReach)], withProperty name: String) {
        for (node, reach) in uses {
            if case .throughSelf = reach { replace(node, with: "self." + name) } else { replace(node, with: name) }
        }
        for closure in uses.compactMap(\.reach.closure).uniqued() { add(capture: name, to: closure) }
    }

    /// Adds a declaration, with a tab for each level, after a class's stored properties, or the last of its `peers`.
    /// `rest` is laid out already.
    package mutating func insert(
        property: String, followedBy rest: String = "", beside peers: [Member] = [], into type: NominalType
    ) {
        guard let block = type.declaration.child(.memberBlock) else { return }
        let style = TextStyle(of: block.tree.text)
        let opening = type.declaration.members.filter { $0.declaration.parent == block }.prefix {
            $0.kind != .method && $0.kind != .initializer
        }
        let stored = opening.filter { $0.kind == .storedProperty && !$0.isStatic }
        let peer = type.declaration.members.last { $0.declaration.parent == block && peers.contains($0) }
        if let last = (peer ?? stored.firstSection.last)?.declaration,
            last.firstToken.startsLine
        {
            let gap = property.contains("\n") || !last.isOneLineWithoutComments ? "\n\n" : "\n"
            insert(
                gap + style.format(property, at: last.indentation) + rest, at: last.endWithTrailingComments, near: block
            )
        } else if let first = block.firstChild, first.firstToken.startsLine {
            let (text, line) = (block.tree.text, block.tree.text.line(at: block.range.lowerBound))
            insert(
                "\n" + style.format(property, at: first.indentation) + rest
                    + (text.isBlank(line: line + 1) ? "" : "\n"), at: text.end(ofLine: line), near: block)
        } else {
            append(
                members: [style.format(property, at: type.declaration.indentation + style.indentation) + rest],
                to: type.declaration)
        }
    }
}

extension [Member] {
    /// Those before the next heading, whose section is about something else.
    package var firstSection: ArraySlice<Member> {
        prefix { $0 == first || !$0.declaration.leadingComments.contains(where: \.isHeading) }
    }
}
