import Semantics
import Syntax
import Workspace

/// Uses of a member that no reference in Swift shows.
extension MemberGraph {
    /// The protocols of the controller and its subclasses.
    package var conformances: [NominalType.Conformance] { family.flatMap(analysis.allConformances) }

    /// What those ask for.
    private var requirements: [Requirements] {
        knownRequirements.value(for: true) { conformances.map(analysis.requirements) }
    }

    /// Whether every use of the member is in sight and can be rewritten. It searches other files.
    package func isFreeOfOutsideTies(_ member: Member) -> Bool {
        let qualifiedName = "\(controller.type.symbol.name).\(member.name)"
        if member.kind == .type, snapshot.index.extensions[qualifiedName] != nil { return false }
        return outside.uses(of: member).doubtful == nil && !isReachedAtRunTime(member)
    }

    package func isRedeclared(_ member: Member) -> Bool {
        subclasses.contains { $0.members(named: member.name).contains { $0.fullName == member.fullName } }
    }

    /// Whether the member may satisfy a protocol's requirement or replace its default.
    package func mayBeWitness(_ member: Member) -> Bool {

        if requirements.contains(where: { model.mayRequire($0, member) }) { return true }
        // UIKit asks by selector, so it also finds the methods of a refinement that the controller does not adopt.
        if member.declaration.hasAttribute("objc"),
            requirements.flatMap(\.names).flatMap(Requirements.systemRefinements).compactMap(Requirements.system)
                .contains(where: { model.mayRequire($0, member) })
        {
            return true
        }
        let inherited = family.flatMap { analysis.inheritedMembers(named: member.name, of: $0) }
        return !member.declaration.isFilePrivate
            && inherited.contains { $0 != member && $0.fullName == member.fullName }
    }

    /// Whether Objective-C, a string or Interface Builder could name the member.
    package func isReachedAtRunTime(_ member: Member) -> Bool {
        let parts = [controller.type.declaration, member.part]
        let isExposed =
            member.declaration.hasAttribute("objc")
            || member.part.hasAttribute("objc") && member.part.kind == .extensionDeclaration
            || (parts + controller.type.baseClasses.map(\.node)).contains { $0.hasAttribute("objcMembers") }
        guard isExposed else { return false }
        if member.isProperty || snapshot.objectiveCMentions(member.name) { return true }
        let isInString = outside.flow.acquaintedFiles.contains { file in
            file.tree.tokens.contains { $0.kind == .string && file.text[$0.range].hasPrefix("\"\(member.name)") }
        }
        return isInString
            || interfaceOwners.contains { document, owner in
                document.connections(to: owner.id).contains { $0.name.hasPrefix(member.name) }
            }
    }
}
