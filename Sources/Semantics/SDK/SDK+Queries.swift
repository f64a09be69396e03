import Syntax
import Workspace

/// Questions about a type of the SDK that is known only by its name.
extension SDK {
    private static let model = Model(of: Snapshot(files: [:]))

    /// The declarations of the type of that qualified name, its superclasses and its protocols. None if it is not the SDK's.
    package static func lineage(ofTypeNamed name: String) -> [Node] {
        guard let declaration = library.index.types[name]?.first?.node else { return [] }
        let inference = Inference(model)
        let type = inference.type(declaredAs: declaration, within: nil, at: declaration)
        return inference.lineage(of: type, at: declaration).compactMap(\.declaration)
    }

    package static func isClass(named name: String) -> Bool {
        lineage(ofTypeNamed: name).first?.kind == .classDeclaration
    }

    /// Whether the type belongs to the main actor, as a view does.
    package static func isOnMainActor(typeNamed name: String) -> Bool {
        let lineage = lineage(ofTypeNamed: name)
        return lineage.contains { $0.kind == lineage.first?.kind && $0.hasAttribute("MainActor") }
    }

    /// The same, where a library's type may.
    package static func mayBeOnMainActor(typeNamed name: String) -> Bool {
        library.index.types[name] == nil ? name != "AnyObject" && name != "class" : isOnMainActor(typeNamed: name)
    }

    /// Whether any thread may use the values of a type, which hold no view.
    package static func holdsOnlyData(typeNamed name: String) -> Bool {
        guard library.index.types[name] != nil, !isOnMainActor(typeNamed: name) else { return name == "Any" }
        return lineage(ofTypeNamed: name).first.map {
            $0.kind != .protocolDeclaration || library.module(of: $0) == "Swift"
        } ?? true
    }

    /// Whether the type has a member of that name, of its own or inherited.
    package static func type(named name: String, hasMember member: String) -> Bool {
        guard let declaration = lineage(ofTypeNamed: name).first else { return false }
        let inference = Inference(model)
        return !inference.members(named: member, of: inference.declaredType(of: declaration), at: declaration).isEmpty
    }
}
