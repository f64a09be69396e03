import SourceText
import Syntax
import Workspace
import XcodeFiles

extension Snapshot {
    /// A place for a message, such as `Feed.swift:12`.
    package func place(of node: Node) -> String { "\(file(of: node).path.name):\(node.lineNumber)" }

    /// Whether every build that has `other` has the file at `path` too.
    package func isBuilt(_ path: FilePath, wherever other: FilePath) -> Bool {
        let own = memberships(of: path)
        return memberships(of: other).allSatisfy { theirs in own.contains { $0.covers(theirs) } }
    }

    /// The bindings of the properties of that name.
    package func properties(named name: String, near file: SourceFile) -> [Node] {
        nodes(spelling: name, near: file).compactMap(\.parent).filter {
            $0.kind == .patternBinding && $0.name == name && !$0.isLocal
        }
    }

    package func objectiveCMentions(_ name: String) -> Bool {
        files.values.contains { WorkspaceFile.Kind(of: $0.path) == .objectiveC && $0.mayContain(name) }
    }

    /// The objects of storyboards and xibs whose custom class is `type`, and no other class of its name.
    package func interfaceObjects(of type: Symbol) -> [(document: InterfaceDocument, owner: InterfaceObject)] {
        let namesakes = index.types[type.name] ?? []
        return interfaces.flatMap { document -> [(document: InterfaceDocument, owner: InterfaceObject)] in
            var owners = document.objects(ofClass: type.simpleName)
            // UIKit finds a xib by the class's name, whatever class its owner claims to be.
            if owners.isEmpty, document.path.pathExtension == "xib", document.path.stem == type.simpleName,
                let owner = document.object(withID: "-1"), index.types[owner.customClass ?? ""] == nil
            {
                owners = [owner]
            }
            func rank(_ symbol: Symbol) -> (Kinship, Int) {
                let file = file(of: symbol.node)
                return (kinship(of: document.path, to: file), document.path.sharedDepth(with: file.path))
            }
            guard !owners.isEmpty, case let own = rank(type), namesakes.allSatisfy({ rank($0) <= own }),
                own.0 > .unrelated || namesakes.count == 1
            else { return [] }
            return owners.map { (document, $0) }
        }
    }
}

extension MemberGraph {
    /// The scenes and file's owners that stand for the controller or a subclass.
    package var interfaceOwners: [(document: InterfaceDocument, owner: InterfaceObject)] {
        family.flatMap { snapshot.interfaceObjects(of: $0.symbol) }
    }
}

extension Snapshot {
    /// Whether only tests build this code: by its targets, or by its imports where it has none.
    package func isInTest(_ node: Node) -> Bool {
        let file = file(of: node)
        let targets = targets(building: file.path)
        return targets.isEmpty
            ? file.importedModules.contains { ["Testing", "XCTest"].contains($0) } : targets.allSatisfy(\.isTest)
    }
}
