import Controllers
import Naming
import Syntax
import Workspace

/// What it takes to move statements to a class that exists already.
extension MovePlan {
    /// Whether the moved code would mean the same in that class, with nothing else to declare.
    package func fits(into type: NominalType) -> Bool {
        let analysis = request.analysis
        let needsAlias = move.references.contains { $0.members.contains { $0.kind == .type } }
        let globals = move.references.filter { if case .global = $0.target { true } else { false } }.map(\.name)
        let isHidden = (globals + request.repeatedTypes.flatMap(\.words)).contains { name in
            !analysis.members(named: name, of: type).isEmpty
                || (type.externalBase != nil && FrameworkClass.object.hasMember(named: name))
                || hasPrivateDeclaration(named: name, beside: type)
        }
        return !needsAlias && !isHidden && exposure.companions.isEmpty && exposure.copies.isEmpty
            && keepsUnnamedCalls(in: type.declaration.tree)
    }

    private func hasPrivateDeclaration(named name: String, beside type: NominalType) -> Bool {
        let file = request.graph.snapshot.file(of: type.declaration)
        return (file.types + file.globals).contains { $0.name == name && $0.node.isFilePrivate }
    }
}

extension MemberGraph {
    /// Whether a class is in a sound file of just the controller's targets.
    package func isBuiltWithController(_ type: NominalType) -> Bool {
        isBuiltWithController(snapshot.file(of: type.declaration))
    }

    package func isBuiltWithController(_ file: SourceFile) -> Bool {
        file.tree.errors.isEmpty && file.text.isValidUTF8
            && snapshot.memberships(of: file.path) == snapshot.memberships(of: home.path)
            && ![.imported, .otherTarget].contains(snapshot.kinship(of: file.path, to: home))
    }
}
