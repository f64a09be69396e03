import Controllers
import Naming
import Semantics
import Syntax

/// A service of the app, and every place where a controller names it.
struct UsedService: Sendable {
    let type: NominalType?
    /// `Store.shared`, or the name of the property.
    let name: String
    /// The property that holds it, unless it is a singleton that is named at each use.
    let holder: Member?
    let uses: [(node: Node, member: Member)]

    /// A cheap look at one member.
    static func mayBeUsed(by member: Member, in analysis: Analysis) -> Bool {
        guard member.kind != .type, !member.isStatic else { return false }
        return isHolder(member, in: analysis)
            || member.node.subtree.contains { node in
                Singleton(at: node, in: analysis)?.property != nil
                    || (node.kind == .identifier && node.suffix != nil && !member.isProperty
                        && analysis.ownProperty(node).map { isHolder($0, in: analysis) } == true)
            }
    }

    static func all(in graph: MemberGraph) -> [UsedService] {
        let members = graph.controller.type.members.filter { $0.kind != .type }
        let holders = members.filter { isHolder($0, in: graph.analysis) }
        let held = holders.map { holder in
            UsedService(
                type: graph.analysis.inferType(of: holder)?.type, name: holder.name, holder: holder,
                uses: graph.uses(of: holder).map { ($0.reference.node, $0.user) })
        }
        let mentions = members.filter { !holders.contains($0) }.flatMap { member in
            member.node.subtree.compactMap { Singleton(at: $0, in: graph.analysis) }.filter { $0.property != nil }.map {
                ($0, member)
            }
        }
        let shared = mentions.map(\.0.access.text).uniqued().compactMap { name -> UsedService? in
            let own = mentions.filter { $0.0.access.text == name }
            guard let singleton = own.first?.0, !graph.namesUserInterface(singleton.typeName) else { return nil }
            return UsedService(
                type: singleton.property.flatMap(graph.analysis.inferType(of:))?.type, name: name, holder: nil,
                uses: own.map { ($0.access, $1) })
        }
        return held + shared
    }

    private static func isHolder(_ member: Member, in analysis: Analysis) -> Bool {
        guard member.kind == .storedProperty, !member.isStatic else { return false }
        let name = (member.node.annotatedType?.text.words.last ?? member.node.initialValue?.calleeName) ?? ""
        let role = ["Protocol", "Type"].reduce(name) { $0.hasSuffix($1) ? String($0.dropLast($1.count)) : $0 }
        return (role.namesService && !role.hasSystemPrefix && !role.contains("Layout"))
            || member.node.initialValue.flatMap { Singleton(at: $0, in: analysis) }?.property != nil
    }
}
