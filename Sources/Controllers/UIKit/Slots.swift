import Naming
import Semantics
import Syntax
import Workspace

/// The properties through which objects outside the workspace hold their delegates and data sources.
package enum Slots {
    /// The properties of the SDK's classes, by each protocol that their type names.
    private static let byProtocol: [String: [Member]] = {
        let classes = SDK.library.index.types.values.joined().filter { $0.node.kind == .classDeclaration }
        let properties = classes.flatMap(\.node.members).filter { $0.isProperty && !$0.isStatic }
        let pairs = properties.flatMap { property in protocols(of: property).map { ($0, [property]) } }
        return Dictionary(pairs, uniquingKeysWith: +)
    }()

    /// The property of that name that a class of the SDK has or inherits.
    package static func property(named name: String, in className: String) -> Member? {
        SDK.classLineage(of: className).lazy.flatMap(SDK.parts(ofTypeNamed:)).flatMap(\.members).first {
            $0.name == name && $0.isProperty
        }
    }

    /// What a property of a class outside the workspace must conform to.
    ///
    /// Of a library's class it is the name that the convention gives, which the caller has to find adopted.
    package static func protocols(of name: String, in className: String?) -> [String]? {
        if let known = className.flatMap({ property(named: name, in: $0) }).map(protocols), !known.isEmpty {
            return known
        }
        if Vocabulary.plainSlots.contains(name) {
            return className.map { [$0 + name.prefix(1).uppercased() + name.dropFirst()] }
        }
        let candidates = byProtocol.filter { $0.key.namesDelegate && $0.value.contains { $0.name == name } }
        return candidates.count == 1 ? Array(candidates.keys) : nil
    }

    /// The SDK's properties that ask for a protocol. If there are none, it is looked for on the object in another slot.
    package static func properties(holding protocolName: String) -> [Member] { byProtocol[protocolName] ?? [] }

    /// The names of the SDK's properties that an object is put in for the sake of a protocol.
    package static func names(holding protocolName: String) -> Set<String> {
        let holders = (Requirements.system(protocolName)?.names ?? []).lazy.map(properties).first { !$0.isEmpty }
        return Set(holders?.map(\.name) ?? ["delegate"])
    }

    /// The SDK's protocols that one of its properties asks for.
    package static func protocols(of property: Member) -> [String] {
        guard let type = property.node.annotatedType else { return [] }
        let wrapped = [.optionalType, .unwrappedType].contains(type.kind) ? type.firstChild : type
        return (wrapped?.composedNames ?? []).filter {
            SDK.library.index.types[$0]?.first?.node.kind == .protocolDeclaration
        }
    }

    /// The class of an element of a storyboard or xib.
    package static func className(forTag tag: String) -> String {
        let irregular = [
            "mapView": "MKMapView", "wkWebView": "WKWebView",
            "pongPressGestureRecognizer": "UILongPressGestureRecognizer",
        ]
        return irregular[tag] ?? "UI" + tag.prefix(1).uppercased() + tag.dropFirst()
    }
}
