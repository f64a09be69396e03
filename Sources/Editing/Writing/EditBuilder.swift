import SourceText
import Syntax
import Workspace

/// Collects the edits of one refactoring, across files.
package struct EditBuilder {
    package let snapshot: Snapshot
    private var edits: [FilePath: [TextEdit]] = [:]
    private var newFiles: [WorkspaceEdit.NewFile] = []

    package init(for snapshot: Snapshot) {
        self.snapshot = snapshot
    }

    package mutating func add(_ new: [TextEdit], to path: FilePath) {
        if !new.isEmpty { edits[path, default: []] += new }
    }

    /// Replaces bytes of the file that holds `node`. New lines get the file's line ending.
    package mutating func replace(_ range: Range<Int>, near node: Node, with text: String) {
        let text = text.utf8.contains(.lineFeed) ? TextStyle(of: node.tree.text).endingLines(of: text) : text
        add([TextEdit(replacing: range, with: text)], to: snapshot.file(of: node).path)
    }

    package mutating func replace(_ node: Node, with text: String) {
        replace(node.range, near: node, with: text)
    }

    package mutating func insert(_ text: String, at offset: Int, near node: Node) {
        replace(offset..<offset, near: node, with: text)
        if text.utf8.first == .lineFeed { breakLine(afterSemicolonEndingAt: offset, near: node) }
    }

    /// Code that followed a semicolon must not end up behind the lines that were inserted there.
    private mutating func breakLine(afterSemicolonEndingAt offset: Int, near node: Node) {
        let text = node.tree.text
        guard offset > 0, text.bytes[offset - 1] == UInt8(ascii: ";"),
            let next = text.bytes[offset...].firstIndex(where: { !$0.isBlank }), !text.bytes[next].isNewline
        else { return }
        let lineBreak = TextStyle(of: text).endingLines(of: "\n" + text.indentation(at: offset))
        let path = snapshot.file(of: node).path
        edits[path]?.removeAll { $0.range == offset..<next && $0.replacement == lineBreak }
        add([TextEdit(replacing: offset..<next, with: lineBreak)], to: path)
    }

    package mutating func insert(_ text: String, before node: Node) {
        insert(text, at: node.range.lowerBound, near: node)
    }

    package mutating func insert(_ text: String, after node: Node) {
        insert(text, at: node.range.upperBound, near: node)
    }

    /// Inserts text ahead of whatever else was inserted before `node`.
    package mutating func insertFirst(_ text: String, before node: Node) {
        edits[snapshot.file(of: node).path, default: []].insert(
            TextEdit(inserting: text, at: node.range.lowerBound), at: 0)
    }

    /// Deletes a modifier and the spaces after it.
    package mutating func remove(modifier: Node) {
        let bytes = modifier.tree.text.bytes
        let end = bytes[modifier.range.upperBound...].firstIndex { !$0.isBlank && !$0.isNewline } ?? bytes.count
        replace(modifier.range.lowerBound..<end, near: modifier, with: "")
    }

    /// Whether an edit so far replaces some of those bytes, or text around that place.
    package func changes(_ range: Range<Int>, near node: Node) -> Bool {
        edits[snapshot.file(of: node).path, default: []].contains {
            $0.range.overlaps(range)
                || ($0.range.lowerBound < range.lowerBound && range.lowerBound < $0.range.upperBound)
        }
    }

    /// The text of `range` with the edits made in it so far, which no longer apply to its file.
    package mutating func take(_ range: Range<Int>, near node: Node, adding extra: [TextEdit] = []) throws(Refusal)
        -> String
    {
        let path = snapshot.file(of: node).path
        func isInside(_ edit: TextEdit) -> Bool {
            edit.range.lowerBound >= range.lowerBound && edit.range.upperBound <= range.upperBound
        }
        let inside = edits[path]?.filter(isInside) ?? []
        edits[path]?.removeAll(where: isInside)
        let around = ([node] + node.ancestors).first {
            $0.range.lowerBound <= range.lowerBound && range.upperBound <= $0.range.upperBound
        }
        let alignment = inside.isEmpty ? [] : (around ?? node.tree.root).realigning(after: extra + inside, in: range)
        guard let bytes = try? node.tree.text.bytes(in: range, applying: extra + inside + alignment) else {
            throw Self.conflict(in: path)
        }
        return String(decoding: bytes, as: UTF8.self)
    }

    /// Adds a file, which joins the targets and the group of `sibling`.
    package mutating func create(_ path: FilePath, text: String, beside sibling: FilePath) {
        newFiles.append(WorkspaceEdit.NewFile(path: path, text: SourceText(text)))
        for project in snapshot.projects {
            // Where only the file is a link, what lies beside it there is something else.
            let spellings = snapshot.spellings(of: sibling.parent).map { $0.appending(sibling.name) }
            let edits = spellings.map { project.edits(adding: $0.parent.appending(path.name), beside: $0) }
            add(edits.first { !$0.isEmpty } ?? [], to: project.path)
        }
    }

    package func finish() throws(Refusal) -> WorkspaceEdit {
        var changes: [WorkspaceEdit.Change] = []
        let rescue = CommentRescue(written: newFiles.map(\.text.string) + edits.values.joined().map(\.replacement))
        for (path, var edits) in edits.sorted(by: { $0.key < $1.key }) where !edits.isEmpty {
            if let root = snapshot.sourceFile(at: path)?.tree.root {
                let text = root.tree.text
                edits += root.realigning(after: edits, in: 0..<text.count)
                edits = rescue.insertions(after: edits, in: root.tree) + edits
                // No edit deletes a file, so one that loses all its code keeps its last line ending.
                if text.bytes.last == .lineFeed, edits.allSatisfy(\.replacement.isEmpty),
                    edits.reduce(0, { $0 + $1.range.count }) >= text.content.count
                {
                    edits.append(TextEdit(inserting: TextStyle(of: text).endingLines(of: "\n"), at: text.count))
                }
            }
            guard let original = snapshot.files[path]?.text, let result = try? original.applying(edits) else {
                throw Self.conflict(in: path)
            }
            changes.append(
                WorkspaceEdit.Change(path: path, original: original, edits: Self.joined(edits), result: result))
        }
        return WorkspaceEdit(newFiles: newFiles, changes: changes)
    }

    /// Editors disagree about the order of edits that touch, so those become one.
    private static func joined(_ edits: [TextEdit]) -> [TextEdit] {
        edits.inTextOrder().reduce(into: []) { joined, edit in
            guard let last = joined.last, last.range.upperBound == edit.range.lowerBound else {
                return joined.append(edit)
            }
            joined[joined.count - 1] = TextEdit(
                replacing: last.range.lowerBound..<edit.range.upperBound, with: last.replacement + edit.replacement)
        }
    }

    private static func conflict(in path: FilePath) -> Refusal {
        Refusal("Two parts of the edit overlap in \(path.name), so nothing was changed. This is a fault in carve.")
    }
}
