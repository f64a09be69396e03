import Semantics
import SourceText
import Syntax
import Workspace

/// The Swift files of an edit before and after it, and which nodes are the same in both.
package struct EditedCode: Sendable {
    /// One side of the edit.
    package struct Version: Sendable {
        package let model: Model
        /// The bytes that only this side has, in order, for each file that the edit touches.
        let ownRanges: [FilePath: [Range<Int>]]

        package var files: [SourceFile] { ownRanges.keys.sorted().compactMap(model.snapshot.sourceFile(at:)) }

        /// Whether a node's name is a part of the text that only this side has.
        package func owns(_ node: Node) -> Bool {
            guard !node.isInSDK else { return false }
            return ownRanges[model.snapshot.file(of: node).path]?.contains { $0.contains(node.anchor) } == true
        }

        /// The nodes of a file's text that only this side has.
        func ownNodes(in file: SourceFile) -> [Node] {
            let ranges = ownRanges[file.path] ?? []
            func nodes(under node: Node) -> [Node] {
                guard ranges.contains(where: node.range.overlaps) else { return [] }
                return (ranges.contains { $0.contains(node.anchor) } ? [node] : [])
                    + node.children.flatMap(nodes(under:))
            }
            return nodes(under: file.tree.root)
        }
    }

    package let old: Version
    package let new: Version

    /// `edits` are in the order of each file's text. Files in `created` are new as a whole.
    package init(before: Model, after: Model, edits: [FilePath: [TextEdit]], created: [FilePath]) {
        old = Version(model: before, ownRanges: edits.mapValues { $0.map(\.range) })
        var inserted = edits.mapValues { edits in
            var shift = 0
            return edits.map { edit in
                let start = edit.range.lowerBound + shift
                shift += edit.replacement.utf8.count - edit.range.count
                return start..<start + edit.replacement.utf8.count
            }
        }
        for path in created { inserted[path] = [0..<(after.snapshot.files[path]?.text.count ?? 0)] }
        new = Version(model: after, ownRanges: inserted)
    }

    /// What a node of the result was before, unless the edit wrote it.
    package func origin(of node: Node) -> Node? {
        guard !node.isInSDK, case let path = new.model.snapshot.file(of: node).path, let inserted = new.ownRanges[path]
        else { return node }
        guard !new.owns(node), let removed = old.ownRanges[path], let file = old.model.snapshot.sourceFile(at: path)
        else { return nil }
        let offset = zip(inserted, removed).filter { $0.0.upperBound <= node.anchor }.reduce(node.anchor) {
            $0 - $1.0.count + $1.1.count
        }
        let around = sequence(first: file.tree.root) { $0.children.first { $0.range.contains(offset) } }
        return Array(around).last { $0.anchor == offset && ($0.kind == node.kind || ($0.isName && node.isName)) }
    }
}

extension Node {
    /// The byte by which a node is followed through an edit: the start of its name, if it has one.
    package var anchor: Int { (nameRange ?? range).lowerBound }

    /// Whether it refers to a declaration by its name.
    var isName: Bool {
        [.identifier, .memberAccess, .implicitMember, .namedType, .memberType].contains(kind)
            && !["self", "Self", "init", "Type", "Any", "AnyObject"].contains(name) && !isInDirective
    }

    /// Whether it is looked up in the scopes around it, and not in a receiver.
    var isBareName: Bool { kind == .identifier || kind == .namedType }

    private var isInDirective: Bool {
        ancestors.contains {
            $0.kind == .importDeclaration || $0.kind == .directiveCondition
                || ($0.kind == .attribute && !$0.isPropertyWrapper)
                || ($0.kind == .macroExpansion && $0.name?.hasSuffix("available") == true)
        }
    }
}
