import Semantics
import SourceText
import Syntax
import Workspace

/// Whether each name still finds its declaration, and no other.
extension Verify {
    /// A name that the edit writes is compared with those of its spelling that the edit removes.
    func checkWrittenNames() throws(Fault) {
        let models = Dictionary(grouping: removed.filter(\.isName), by: \.name)
        let declared = Set((removed + written).filter(\.declaresMember).map(\.name))
        // A name can be written thousands of times, and mostly meant the same.
        let meanings = Memo<String?, [[Node]]>()
        for name in written where name.isName {
            let (meant, old) = (after.declarations(of: name), models[name.name] ?? [])
            var former: [[Node]] { meanings.value(for: name.name) { old.map(before.declarations(of:)).uniqued() } }
            guard !meant.isEmpty else {
                let wasKnown =
                    old.isEmpty ? declared.contains(name.name) : !former.contains([])
                if wasKnown, after.isSurelyUndeclared(name) { throw fault(.lostName, name, "would not be found") }
                continue
            }
            try checkUse(of: meant, at: name, formerly: old)
            guard name.isBareName, old.contains(where: \.isBareName) else { continue }
            if !meant.contains(where: code.new.owns) {
                // An unknown name can be a member that a library gives the class.
                guard !former.contains(where: { !Set($0).isDisjoint(with: meant.compactMap(code.origin)) }),
                    !meant.contains(where: \.isLocalName), !former.joined().contains(where: \.isLocalName),
                    meant.contains(where: { $0.enclosingType != nil }), !old.contains(where: { !$0.isBareName })
                else { continue }
                if former.joined().allSatisfy({ $0.enclosingType == nil }) {
                    throw fault(.reboundName, name, "would mean something else")
                }
            } else if !meant.contains(where: \.isLocalName), meant.contains(where: { $0.enclosingType != nil }),
                former.allSatisfy({
                    !$0.isEmpty && $0.allSatisfy { $0.enclosingType == nil && !$0.isLocalName && !code.old.owns($0) }
                })
            {
                throw fault(.reboundName, name, "would mean something else")
            }
        }
    }

    /// A name that stays can change its meaning only if a declaration of that name comes, goes or is rewritten.
    func checkStayingNames() throws(Fault) {
        guard let home = code.new.files.first else { return }
        let members = Set((removed + written).filter(\.declaresMember).compactMap(\.name))
        let locals = Set((removed + written).filter { $0.kind == .boundName }.compactMap(\.name)).subtracting(members)
        let names =
            members.sorted().flatMap { after.snapshot.nodes(spelling: $0, near: home) }
            + locals.sorted().flatMap { name in code.new.files.flatMap { $0.tree.nodes(spelling: name) } }
        let types = Set(code.old.files.flatMap(\.types).map(\.simpleName))
        var related: [FilePath: Bool] = [:]
        for name in names where name.isName {
            let file = after.snapshot.file(of: name)
            // Most of the app spells such a name for something else, and never names a type that the edit touches.
            let isRelated =
                related[file.path]
                ?? (code.new.ownRanges[file.path] != nil || types.contains { file.tree.mayMention(NameHash($0)) })
            related[file.path] = isRelated
            guard isRelated, let origin = code.origin(of: name), case let former = before.declarations(of: origin),
                !former.isEmpty
            else { continue }
            let meant = after.declarations(of: name)
            guard !meant.isEmpty else {
                if after.isSurelyUndeclared(name) { throw fault(.lostName, name, "would not be found") }
                continue
            }
            try checkUse(of: meant, at: name, formerly: [origin])
            // What moved is found through its forwarder or its new owner, and a value may now come as a local.
            guard name.isBareName, origin.isBareName, Set(former).isDisjoint(with: meant.compactMap(code.origin)) else {
                continue
            }
            let isReplaced = meant.contains(where: code.new.owns) && former.contains(where: code.old.owns)
            let isPassed =
                meant.contains(where: \.isLocalName) && former.allSatisfy { $0.isLocalName || $0.enclosingType != nil }
            if !isReplaced, !isPassed { throw fault(.reboundName, name, "would mean something else") }
        }
    }

    private func checkUse(of meant: [Node], at name: Node, formerly old: [Node]) throws(Fault) {
        if !meant.contains(where: { after.isInReach($0, from: name) }) {
            throw fault(.lostName, name, "would be private to another type")
        }
        func isAmbiguous(_ name: Node, _ meant: [Node]) -> Bool {
            name.isInSelector && name.suffix == nil && name.parent?.kind == .argument
                && Set(meant.filter { $0.kind == .functionDeclaration }.map(\.fullName)).count > 1
        }
        if isAmbiguous(name, meant), !old.contains(where: { isAmbiguous($0, before.declarations(of: $0)) }) {
            throw fault(.ambiguousSelector, name, "could mean several methods")
        }
    }
}

extension Node {
    /// Whether it declares something that other declarations can name.
    fileprivate var declaresMember: Bool {
        (kind == .functionDeclaration || kind == .patternBinding || declaresType) && !isLocal && name != nil
    }

    fileprivate var isLocalName: Bool { kind == .boundName || kind == .genericParameter || (!isInSDK && isLocal) }
}
