/// Which targets build what. Targets are known by their index in the project's list.
struct Memberships: Sendable {
    /// A file's entry in a sources or resources phase.
    struct BuildFile: Sendable {
        let object: ProjectObject
        let phase: ProjectObject
        /// The element of the phase's `files`.
        let listing: PropertyList.Value
        let target: Int
    }

    /// By the id of a file reference or variant group.
    private var buildFiles: [String: [BuildFile]] = [:]
    /// By the id of a synchronized folder.
    private var owners: [String: Set<Int>] = [:]
    /// By the id of a target, or of its sources or resources phase.
    private var targets: [String: Int] = [:]

    init(of targetObjects: [ProjectObject], in graph: ObjectGraph) {
        for (index, target) in targetObjects.enumerated() {
            targets[target.id] = index
            for folder in graph.objects(target["fileSystemSynchronizedGroups"]) {
                owners[folder.id, default: []].insert(index)
            }
            for phase in graph.objects(target["buildPhases"])
            where phase.isA("PBXSourcesBuildPhase") || phase.isA("PBXResourcesBuildPhase") {
                targets[phase.id] = index
                for listing in phase["files"]?.elements ?? [] {
                    guard let object = graph.object(listing), let file = object["fileRef"]?.string else { continue }
                    let buildFile = BuildFile(object: object, phase: phase, listing: listing, target: index)
                    buildFiles[file, default: []].append(buildFile)
                }
            }
        }
    }

    func buildFiles(of reference: FileTree.Reference) -> [BuildFile] {
        buildFiles[reference.buildableID] ?? []
    }

    /// The targets of the file that `components` lead to from `folder`.
    func targets(of components: [String], in folder: SynchronizedFolder) -> Set<Int> {
        let exceptions = folder.exceptionSets.filter { $0.covers(components) }
        func targets(under key: StaticString) -> Set<Int> {
            Set(exceptions.compactMap { $0.object[key]?.string }.compactMap { self.targets[$0] })
        }
        return targets(under: "target").symmetricDifference(owners[folder.id] ?? []).union(targets(under: "buildPhase"))
    }
}
