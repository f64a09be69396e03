import SourceText

/// An entry of a project's `objects`.
struct ProjectObject: Sendable {
    let entry: PropertyList.Entry

    var id: String { entry.key.string ?? "" }

    subscript(key: StaticString) -> PropertyList.Value? { entry.value[key] }

    func isA(_ type: StaticString) -> Bool { self["isa"]?.equals(type) ?? false }

}

/// A project's objects, which refer to each other by id. Xcode tolerates ids that lead nowhere, and so does this.
struct ObjectGraph: Sendable {
    /// In the order of the text.
    let objects: [ProjectObject]
    /// The `PBXProject`.
    let root: ProjectObject
    private let objectsByID: [String: ProjectObject]

    init(_ text: SourceText) throws(MalformedFile) {
        let file = try PropertyList(text).root
        objects = (file["objects"]?.entries ?? []).map(ProjectObject.init)
        objectsByID = Dictionary(objects.map { ($0.id, $0) }) { _, last in last }
        guard let id = file["rootObject"]?.string, let root = objectsByID[id] else {
            let line = text.line(at: (file["rootObject"] ?? file).range.lowerBound) + 1
            throw MalformedFile(line: line, cause: "the project's root object is missing")
        }
        self.root = root
    }

    func contains(id: String) -> Bool { objectsByID[id] != nil }

    func object(_ id: PropertyList.Value?) -> ProjectObject? {
        id?.string.flatMap { objectsByID[$0] }
    }

    func objects(_ ids: PropertyList.Value?) -> [ProjectObject] {
        ids?.elements.compactMap(object) ?? []
    }
}
