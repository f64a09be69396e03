import Controllers
import Syntax
import Workspace

/// How a controller comes to be a data source, and whether anything else depends on its being one.
struct Adoption: Sendable {
    /// The entry of an inheritance clause, unless a base class adopts the protocol.
    let conformance: Node?
    /// The protocol's methods that base classes answer and the controller does not override.
    let inheritedMethods: [Node]
    /// Whether a library's base class may answer some.
    let forwardsToLibrary: Bool
    /// A required method that nothing in sight answers, and that cannot be left to UIKit.
    let missingMethod: Node?

    init(of kind: DataSourceKind, by graph: MemberGraph, seeds: [Member]) throws(Refusal) {
        let (controller, analysis) = (graph.controller, graph.analysis)
        let own = controller.type.conformances.first { $0.name == kind.protocolName }
        conformance = own?.node
        let bases = analysis.lineage(of: controller.type).dropFirst()
        let isInherited =
            controller.frameworkClass.name == kind.listController?.name || seeds.contains(where: \.isOverride)
            || bases.contains { $0.conformances.contains { $0.name == kind.protocolName } }
        forwardsToLibrary = own == nil && controller.libraryBase != nil
        var answered = Set(seeds.map(\.fullName))
        let inherited = bases.flatMap(\.members).filter {
            kind.declares($0) && !$0.declaration.isFilePrivate && answered.insert($0.fullName).inserted
        }
        let missing = kind.requirements.filter { !answered.contains($0.fullName) }
        inheritedMethods = inherited.map(\.declaration) + missing
        missingMethod = forwardsToLibrary ? nil : missing.first { own != nil || $0.fullName.contains("numberOf") }

        try Self.checkProtocols(of: kind, in: graph)
        guard own != nil || isInherited else {
            throw Refusal(
                "`\(controller.name)` has `\(seeds[0].fullName)` but does not adopt `\(kind.protocolName)` where "
                    + "carve can see it."
            )
        }
        if let own {
            guard own.node.name == kind.protocolName else {
                throw Refusal(
                    "`\(controller.name)` adopts `\(kind.protocolName)` through `\(own.node.text)`. Name the "
                        + "protocol on its own."
                )
            }
            let part = own.node.parent?.parent ?? own.node
            guard part.compilationConditions == controller.type.declaration.compilationConditions,
                part == controller.type.declaration
                    || (part.child(.whereClause) == nil && !part.hasAttribute("available"))
                    || controller.type.declaration.hasAttribute("available")
            else {
                throw Refusal(
                    "`\(controller.name)` adopts `\(kind.protocolName)` only under a condition, at "
                        + "\(graph.snapshot.place(of: part))."
                )
            }
        }
        try Self.checkRelatives(of: kind, in: graph, seeds: seeds)
        try Self.checkCasts(to: kind, in: graph)
        if let method = inheritedMethods.first(where: { $0.parameters.contains { $0.name == "_" } }) {
            throw Refusal(
                "A base class answers `\(method.fullName)`, which cannot be forwarded, since a parameter has no name.")
        }
    }

    /// Other protocols can build on the conformance, or be looked for on the view's data source.
    private static func checkProtocols(of kind: DataSourceKind, in graph: MemberGraph) throws(Refusal) {
        for conformance in graph.family.flatMap(graph.analysis.allConformances)
        where conformance.name != kind.protocolName {
            let refines =
                if let symbol = conformance.symbol {
                    symbol.inheritedNames.contains(kind.protocolName)
                        || symbol.node.child(.whereClause)?.text.contains(kind.protocolName) == true
                } else {
                    conformance.name.hasSuffix(kind.protocolName.dropFirst(2))
                        || conformance.name == "UIDataSourceModelAssociation"
                }
            if refines {
                throw Refusal(
                    "`\(graph.controller.name)` adopts `\(conformance.name)`, which builds on its being the view's "
                        + "data source."
                )
            }
        }
        for use in graph.allUses {
            for member in use.reference.members where member.part.kind == .extensionDeclaration {
                let header = [member.part.type, member.part.child(.whereClause)].compactMap { $0?.text }.flatMap(
                    \.words)
                guard header.contains(kind.protocolName) else { continue }
                throw Refusal(
                    "`\(use.user.fullName)` uses `\(member.fullName)`, which the controller has only as a "
                        + "`\(kind.protocolName)`."
                )
            }
        }
    }

    /// A subclass's method would silently never run, and a base class's call would no longer reach the moved one.
    private static func checkRelatives(of kind: DataSourceKind, in graph: MemberGraph, seeds: [Member]) throws(Refusal)
    {
        for subclass in graph.subclasses {
            guard let method = subclass.members.first(where: kind.declares) else { continue }
            throw Refusal(
                "The subclass `\(subclass.symbol.name)` implements `\(method.fullName)`, which would never run. "
                    + "Extract its data source first."
            )
        }
        let overridden = Set(seeds.map(\.fullName))
        for base in graph.analysis.lineage(of: graph.controller.type).dropFirst() {
            for member in base.members where !(kind.declares(member) && overridden.contains(member.fullName)) {
                let calls = graph.analysis.references(in: member, of: base).filter(\.usesSelf).compactMap(
                    \.node.enclosingCall)
                guard
                    let seed = seeds.first(where: { seed in
                        calls.contains { $0.calleeName == seed.name && seed.accepts($0.arguments) }
                    })
                else { continue }
                throw Refusal(
                    "`\(base.symbol.name).\(member.fullName)` calls `\(seed.fullName)`, and would no longer reach "
                        + "the controller's."
                )
            }
        }
    }

    /// A cast finds the conformance at run time, and would silently become nil.
    private static func checkCasts(to kind: DataSourceKind, in graph: MemberGraph) throws(Refusal) {
        let lineage = graph.analysis.lineage(of: graph.controller.type)
        let classes = Set(
            (lineage + graph.subclasses).map(\.symbol.name) + graph.controller.frameworkClass.lineage.map(\.name))
        let roles = classes.union(graph.analysis.allConformances(of: graph.controller.type).map(\.name)).subtracting([
            kind.protocolName, "NSObject",
        ])
        func dynamicCast(_ node: Node?) -> Node? {
            node?.kind == .cast && node?.text.hasPrefix("as ") == false ? node : nil
        }
        for mention in graph.snapshot.nodes(spelling: kind.protocolName, near: graph.home) {
            guard let cast = dynamicCast(mention.ancestors.first { !$0.kind.isType }),
                cast.previousSibling?.unwrapped.name != "dataSource"
            else { continue }
            let operand = cast.previousSibling.flatMap(graph.analysis.inferType(of:))
            guard operand.map({ roles.contains($0.name) || $0.name.hasPrefix("Any") }) ?? true else { continue }
            throw Refusal(
                "A cast at \(graph.snapshot.place(of: cast)) may look for `\(kind.protocolName)` on the controller, "
                    + "and would no longer find it."
            )
        }
        for mention in graph.snapshot.nodes(spelling: "dataSource", near: graph.home) where mention.name == "dataSource"
        {
            guard let cast = dynamicCast(mention.withPostfixMarks.nextSibling), let role = cast.type?.qualifiedName,
                roles.contains(role),
                graph.analysis.inferType(of: mention).map({ $0.name == kind.protocolName }) ?? true
            else { continue }
            throw Refusal(
                "A cast at \(graph.snapshot.place(of: cast)) looks for `\(role)` on a data source, and would no "
                    + "longer find the controller."
            )
        }
    }
}
