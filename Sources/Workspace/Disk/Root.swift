import SourceText

/// A folder whose files carve reads, or a lone file, with the settings that hold there.
struct Root {
    /// Folders of build products and of other people's code.
    static let dependencyFolders: Set<String> = [".build", "DerivedData", "Pods", "Carthage", "node_modules"]

    let path: FilePath
    let settings: Settings
    private let exclusions: [Glob]

    init(path: FilePath, settings: Settings) {
        self.path = path
        self.settings = settings
        exclusions = settings.exclude.map(Glob.init)
    }

    /// Whether an entry is left out, given the names that lead to it from the root and that its folder is not.
    func skips(_ names: [String]) -> Bool {
        guard let name = names.last else { return false }
        return name.utf8.first == UInt8(ascii: ".") || Self.dependencyFolders.contains(name)
            || name.hasSuffix(".xcassets") || exclusions.contains { $0.matches(names) }
    }

    /// Whether a path inside the root is left out, itself or with a folder above it.
    func leavesOut(_ inner: FilePath) -> Bool {
        let names = Array(inner.components.dropFirst(path.components.count))
        return names.indices.contains { skips(Array(names[...$0])) }
    }
}
