/// An absolute path without `.`, `..` or repeated slashes. It never touches the disk.
package struct FilePath: Hashable, Comparable, Sendable, CustomStringConvertible {
    package let string: String

    /// Normalizes `path`, which is taken from the root if it is relative.
    package init(_ path: String) {
        var components: [Substring.UTF8View] = []
        for component in path[...].utf8.split(separator: UInt8(ascii: "/")) {
            if component.elementsEqual("..".utf8) {
                _ = components.popLast()
            } else if !component.elementsEqual(".".utf8) {
                components.append(component)
            }
        }
        string = "/" + components.map(Substring.init).joined(separator: "/")
    }

    private init(normalized: String) {
        string = normalized
    }

    package var description: String { string }

    package var components: [String] {
        string.utf8.split(separator: UInt8(ascii: "/")).map { String(Substring($0)) }
    }

    /// The last component, such as `Main.storyboard`.
    package var name: String { String(string[string.utf8.index(after: lastSlash)...]) }

    /// The name without its extension.
    package var stem: String {
        let name = name
        return name.utf8.lastIndex(of: UInt8(ascii: ".")).map { String(name[..<$0]) } ?? name
    }

    /// What follows the name's last dot, or nothing.
    package var pathExtension: String {
        let tail = string.utf8[lastSlash...]
        return tail.lastIndex(of: UInt8(ascii: ".")).map { String(Substring(tail[$0...].dropFirst())) } ?? ""
    }

    /// The folder that holds this path. The root is its own parent.
    package var parent: FilePath {
        FilePath(normalized: lastSlash == string.startIndex ? "/" : String(string[..<lastSlash]))
    }

    /// Resolves `path` against this folder. An absolute `path` replaces it.
    package func appending(_ path: String) -> FilePath {
        // A scan of the workspace appends thousands of plain names, which need no normalizing.
        if let first = path.utf8.first, first != UInt8(ascii: "."), !path.utf8.contains(UInt8(ascii: "/")) {
            return FilePath(normalized: (string == "/" ? "/" : string + "/") + path)
        }
        return FilePath(path.utf8.first == UInt8(ascii: "/") ? path : string + "/" + path)
    }

    /// Whether this is `folder` or lies below it.
    package func isInside(_ folder: FilePath) -> Bool {
        guard string.utf8.starts(with: folder.string.utf8) else { return false }
        let next = string.utf8.dropFirst(folder.string.utf8.count).first
        return next == nil || next == UInt8(ascii: "/") || folder.string == "/"
    }

    /// The way from `folder` to this path, with `..` where it leads out.
    package func relative(to folder: FilePath) -> String {
        let shared = sharedDepth(with: folder)
        let ascent = Array(repeating: "..", count: folder.components.count - shared)
        return (ascent + components[shared...]).joined(separator: "/")
    }

    /// How many leading components the two paths have in common.
    package func sharedDepth(with other: FilePath) -> Int {
        let slash = UInt8(ascii: "/")
        var (ours, theirs) = (string.utf8.makeIterator(), other.string.utf8.makeIterator())
        var (depth, isInComponent) = (0, false)
        while true {
            let (our, their) = (ours.next(), theirs.next())
            if our ?? slash != their ?? slash { return depth }
            if our ?? slash == slash, isInComponent { depth += 1 }
            if our == nil || their == nil { return depth }
            isInComponent = our != slash
        }
    }

    /// This path and the folders above it, innermost first.
    package var lineage: some Sequence<FilePath> { sequence(first: self) { $0.string == "/" ? nil : $0.parent } }

    /// The path as a file system that ignores case compares it.
    package var folded: FilePath { FilePath(normalized: string.lowercased()) }

    package static func < (left: FilePath, right: FilePath) -> Bool {
        left.string < right.string
    }

    private var lastSlash: String.Index { string.utf8.lastIndex(of: UInt8(ascii: "/")) ?? string.startIndex }
}
