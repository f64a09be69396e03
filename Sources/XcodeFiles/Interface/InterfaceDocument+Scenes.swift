import SourceText

/// The controllers of a storyboard, and how code can ask for them.
extension InterfaceDocument {
    package var initialController: InterfaceObject? { tree.root["initialViewController"].flatMap(object) }

    package func controller(identifiedBy identifier: String) -> InterfaceObject? {
        objects.first { $0.storyboardIdentifier == identifier }
    }

    /// Sets the identifier of one of the document's controllers. Xcode writes it as the first attribute.
    package func edit(identifying controller: InterfaceObject, as identifier: String) -> TextEdit {
        let node = tree.nodes[controller.element.index]
        let value = XMLTree.escaped(identifier)
        if let present = tree.attributes[node.attributes].first(where: { text[$0.name] == "storyboardIdentifier" }) {
            return TextEdit(replacing: present.value, with: value)
        }
        return TextEdit(inserting: #" storyboardIdentifier="\#(value)""#, at: node.name.upperBound)
    }
}

extension InterfaceObject {
    package var storyboardIdentifier: String? { element["storyboardIdentifier"].flatMap { $0.isEmpty ? nil : $0 } }

    /// Whether this stands for a controller of another storyboard.
    package var isStoryboardReference: Bool { tag == "viewControllerPlaceholder" }

    /// Whether this is a navigation controller with a root and no setting, so that one made in code is the same.
    package var isPlainNavigationController: Bool {
        func hasOnly(_ names: Set<String>, _ element: XMLTree.Element) -> Bool {
            let tree = element.tree
            return tree.attributes[tree.nodes[element.index].attributes].allSatisfy {
                names.contains(tree.text[$0.name])
            }
        }
        return tag == "navigationController" && connections.count == 1 && relationships.count == 1
            && hasOnly(["automaticallyAdjustsScrollViewInsets", "id", "sceneMemberID", "userLabel"], element)
            && element.children.allSatisfy { child in
                guard child.isNamed("navigationBar") else {
                    return ["connections", "nil"].contains(child.name) || child.name.hasPrefix("simulated")
                        || (child.isNamed("toolbarItems") && child.children.isEmpty)
                }
                return hasOnly(["contentMode", "id", "insetsLayoutMarginsFromSafeArea", "key"], child)
                    && child.children.allSatisfy { ["autoresizingMask", "rect"].contains($0.name) }
            }
    }

    /// The segues to the controllers that this container is made with.
    package var relationships: [Connection] { connections.filter(\.isRelationship) }
}

extension Connection {
    package var isRelationship: Bool { kind == .segue && element["kind"] == "relationship" }

    /// The names of the connection's attributes, and of the elements in it.
    package var settingNames: [String] {
        let tree = element.tree
        return tree.attributes[tree.nodes[element.index].attributes].map { tree.text[$0.name] }
            + element.children.map(\.name)
    }

    package func attribute(_ name: String) -> String? { element.attribute(name) }
}
