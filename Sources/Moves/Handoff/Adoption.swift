import Controllers
import Editing
import Naming
import Semantics
import Syntax
import Workspace

/// How a controller comes to have a duty, and what of it base classes do.
package struct Adoption: Sendable {
    /// The entries of the controller's inheritance clauses. There are none if a base class adopts the protocols.
    package let conformances: [Node]
    /// The methods that base classes answer and the controller does not override.
    package let inheritedMethods: [Node]
    /// Whether a library's base class may answer some.
    package let forwardsToLibrary: Bool
    /// A requirement that nothing in sight answers, and that cannot be left to UIKit.
    package let missingMember: String?

    package init(of duty: Duty, by graph: MemberGraph, seeds: [Member]) throws(Refusal) {
        let (controller, analysis) = (graph.controller, graph.analysis)
        let own = controller.type.conformances.filter { duty.allNames.contains($0.name) }
        conformances = own.map(\.node)
        let bases = analysis.lineage(of: controller.type).dropFirst()
        let isInherited =
            !duty.listWires(of: controller).isEmpty || seeds.contains(where: \.isOverride)
            || bases.contains { $0.conformances.contains { duty.allNames.contains($0.name) } }
        forwardsToLibrary = controller.libraryBase != nil && (own.isEmpty || seeds.contains(where: \.isOverride))
        var answered = Set(seeds.flatMap(duty.requirements(answeredBy:)))
        let extensions = controller.frameworkClass.lineage.flatMap {
            graph.snapshot.visible(graph.snapshot.index.extensions[$0.name] ?? [], from: graph.home)
        }
        let exposed = extensions.flatMap(\.node.members).filter {
            $0.declaration.hasAttribute("objc") || !$0.part.inheritedTypes.isEmpty
        }
        let inherited = (bases.flatMap(\.members) + exposed).filter { member in
            let fresh = duty.requirements(answeredBy: member).filter { !answered.contains($0) }
            answered.formUnion(fresh)
            return !fresh.isEmpty
        }
        let missing = duty.required.filter { !answered.contains($0) }.map(\.node)
        inheritedMethods = inherited.map(\.declaration) + missing
        // UIKit's list controllers make no cells worth the name, but they do answer.
        let unanswered = forwardsToLibrary ? nil : missing.first { !own.isEmpty || $0.fullName.contains("numberOf") }
        missingMember =
            (unanswered ?? inheritedMethods.first { $0.kind != .functionDeclaration })
            .map { $0.kind == .functionDeclaration ? $0.fullName : $0.name ?? $0.declaredNames.joined() }

        try Self.checkThatSeedsAreCertain(seeds, of: duty, in: graph)
        try Reliance(on: duty, in: graph, seeds: seeds).check()
        guard !own.isEmpty || isInherited else {
            throw Refusal(
                "`\(controller.name)` has `\(seeds.first?.fullName ?? "")` but does not adopt `\(duty.name)` where "
                    + "carve can see it."
            )
        }
        for conformance in own { try Self.checkThatItCanGo(conformance, in: graph) }
        if let method = inheritedMethods.first(where: { $0.parameters.contains { $0.name == "_" } }) {
            throw Refusal(
                "A base class answers `\(method.fullName)`, which cannot be forwarded, since a parameter has no name.")
        }
    }

    /// A method that answers the protocol and stays behind would silently never run.
    private static func checkThatSeedsAreCertain(_ seeds: [Member], of duty: Duty, in graph: MemberGraph)
        throws(Refusal)
    {
        let answered = Set(seeds.flatMap(duty.requirements(answeredBy:)))
        let open = duty.requirements.flatMap(\.members).filter { !answered.contains($0) }
        for member in (graph.family + graph.bases).flatMap(\.members)
        where member.kind == .method && !duty.declares(member) {
            if open.contains(where: { duty.model.answers(member, $0) == nil }) {
                throw Refusal(
                    "`\(member.fullName)` may answer `\(duty.name)`, but names a type that carve cannot see. Write its "
                        + "parameters as the protocol does."
                )
            }
            let selector = member.declaration.attributes.first { $0.name == "objc" }?.text.words.dropFirst().first
            if let selector, selector != member.name, open.contains(where: { $0.name == selector }) {
                throw Refusal(
                    "`\(member.fullName)` may answer `\(duty.name)` by its selector. Name it as the protocol does.")
            }
        }
    }

    private static func checkThatItCanGo(_ conformance: NominalType.Conformance, in graph: MemberGraph) throws(Refusal)
    {
        let (controller, home) = (graph.controller.name, graph.controller.type.declaration)
        guard conformance.node.qualifiedName?.lastNameComponent == conformance.name.lastNameComponent else {
            throw Refusal(
                "`\(controller)` adopts `\(conformance.name)` through `\(conformance.node.text)`. Name the protocol "
                    + "on its own."
            )
        }
        let part = conformance.node.parent?.parent ?? home
        let isUnconditional =
            part == home
            || (part.child(.whereClause) == nil && (!part.hasAttribute("available") || home.hasAttribute("available")))
        guard isUnconditional, part.compilationConditions == home.compilationConditions else {
            throw Refusal(
                "`\(controller)` adopts `\(conformance.name)` only under a condition, at "
                    + "\(graph.snapshot.place(of: part))."
            )
        }
    }
}
