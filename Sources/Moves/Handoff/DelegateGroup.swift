import Controllers
import Editing
import Naming
import Semantics
import Syntax
import Workspace

/// Delegate protocols that one object has to answer together, as a table's delegate is its scroll delegate too.
package struct DelegateGroup: Sendable {
    /// The protocols that no other of the group inherits, as the controller adopts them.
    private(set) var protocols: [String]
    package private(set) var allNames: Set<String>
    private var declared: [NominalType]
    private var requirements: [Requirements]
    private let model: Model

    package var name: String { protocols.first ?? "" }

    /// The groups of which the controller has members, or which it adopts itself.
    package static func all(
        of controller: Controller, in analysis: Analysis, named counts: (String) -> Bool = \.namesDelegate
    ) -> [DelegateGroup] {
        let list = DataSourceKind.all.first { $0.listController?.name == controller.frameworkClass.name }
        let lineage = analysis.lineage(of: controller.type)
        let candidates =
            lineage.flatMap(\.conformances).filter { counts($0.name) }.map(analysis.requirements)
            + [list.flatMap { Requirements.system($0.viewClass + "Delegate") }].compactMap(\.self)
        let members = lineage.flatMap(\.members)
        let listed = Set(candidates.compactMap(\.names.first))
        var groups: [DelegateGroup] = []
        for candidate in candidates where !candidate.names.isEmpty {
            var group = DelegateGroup(candidate, in: analysis)
            let (bound, free) = (
                groups.filter { group.isBound(to: $0, listed: listed, members: members) },
                groups.filter { !group.isBound(to: $0, listed: listed, members: members) }
            )
            for other in bound.reversed() { group = other.joined(with: group) }
            groups = free + [group]
        }
        let own = Set(controller.type.conformances.map(\.name))
        return groups.filter { group in
            controller.type.members.contains(where: group.declares)
                || !own.isDisjoint(with: group.protocols)
        }
    }

    private init(_ requirements: Requirements, in analysis: Analysis) {
        protocols = Array(requirements.names.prefix(1))
        allNames = Set(requirements.names)
        declared = requirements.protocols.compactMap { name, declaration in
            guard let declaration, SDK.library.module(of: declaration) == nil else { return nil }
            return analysis.type(Symbol(name: name, node: declaration))
        }
        self.requirements = [requirements]
        model = analysis.model
    }

    package func declares(_ member: Member) -> Bool {
        requirements.contains { !model.requirements($0, answeredBy: member).isEmpty }
    }

    /// What the engine needs to move the group, or why it cannot.
    package func duty(in graph: MemberGraph) throws(Refusal) -> Duty {
        let unseen = requirements.flatMap(\.unseen)
        // A name that ends so is a library's class, which the next check reports.
        if let name = unseen.filter({ !$0.hasSuffix("Controller") }).min() {
            throw Refusal("`\(name)` is declared outside the workspace, so carve cannot tell which members answer it.")
        }
        if let bound = (requirements.flatMap(\.classes) + unseen).first(where: { $0 != "NSObject" }) {
            throw Refusal("`\(name)` is meant for a `\(bound)`, which the new object would not be.")
        }
        if requirements.flatMap(\.protocols).contains(where: { $0.declaration?.marks.contains(.anyThread) == true }) {
            throw Refusal("`\(name)` is called on any thread, and the new object would belong to the main actor.")
        }
        guard graph.controller.type.members.contains(where: declares) else {
            throw Refusal("`\(graph.controller.name)` implements nothing of `\(name)`, so there is nothing to move.")
        }
        for type in declared {
            if let bound = classBound(of: type.declaration) {
                throw Refusal("`\(type.symbol.name)` is meant for a `\(bound)`, which the new object would not be.")
            }
            // An extension for controllers stands in the way only where the controller lets it answer.
            for fallback in type.members {
                let asked = requirements.flatMap { model.requirements($0, answeredBy: fallback) }
                guard let bound = classBound(of: fallback.part),
                    asked.contains(where: { requirement in
                        !graph.controller.type.members.contains { model.answers($0, requirement) == true }
                    })
                else { continue }
                throw Refusal(
                    "`\(fallback.fullName)` is answered by an extension for a `\(bound)`, which the new object would not be. Implement it in the controller first."
                )
            }
            if type.declaration.items.contains(where: {
                ![.functionDeclaration, .variableDeclaration].contains($0.kind) || $0.hasModifier(.static)
            }) {
                throw Refusal("`\(type.symbol.name)` has requirements other than methods and properties.")
            }
        }
        let defaults = declared.flatMap(\.members).filter { $0.part.kind == .extensionDeclaration }
        let required = requirements.flatMap(\.members).uniqued().filter { requirement in
            !requirement.declaration.hasModifier(.optional)
                && !defaults.contains { model.answers($0, requirement) == true }
        }
        return Duty(
            noun: "delegate", protocols: protocols, allNames: allNames, requirements: requirements, required: required,
            model: model)
    }

    /// The class that a protocol or its extension asks `Self` to be.
    private func classBound(of part: Node) -> String? {
        part.genericRequirements.map { model.outline(written: $0.bound) }.first {
            $0.declaration?.kind != .protocolDeclaration && !$0.isSystem("NSObject") && $0.name != "AnyObject"
        }?.name
    }

    /// The SDK's protocols on whose adopter one of this group is looked for, since no slot asks for it.
    private var hosts: [String] {
        requirements.flatMap(\.protocols).filter { Slots.properties(holding: $0.name).isEmpty }
            .compactMap(\.declaration).filter { SDK.library.module(of: $0) != nil }
            .flatMap(\.inheritedTypes).compactMap(\.name).filter { !Slots.properties(holding: $0).isEmpty }
    }

    private func isBound(to other: DelegateGroup, listed: Set<String>, members: [Member]) -> Bool {
        // One slot can ask for two protocols, as an image picker's does.
        let slots = (protocols + other.protocols).flatMap(Slots.properties(holding:)).map(Slots.protocols(of:))
        if slots.contains(where: {
            $0.count > 1 && Set($0).isSubset(of: protocols + other.protocols) && !Set($0).isSubset(of: protocols)
                && !Set($0).isSubset(of: other.protocols)
        }) {
            return true
        }
        if hosts.contains(where: other.allNames.contains) || other.hosts.contains(where: allNames.contains) {
            return true
        }
        return allNames.intersection(other.allNames).contains { name in
            guard !listed.contains(name), let shared = Requirements.system(name) else { return true }
            return members.contains { model.mayRequire(shared, $0) }
        }
    }

    private func joined(with other: DelegateGroup) -> DelegateGroup {
        var group = self
        let inherited = allNames.subtracting(protocols).union(other.allNames.subtracting(other.protocols))
        // A picker's delegate has to be a navigation delegate too, and is named for the first.
        group.protocols = (protocols + other.protocols).uniqued().filter { !inherited.contains($0) }
            .sorted { $0 != "UINavigationControllerDelegate" && $1 == "UINavigationControllerDelegate" }
        group.allNames.formUnion(other.allNames)
        group.declared += other.declared.filter { type in !declared.contains { $0 === type } }
        group.requirements += other.requirements
        return group
    }
}
