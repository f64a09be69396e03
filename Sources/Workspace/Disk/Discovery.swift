import SourceText

/// One walk over the roots: which files are there now.
struct Discovery {
    /// A symbolic link that leads to something which has no other name in the workspace.
    struct Link {
        let path: FilePath
        let target: FilePath
    }

    private(set) var files: [FilePath: FileSystem.Status] = [:]
    private(set) var links: [Link] = []
    private(set) var problems: [Problem] = []

    private let rootPaths: Set<FilePath>
    private var seen: Set<FileSystem.Identity> = []
    private var pendingLinks: [(path: FilePath, names: [String], root: Root)] = []

    init(roots: [Root]) {
        rootPaths = Set(roots.map(\.path))
        for root in roots { visit(root.path, names: [], in: root) }
        // Links come last and in order, so that a file is known by its real name, or always by the same link.
        while !pendingLinks.isEmpty {
            let round = pendingLinks.sorted { $0.path < $1.path }
            pendingLinks = []
            for link in round { follow(link.path, names: link.names, in: link.root) }
        }
    }

    private mutating func follow(_ path: FilePath, names: [String], in root: Root) {
        guard let status = FileSystem.status(of: path), !seen.contains(status.identity) else { return }
        let target = FileSystem.resolvingLinks(in: path)
        guard !root.path.isInside(target) else { return }
        links.append(Link(path: path, target: target))
        visit(path, names: names, in: root, isBehindLink: true)
    }

    private mutating func visit(_ path: FilePath, names: [String], in root: Root, isBehindLink: Bool = false) {
        guard let status = FileSystem.status(of: path) else { return }
        guard status.kind == .folder || (status.kind == .file && WorkspaceFile.Kind(of: path) != nil) else { return }
        guard seen.insert(status.identity).inserted || !isBehindLink else { return }
        guard status.kind == .folder else {
            files[path] = status
            return
        }
        do {
            for (name, kind) in try FileSystem.entries(of: path) {
                let child = path.appending(name)
                if kind == .file, WorkspaceFile.Kind(of: child) == nil { continue }
                let names = names + [name]
                if root.skips(names) { continue }
                if kind == .link {
                    pendingLinks.append((child, names, root))
                } else if !rootPaths.contains(child) {
                    visit(child, names: names, in: root, isBehindLink: isBehindLink)
                }
            }
        } catch {
            problems.append(Problem(skipping: path, because: error))
        }
    }
}
