import Naming
import SourceText
import Syntax
import Workspace

/// Adds to a file that exists.
extension EditBuilder {
    /// Adds those of the import lines that the file lacks. UIKit brings Foundation with it.
    package mutating func add(imports: [String], to file: SourceFile) {
        let present = Set(file.importedModules + (file.importedModules.contains("UIKit") ? ["Foundation"] : []))
        let missing = imports.filter { present.isDisjoint(with: $0.words) }
        guard !missing.isEmpty else { return }
        if let last = file.imports.last(where: { $0.parent?.kind == .sourceFile }) {
            insert(missing.map { "\n" + $0 }.joined(), at: last.endWithTrailingComments, near: last)
        } else if let first = file.tree.root.firstChild {
            // Comments that touch the first declaration are its own, and others are the file's header.
            var start = first.range.lowerBound
            for comment in first.leadingComments.reversed()
            where file.text.line(at: start) - file.text.line(at: comment.range.upperBound) <= 1 {
                start = comment.range.lowerBound
            }
            insert(missing.joined(separator: "\n") + "\n\n", at: start, near: first)
        } else {
            insert("\n" + missing.joined(separator: "\n"), at: file.endOfContent, near: file.tree.root)
        }
    }

    package mutating func append(declarations: [String], to file: SourceFile) {
        guard !declarations.isEmpty else { return }
        insert(declarations.map { "\n\n" + $0 }.joined(), at: file.endOfContent, near: file.tree.root)
    }

    /// Adds members that are laid out already at the end of a type's body. A body on one line is opened up.
    package mutating func append(members: [String], to type: Node) {
        guard let block = type.child(.memberBlock) else { return }
        let (bytes, close) = (type.tree.text.bytes, block.lastToken.range.lowerBound)
        let end = (bytes[..<close].lastIndex { !$0.isBlank && !$0.isNewline } ?? close) + 1
        let text = (block.firstChild == nil ? "\n" : "\n\n") + members.joined(separator: "\n\n")
        guard !block.lastToken.startsLine else { return insert(text, at: end, near: block) }
        if let first = block.firstChild, !first.firstToken.startsLine {
            let inner = type.indentation + TextStyle(of: type.tree.text).indentation
            if first.leadingComments.isEmpty,
                bytes[block.range.lowerBound + 1..<first.range.lowerBound].allSatisfy(\.isBlank)
            {
                replace(block.range.lowerBound + 1..<first.range.lowerBound, near: block, with: "\n" + inner)
            }
        }
        replace(end..<close, near: block, with: text + "\n" + type.indentation)
    }
}

extension SourceFile {
    fileprivate var endOfContent: Int {
        text.bytes.lastIndex { !$0.isBlank && !$0.isNewline }.map { $0 + 1 } ?? 0
    }
}
