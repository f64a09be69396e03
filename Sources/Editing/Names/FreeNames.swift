import Controllers
import SourceText
import Syntax
import Workspace

extension MemberGraph {
    /// What stands in the way of a new top-level type of that name, in a file of that name.
    package func conflict(withTypeName name: String) -> String? {
        let uses = snapshot.nodes(spelling: name, near: home)
        if let use = uses.first(where: { $0.kind == .name && $0.parent?.enclosingType == nil }) ?? uses.first {
            return "it occurs at \(snapshot.place(of: use))"
        }
        return conflict(withFileName: name + ".swift")
    }

    /// What stands in the way of a new file of that name beside the controller's.
    package func conflict(withFileName fileName: String) -> String? {
        // File systems can ignore case, and one module cannot have two files of one name.
        let folded = fileName.lowercased()
        let length = fileName.utf8.count
        let namesake = snapshot.files.keys.filter {
            $0.string.utf8.dropLast(length).last == UInt8(ascii: "/") && $0.name.lowercased() == folded
        }.sorted()
            .first { $0.parent == home.path.parent || snapshot.kinship(of: $0, to: home) > .unrelated }
        if let namesake { return "there is a file \(namesake.name)" }
        let projects = snapshot.memberships(of: home.path).map(\.project)
        let isListed = snapshot.projects.contains { projects.contains($0.path) && $0.references(fileNamed: fileName) }
        return isListed ? "the Xcode project lists a file \(fileName)" : nil
    }

    /// Whether a new member of the controller could have that name and be reached by it everywhere.
    package func isFree(memberName name: String) -> Bool { isFree(memberName: name, besideLocals: false) }

    /// With `besideLocals`, a local of that name may hide it here and there.
    package func isFree(memberName name: String, besideLocals: Bool) -> Bool {
        !controller.frameworkClass.hasMember(named: name)
            && analysis.isFree(memberName: name, in: controller.type, besideLocals: besideLocals)
            && !allUses.contains { $0.reference.name == name }
    }
}

extension Analysis {
    /// Whether no member, local or global that a class and its subclasses spell has that name.
    package func isFree(memberName name: String, in type: NominalType, besideLocals: Bool = false) -> Bool {
        ([type] + subclasses(of: type)).allSatisfy { type in
            type.members(named: name).isEmpty && inheritedMembers(named: name, of: type).isEmpty
                && (besideLocals || !type.parts.contains { $0.spells(variable: name) })
        }
    }
}

extension Node {
    /// Whether a variable or function of that name is declared or used here without a receiver.
    package func spells(variable name: String) -> Bool {
        subtree.contains { node in
            let isName =
                node.kind == .identifier || node.kind == .boundName
                || (node.kind == .name && node.parent?.kind != .parameter)
            return isName && node.nameRange?.count == name.utf8.count && node.name == name
        }
    }
}
