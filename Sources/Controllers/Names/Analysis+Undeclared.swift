import Semantics
import Syntax
import Workspace

extension Analysis {
    /// Whether nothing in sight declares a variable or function, so that it may be a member from a library.
    package func isUndeclared(_ reference: Reference) -> Bool {
        guard case .global = reference.target, reference.name.first?.isLowercase == true, !reference.node.kind.isType,
            snapshot.index.globals[reference.name] == nil,
            !reference.node.ancestors.contains(where: { $0.kind == .attribute })
        else { return false }
        return reference.name != "type" && model.declarations(of: reference.node).allSatisfy { $0.enclosingType != nil }
    }
}

extension Analysis {
    /// Whether a name that nothing in sight declares may be a member that a library gives the class.
    ///
    /// It is a global if the app has no library, or if code that can have no such member uses it too.
    package func mayBeLibraryMember(_ reference: Reference) -> Bool {
        guard isUndeclared(reference) else { return false }
        let file = snapshot.file(of: reference.node)
        return remembering("may be a member: " + reference.name, of: file.tree.root) {
            let hasLibraries =
                snapshot.sourceFiles.contains(where: model.importsUnknownModule)
                || snapshot.files.keys.contains { [.objectiveC, .podfile].contains(WorkspaceFile.Kind(of: $0)) }
            let hasLibraryBase = type(around: reference.node)?.externalBase.map { !SDK.isClass(named: $0) } == true
            return (hasLibraries || hasLibraryBase)
                && !snapshot.nodes(spelling: reference.name, near: file).contains(where: isSurelyGlobal)
        }
    }

    private func isSurelyGlobal(_ use: Node) -> Bool {
        guard use.kind == .identifier, model.declarations(of: use).isEmpty else { return false }
        guard use.enclosingType != nil else { return true }
        guard let owner = type(around: use), owner.declaration.kind != .protocolDeclaration else { return false }
        return owner.externalBase.map { SDK.library.index.types[$0] != nil && !SDK.isOnMainActor(typeNamed: $0) }
            ?? true
    }
}
