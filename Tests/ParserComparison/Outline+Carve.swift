import Syntax

extension Outline {
    init(of tree: SyntaxTree) {
        var pending = [tree.root]
        while let node = pending.popLast() {
            if node.kind == .attribute, isBuiltInAttribute(node.name ?? "") { continue }
            if node.kind.isDeclaration || node.kind == .accessor || node.kind == .enumCaseElement {
                declarations.insert(Fact(kind: "\(node.kind)", range: node.range))
            } else if let kind = Self.detailKind(of: node) {
                details.insert(Fact(kind: kind, range: node.range))
            }
            if node.kind == .codeBlock || node.kind == .sourceFile {
                details.formUnion(node.items.map { Fact(kind: "statement", range: $0.range) })
            }
            pending += node.children
        }
    }

    private static func detailKind(of node: Node) -> String? {
        switch node.kind {
        case .closure: "closure"
        case .call: "call"
        case .subscriptCall: "subscript"
        case .boundName: "bound name"
        // To SwiftParser, `Any` is a keyword.
        case .identifier where node.text != "Any", .selfExpression: "reference"
        default: nil
        }
    }
}
