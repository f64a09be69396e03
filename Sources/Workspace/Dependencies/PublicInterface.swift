import SourceText
import Syntax

extension SyntaxTree {
    /// The imports and the public declarations, without the bodies of functions and accessors.
    var publicInterface: String { Self.interface(of: root, isPublicByDefault: false) }

    private static func interface(of container: Node, isPublicByDefault: Bool) -> String {
        container.items.compactMap { item -> String? in
            let access = item.accessModifier?.firstToken.keyword
            let isPublic = access == .public || access == .open || (access == nil && isPublicByDefault)
            guard item.kind.isDeclaration, !item.containsError || item.child(.memberBlock) != nil else { return nil }
            guard let block = item.child(.memberBlock) else {
                return isPublic || item.kind == .importDeclaration || item.kind == .enumCaseDeclaration
                    ? withoutBodies(item) : nil
            }
            let isExtension = item.kind == .extensionDeclaration
            guard isPublic || (isExtension && access == nil) else { return nil }
            let members = interface(
                of: item, isPublicByDefault: item.kind == .protocolDeclaration || (isExtension && isPublic))
            return item.tree.text[item.range.lowerBound..<block.range.lowerBound] + "{\n\(members)\n}"
        }.joined(separator: "\n")
    }

    /// An accessor without a body may do anything, so a property keeps one for each that it had.
    private static func withoutBodies(_ declaration: Node) -> String {
        let blocks = ([declaration] + declaration.children(.patternBinding)).compactMap { $0.child(.accessorBlock) }
        let edits =
            blocks.map { block in
                let names = block.children(.accessor).compactMap { $0.child(.name)?.text }
                return (range: block.range, text: "{ \(names.isEmpty ? "get" : names.joined(separator: " ")) }")
            } + [declaration.body].compactMap { $0.map { (range: $0.range, text: "") } }
        let source = declaration.tree.text
        var (text, done) = ("", declaration.range.lowerBound)
        for edit in edits {
            text += source[done..<edit.range.lowerBound] + edit.text
            done = edit.range.upperBound
        }
        return text + source[done..<declaration.range.upperBound]
    }
}
