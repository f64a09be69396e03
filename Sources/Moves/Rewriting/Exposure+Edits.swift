import Editing
import Syntax
import Workspace

extension Exposure {
    /// Widens what the new file has to see. Members that only a private extension hid keep their privacy.
    func widen(into builder: inout EditBuilder, leaving moved: [Node]) {
        for declaration in widened {
            guard let modifier = declaration.modifier(.private) ?? declaration.modifier(.fileprivate) else { continue }
            if keepsSetterHidden(of: declaration) {
                builder.insert("(set)", after: modifier)
            } else {
                builder.remove(modifier: modifier)
            }
        }
        for (old, (declaration, new)) in renamed {
            for mention in declaration.tree.nodes(spelling: old) where mention.name == old {
                let isUse =
                    [.identifier, .namedType].contains(mention.kind)
                    && builder.snapshot.type(named: old, at: mention)?.node == declaration
                guard isUse || (mention.kind == .name && mention.parent == declaration), let range = mention.nameRange
                else { continue }
                builder.replace(range, near: mention, with: new)
            }
        }
        for (name, suffix) in selectorSuffixes { builder.insert(suffix, after: name) }
        for modifier in openedSetters { builder.remove(modifier: modifier) }
        let extensions = widened.compactMap(\.enclosingType).filter {
            $0.kind == .extensionDeclaration && $0.isFilePrivate
        }
        for container in extensions.uniqued() {
            if let modifier = container.accessModifier { builder.remove(modifier: modifier) }
            for item in container.items
            where item.accessModifier == nil && !widened.contains(item) && !moved.contains(item) {
                guard item.kind != .macroExpansionDeclaration else { continue }
                let scope = item.enclosingTypeNames
                let names = item.declaredNames
                let isUsedInTypeAlone =
                    !names.isEmpty && !item.kind.isNominalType && !names.contains("init")
                    && !names.contains("subscript")
                    && names.flatMap(item.tree.nodes(spelling:)).allSatisfy {
                        $0.enclosingTypeNames.starts(with: scope)
                    }
                builder.insert(access: isUsedInTypeAlone ? "private" : "fileprivate", on: item)
            }
        }
    }
}
