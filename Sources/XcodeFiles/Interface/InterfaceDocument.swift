import SourceText

/// A storyboard or xib: its objects and their connections.
package struct InterfaceDocument: Sendable {
    package let path: FilePath
    package let text: SourceText
    /// In the order of the text.
    package let objects: [InterfaceObject]
    let tree: XMLTree
    private let indicesByID: [String: Int]

    package init(path: FilePath, text: SourceText) throws(MalformedFile) {
        self.path = path
        self.text = text
        let tree = try XMLTree(text)
        if tree.root.isNamed("archive") {
            // Its connections are written otherwise, and to read none would make every edit look safe.
            let line = text.line(at: tree.root.range.lowerBound) + 1
            throw MalformedFile(
                line: line, cause: "the file is in the format of Xcode 4; saving it in Xcode converts it")
        }
        var objects: [InterfaceObject] = []
        var scene: (id: String?, end: Int) = (nil, 0)
        for index in tree.nodes.indices {
            let element = tree[index]
            if element.isNamed("scene") { scene = (element["sceneID"], tree.nodes[index].next) }
            if let object = InterfaceObject(element, sceneID: index < scene.end ? scene.id : nil) {
                objects.append(object)
            }
        }
        self.tree = tree
        self.objects = objects
        indicesByID = Dictionary(zip(objects.lazy.map(\.id), objects.indices)) { first, _ in first }
    }

    package func object(withID id: String) -> InterfaceObject? {
        indicesByID[id].map { objects[$0] }
    }

    /// The objects whose custom class is `name`.
    package func objects(ofClass name: String) -> [InterfaceObject] {
        objects.filter { $0.customClass == name }
    }

    /// The objects that hold `object`, nearest first.
    package func ancestors(of object: InterfaceObject) -> [InterfaceObject] {
        sequence(first: object.element, next: \.parent).dropFirst().compactMap { $0["id"].flatMap(self.object) }
    }

    /// The connections that end at the object with this id.
    package func connections(to id: String) -> [Connection] {
        objects.flatMap { $0.connections.filter { $0.destinationID == id } }
    }
}
