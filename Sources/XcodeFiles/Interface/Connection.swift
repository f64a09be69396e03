/// A line drawn in Interface Builder from one object to another.
package struct Connection: Sendable {
    package enum Kind: String, Sendable {
        case outlet, outletCollection, action, segue
    }

    package let kind: Kind
    package let id: String
    package let sourceID: String
    package let destinationID: String
    /// The property, the selector, or the identifier of a segue, which may be empty.
    package let name: String
    let element: XMLTree.Element

    init?(_ element: XMLTree.Element, from sourceID: String) {
        guard let kind = Kind(rawValue: element.name) else { return nil }
        self.kind = kind
        self.sourceID = sourceID
        self.element = element
        id = element["id"] ?? ""
        // AppKit's actions have a target.
        destinationID = element["destination"] ?? element["target"] ?? ""
        name =
            switch kind {
            case .outlet, .outletCollection: element["property"] ?? ""
            case .action: element["selector"] ?? ""
            case .segue: element["identifier"] ?? ""
            }
    }
}
