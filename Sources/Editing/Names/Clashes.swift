import Controllers
import Semantics
import Syntax
import Workspace

extension MemberGraph {
    /// Another declaration, or a use of one, that would collide with this one if it were internal.
    package func rival(of declaration: Node) -> Node? {
        let file = snapshot.file(of: declaration)
        let isFunction = declaration.kind == .functionDeclaration || declaration.kind == .initializerDeclaration
        let scope = declaration.enclosingTypeNames
        let owner = analysis.type(around: declaration)
        if let owner, owner.declaration.isFilePrivate { return nil }
        let relatives = declaration.kind.isNominalType ? [] : owner.map { analysis.subclasses(of: $0) } ?? []
        for name in declaration.declaredNames {
            let files = snapshot.files(mentioning: name, near: file).filter {
                $0 !== file && snapshot.sharesModule($0, with: file)
            }
            for mentions in files.map({ $0.tree.nodes(spelling: name) }) {
                let declared = mentions.filter { $0.kind == .name || $0.kind == .boundName }
                let rival = declared.first { mention in
                    guard let other = mention.kind == .name ? mention.parent : mention.parent?.parent,
                        other.kind.isDeclaration, !other.isLocal
                    else { return false }
                    let isSameScope =
                        other.enclosingTypeNames == scope
                        || relatives.contains { $0.symbol.name == other.enclosingTypeNames.joined(separator: ".") }
                    return isSameScope && (!isFunction || other.fullName == declaration.fullName)
                }
                if let rival { return rival }
                // A top-level name would hide what another file takes from a library.
                if scope.isEmpty, declared.isEmpty, let use = mentions.first(where: { isLibraryName($0, name) }) {
                    return use
                }
            }
        }
        return owner.flatMap { useHidden(by: declaration, of: $0) }
    }

    /// Code of a type that cannot see a private member, and means something global by its name.
    private func useHidden(by declaration: Node, of owner: NominalType) -> Node? {
        let strangers =
            owner.parts.filter { $0.tree !== declaration.tree }
            + analysis.subclasses(of: owner).flatMap(\.parts).filter {
                $0.tree !== declaration.tree || declaration.hasModifier(.private)
            }
        let names = declaration.declaredNames.filter {
            declaration.kind.isNominalType || snapshot.index.globals[$0] != nil
        }
        return strangers.flatMap { part in names.flatMap(part.nodes(spelling:)) }.first {
            use in
            guard [.identifier, .namedType].contains(use.kind), analysis.model.local(readBy: use) == nil,
                let name = use.name,
                let around = analysis.type(around: use)
            else { return false }
            return analysis.members(named: name, of: around).allSatisfy { $0.declaration == declaration }
        }
    }

    private func isLibraryName(_ mention: Node, _ name: String) -> Bool {
        guard mention.kind == .identifier || mention.kind == .namedType else { return false }
        let owner = analysis.type(around: mention)
        return snapshot.type(named: name, at: mention) == nil
            && owner.map { analysis.members(named: name, of: $0).isEmpty } ?? true
    }
}

extension Snapshot {
    /// Whether two files may be compiled into one module.
    fileprivate func sharesModule(_ file: SourceFile, with other: SourceFile) -> Bool {
        [.sameFile, .sameTarget, .unknown].contains(kinship(of: file.path, to: other))
    }
}
