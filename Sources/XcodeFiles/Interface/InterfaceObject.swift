/// A controller, view, constraint, placeholder or anything else in a storyboard or xib that has an id.
package struct InterfaceObject: Sendable {
    package let id: String
    /// The element's name, such as `tableView`.
    package let tag: String
    package let customClass: String?
    package let customModule: String?
    /// The storyboard scene that holds the object. A xib has none.
    package let sceneID: String?
    /// The connections that start here.
    package let connections: [Connection]
    /// The key paths that are set on the object as it loads, those of `@IBInspectable` properties too.
    package let runtimeAttributeKeyPaths: [String]
    let element: XMLTree.Element

    init?(_ element: XMLTree.Element, sceneID: String?) {
        guard let id = element["id"], element.parent?.isNamed("connections") != true else { return nil }
        self.id = id
        self.sceneID = sceneID
        self.element = element
        tag = element.name
        customClass = element["customClass"]
        customModule = element["customModule"]
        let children = element.children
        func items(in list: StaticString) -> [XMLTree.Element] {
            children.filter { $0.isNamed(list) }.flatMap(\.children)
        }
        connections = items(in: "connections").compactMap { Connection($0, from: id) }
        runtimeAttributeKeyPaths = items(in: "userDefinedRuntimeAttributes").compactMap { $0["keyPath"] }
    }

    package func attribute(_ name: String) -> String? {
        element.attribute(name)
    }
}
