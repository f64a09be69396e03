import Naming
import Semantics
import Syntax
import Workspace

/// A read of a type's shared instance, such as `Store.shared`.
package struct Singleton: Sendable {
    package let access: Node
    package let typeName: String
    /// The static property, if the workspace declares it.
    package let property: Member?

    /// Whether it is one of the system's, which never change and may be touched at any time.
    package let isOfTheSystem: Bool

    package init?(at node: Node, in analysis: Analysis) {
        guard node.kind == .memberAccess, let base = node.base, base.kind == .identifier, let name = node.name,
            Vocabulary.singletonNames.contains(name), let typeName = base.name, typeName.isSpelledAsType,
            typeName != "Self"
        else { return nil }
        let declared = analysis.type(named: typeName, at: node)
        property = declared?.members(named: name).first { $0.isProperty && $0.isStatic }
        (access, self.typeName) = (node, typeName)
        isOfTheSystem =
            property == nil
            && SDK.parts(ofTypeNamed: typeName).flatMap(\.members).contains {
                $0.name == name && $0.node.marks.contains(.singleton)
            }
        let isShared = name.hasPrefix("shared") || (property != nil && declared?.declaration.kind == .classDeclaration)
        guard isShared || isOfTheSystem else { return nil }
    }
}

/// Work that a controller should ask another object for.
package enum Service: String, Sendable, CaseIterable {
    case network, storage, decoding
    case singleton = "singletons"

    private static let byTypeName: [String: Service] = [
        "AF": .network, "Alamofire": .network, "URLSession": .network, "FileManager": .storage,
        "NSFetchRequest": .storage,
        "NSKeyedArchiver": .storage, "NSKeyedUnarchiver": .storage, "NSPersistentContainer": .storage,
        "Realm": .storage,
        "UserDefaults": .storage, "JSONDecoder": .decoding, "JSONEncoder": .decoding, "JSONSerialization": .decoding,
        "PropertyListDecoder": .decoding,
    ]

    /// The service that a name uses. To observe notifications or open a link is a screen's own business.
    package init?(usedAt node: Node, in analysis: Analysis) {
        if node.kind == .identifier, let service = node.name.flatMap({ Self.byTypeName[$0] }) {
            self = service
        } else if Singleton(at: node, in: analysis)?.isOfTheSystem == false {
            self = .singleton
        } else {
            return nil
        }
    }
}
