import SourceText

/// A `project.pbxproj`: its targets, and the files that they build.
package struct XcodeProject: Sendable {
    package let path: FilePath
    package let text: SourceText
    package let targets: [Target]
    let graph: ObjectGraph
    let tree: FileTree
    let memberships: Memberships

    package init(path: FilePath, text: SourceText) throws(MalformedFile) {
        self.path = path
        self.text = text
        let graph = try ObjectGraph(text)
        let targetObjects = graph.objects(graph.root["targets"])
        self.graph = graph
        targets = targetObjects.map { Target($0, in: graph, projectName: path.parent.stem) }
        tree = FileTree(of: graph, in: path.parent.parent)
        memberships = Memberships(of: targetObjects, in: graph)
    }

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
    package func references(fileNamed name: String) -> Bool {
        let name = name.lowercased()
        func matches(_ path: PropertyList.Value?) -> Bool {
            path?.string?.split(separator: "/").last?.lowercased() == name
        }
        return graph.objects.contains { object in
            object.isA("PBXFileReference")
                ? matches(object["path"]) : object["membershipExceptions"]?.elements.contains(where: matches) ?? false
        }
    }
}
