import Syntax

extension Node {
    /// The names of the types that a declaration's users may see, those that it has by inference too.
    package var exposedNames: [String] {
        var names = signatureNames.uniqued()
        guard children(.patternBinding).contains(where: { $0.annotatedType == nil }) else { return names }
        var index = 0
        while index < names.count, index < 64 {
            let sources = tree.nodes(spelling: names[index]).compactMap {
                $0.kind == .name ? $0.parent : $0.kind == .boundName ? $0.parent?.parent : nil
            }
            .filter { [.functionDeclaration, .variableDeclaration].contains($0.kind) && !$0.isLocal }
            names = (names + sources.flatMap(\.signatureNames)).uniqued()
            index += 1
        }
        return names
    }

    /// The names in the parts of a declaration that its users see.
    private var signatureNames: [String] {
        let visible = children.flatMap { child -> [Node] in
            switch child.kind {
            case .codeBlock, .memberBlock, .attribute: []
            case .patternBinding: [child.annotatedType ?? child.initialValue].compactMap { $0 }
            default: [child]
            }
        }
        return visible.flatMap(\.subtree).filter {
            [.namedType, .memberType, .identifier, .memberAccess].contains($0.kind)
        }.compactMap(\.name)
    }

    /// Whether another file has this declaration too, in the same type.
    package func hasTwin(in other: SyntaxTree) -> Bool {
        other.root.items.flatMap { $0.kind == .extensionDeclaration ? $0.items : [$0] }.contains {
            $0.text == text && $0.enclosingTypeNames == enclosingTypeNames
        }
    }

    /// Whether this is a `let` of a literal, or a namespace of such constants, which is the same wherever it stands.
    package var isLiteralConstant: Bool {
        if kind == .enumDeclaration || kind == .structDeclaration {
            return !items.isEmpty && items.allSatisfy { $0.hasModifier(.static) && $0.isLiteralConstant }
        }
        return kind == .variableDeclaration && introducer.keyword == .let
            && children(.patternBinding).allSatisfy { $0.initialValue?.kind == .literal }
    }

    /// A function's declaration on one line, from `func` up to its body, without comments and default arguments.
    package var signatureWithoutDefaults: String? {
        guard let start = child(.name)?.tokenIndices.lowerBound else { return nil }
        let defaults = parameters.compactMap { $0.child(.initializerClause)?.tokenIndices }
        var text = "func"
        var previous = tree.tokens[start - 1]
        for index in start..<(body?.tokenIndices.lowerBound ?? tokenIndices.upperBound) {
            let token = tree.tokens[index]
            defer { previous = token }
            guard !defaults.contains(where: { $0.contains(index) }) else { continue }
            let isSpaced =
                token.range.lowerBound > previous.range.upperBound && previous.kind != .leftParen
                && token.kind != .rightParen && token.kind != .comma
            text += (isSpaced ? " " : "") + tree.text[token.range]
        }
        return text
    }
}
