import SourceText

/// A `project.pbxproj`: its targets, and the files that they build.
package struct XcodeProject: Sendable {
    package let path: FilePath
    package let text: SourceText
    package internal(set) var targets: [Target] = []
    /// The files that its targets compile or copy, and its property lists.
    package let listedFiles: [FilePath]
    let graph: ObjectGraph
    let tree: FileTree
    let memberships: Memberships
    let baseFiles: [String: FilePath]
    /// In lower case.
    let fileNames: Set<String>
    /// By the index of the target.
    var settings: [[BuildSettings]] = []
    var fileNameLists: [[FileNameList]] = []

    /// Its targets lack the settings of `.xcconfig` files until it is `configured`.
    package init(path: FilePath, text: SourceText) throws(MalformedFile) {
        self.path = path
        self.text = text
        graph = try ObjectGraph(text)
        tree = FileTree(of: graph, in: path.parent.parent)
        memberships = Memberships(of: graph.objects(graph.root["targets"]), in: graph)
        baseFiles = Self.baseFiles(in: graph, tree: tree)
        fileNames = Self.fileNames(in: graph)
        listedFiles = tree.allReferences.filter { [memberships] in
            !memberships.buildFiles(of: $0).isEmpty || $0.path.pathExtension == "plist"
        }.map(\.path)
        readTargets { _ in nil }
    }

    /// The folders whose files it can build without listing them.
    package var synchronizedFolders: [FilePath] { tree.folderPaths }

    /// The folders of the local packages and other projects that it refers to.
    package var components: [FilePath] { tree.components }

    /// The folder that holds the `.xcodeproj`.
    package var folder: FilePath { path.parent.parent }

    /// Folded paths at or below which lies every file that it builds.
    package var extent: Set<FilePath> { tree.extent }

    /// The targets that compile a source file or copy a resource, in the project's order.
    package func targets(containing file: FilePath) -> [Target] {
        var indices = Set(tree.references(to: file).flatMap(memberships.buildFiles).map(\.target))
        for (folder, components) in tree.synchronizedFolders(holding: file) {
            indices.formUnion(memberships.targets(of: components, in: folder))
        }
        return indices.sorted().map { targets[$0] }
    }

    /// Whether a file reference or a membership exception has this name, in any case, be the file on disk or not.
    package func references(fileNamed name: String) -> Bool { fileNames.contains(name.lowercased()) }

    static func fileNames(in graph: ObjectGraph) -> Set<String> {
        let paths = graph.objects.flatMap { object in
            object.isA("PBXFileReference")
                ? [object["path"]].compactMap(\.self) : object["membershipExceptions"]?.elements ?? []
        }
        return Set(paths.compactMap { $0.string?.split(separator: "/").last?.lowercased() })
    }
}
