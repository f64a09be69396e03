import Controllers
import Editing
import Naming
import Semantics
import Syntax
import Workspace

/// Finds code that relies on the controller's doing a duty itself, and would break or silently stop working.
struct Reliance {
    private let duty: Duty
    private let graph: MemberGraph
    private let seeds: [Member]
    private var analysis: Analysis { graph.analysis }

    init(on duty: Duty, in graph: MemberGraph, seeds: [Member]) {
        self.duty = duty
        self.graph = graph
        self.seeds = seeds
    }

    func check() throws(Refusal) {
        try checkProtocols()
        try checkForwarding()
        try checkEditing()
        try checkProvidedMembers()
        try checkRelatives()
        try checkAncestorTypedCode()
        try checkCasts()
    }

    /// Other protocols can build on the conformance, share a witness, or be looked for on the same object.
    private func checkProtocols() throws(Refusal) {
        for other in graph.family.flatMap(analysis.allConformances) where !duty.allNames.contains(other.name) {
            let requirements = analysis.requirements(of: other)
            if buildsOnDuty(requirements) || (other.symbol == nil && isLookedForOnSameObject(other.name)) {
                throw Refusal(
                    "`\(graph.controller.name)` adopts `\(other.name)`, which builds on its being the \(duty.noun).")
            }
            let own = requirements.protocols.first?.declaration?.members ?? []
            guard let shared = seeds.first(where: { seed in own.contains { duty.model.answers(seed, $0) != false } })
            else { continue }
            throw Refusal("`\(shared.fullName)` also answers `\(other.name)`, which stays with the controller.")
        }
    }

    /// A protocol of the SDK with a slot of its own, as a text view's delegate is, can share a parent with the duty.
    private func buildsOnDuty(_ other: Requirements) -> Bool {
        guard let (name, declaration) = other.protocols.first, let declaration else { return false }
        guard SDK.library.module(of: declaration) != nil else {
            return other.names.contains(where: duty.allNames.contains)
        }
        let isUnslotted = Slots.properties(holding: name).isEmpty
        return isUnslotted && declaration.inheritedTypes.compactMap(\.name).contains(where: duty.allNames.contains)
    }

    /// A table view controller hears of a swipe as its table's delegate, and then counts as editing itself.
    private func checkEditing() throws(Refusal) {
        let members = (graph.family + graph.bases).flatMap(\.members)
        let labels = Set(members.flatMap(\.declaration.parameters).compactMap(\.label))
        guard duty.listWires(of: graph.controller).contains(Wire(view: "tableView", slot: "delegate")),
            labels.contains(where: {
                $0 == "commit" || $0 == "editActionsForRowAt" || $0.hasSuffix("SwipeActionsConfigurationForRowAt")
            }),
            !labels.isSuperset(of: ["willBeginEditingRowAt", "didEndEditingRowAt"]),
            let sign = members.flatMap(\.node.subtree).first(where: { node in
                ["editButtonItem", "setEditing", "isEditing"].contains(node.name)
                    && node.base.map { [.selfExpression, .superExpression].contains($0.kind) } ?? true
            })
        else { return }
        throw Refusal(
            "A swipe puts a table view controller into editing only while it is the table's delegate, which \(graph.snapshot.place(of: sign)) could notice."
        )
    }

    /// Optional methods are found at run time, where the controller can claim them for another object.
    private func checkForwarding() throws(Refusal) {
        guard duty.requirements.flatMap(\.members).contains(where: { $0.declaration.hasModifier(.optional) }),
            let method = (graph.family + graph.bases).flatMap(\.members).first(where: {
                $0.isOverride && ["responds(to:)", "forwardingTarget(for:)"].contains($0.fullName)
            })
        else { return }
        throw Refusal(
            "`\(graph.controller.name)` overrides `\(method.fullName)`, so it may answer more of `\(duty.name)` than its "
                + "methods show."
        )
    }

    /// Libraries name a protocol after the one that it extends, as in `SkeletonTableViewDataSource`.
    private func isLookedForOnSameObject(_ name: String) -> Bool {
        if duty.name.hasSuffix("DataSource") {
            if name.hasSuffix(duty.name.dropFirst(2)) || name == "UIDataSourceModelAssociation" { return true }
            guard duty.protocols.count > 1 else { return false }
        }
        guard Requirements.system(name) == nil else { return false }
        return duty.allNames.contains {
            Requirements.system($0) != nil && $0.contains("View") && name.contains($0.dropFirst(2))
        }
            || (duty.allNames.contains("UICollectionViewDelegate") && name.contains("Layout"))
    }

    /// Extensions give members to whatever conforms, and the controller no longer will.
    private func checkProvidedMembers() throws(Refusal) {
        for use in graph.allUses {
            for member in use.reference.members
            where !graph.controller.type.owns(member) && member.part.kind != .classDeclaration {
                let header = [member.part.headerName, member.part.child(.whereClause)].compactMap { $0?.text }.flatMap(
                    \.words)
                guard let name = header.first(where: duty.allNames.contains) else { continue }
                throw Refusal(
                    "`\(use.user.fullName)` uses `\(member.fullName)`, which the controller has only as a `\(name)`.")
            }
        }
    }

    /// A subclass's method would silently never run, and a base class's call would no longer reach the moved one.
    private func checkRelatives() throws(Refusal) {
        for subclass in graph.subclasses {
            guard let method = subclass.members.first(where: duty.declares) else { continue }
            throw Refusal(
                "The subclass `\(subclass.symbol.name)` implements `\(method.fullName)`, which would never run.")
        }
        // A flow layout asks for its methods by name, whatever the delegate adopts.
        if duty.allNames.contains("UICollectionViewDelegate"),
            let layout = Requirements.system("UICollectionViewDelegateFlowLayout"),
            let method = graph.controller.type.members.first(where: {
                duty.model.mayRequire(layout, $0) && !seeds.contains($0) && $0.declaration.hasAttribute("objc")
            })
        {
            throw Refusal(
                "`\(method.fullName)` answers `UICollectionViewDelegateFlowLayout`, which the controller does not "
                    + "adopt. Adopt it first."
            )
        }
        let overridden = Set(seeds.map(\.fullName))
        for base in analysis.lineage(of: graph.controller.type).dropFirst() {
            for member in base.members where !(duty.declares(member) && overridden.contains(member.fullName)) {
                let uses = analysis.references(in: member, of: base).filter { $0.usesSelf && $0.name != "super" }
                let called = seeds.first { seed in
                    uses.contains { use in
                        use.name == seed.name
                            && (seed.isProperty || use.node.enclosingCall.map { seed.accepts($0.arguments) } == true)
                    }
                }
                guard let called else { continue }
                throw Refusal(
                    "`\(base.symbol.name).\(member.fullName)` calls `\(called.fullName)`, and would no longer reach "
                        + "the controller's."
                )
            }
        }
    }

    /// Code that knows the controller only as a class of UIKit or a base class can call it, or hand it over.
    private func checkAncestorTypedCode() throws(Refusal) {
        let lineage = analysis.lineage(of: graph.controller.type)
        guard seeds.contains(where: \.isOverride) else { return }
        let ancestors = Set(
            lineage.dropFirst().map(\.symbol.name) + graph.controller.frameworkClass.lineage.map(\.name))
        let known = (lineage + graph.subclasses).flatMap(\.parts)
        func mayBeController(_ value: Node?, at node: Node) -> Bool {
            guard let value, value.unwrapped.kind != .selfExpression else {
                guard let part = node.enclosingType, part.kind == .extensionDeclaration, !known.contains(part) else {
                    return false
                }
                return [part.headerName, part.child(.whereClause)].compactMap { $0?.text }.flatMap(\.words).contains(
                    where: ancestors.contains)
            }
            return value.kind != .superExpression
                && analysis.inferType(of: value).map { ancestors.contains($0.name) } == true
        }
        for mention in seeds.map(\.name).uniqued().flatMap({ graph.snapshot.nodes(spelling: $0, near: graph.home) }) {
            guard let call = mention.enclosingCall,
                let seed = seeds.first(where: { $0.name == mention.name && $0.isOverride && $0.accepts(call.arguments) }
                ),
                mayBeController(mention.base, at: mention)
            else { continue }
            throw Refusal(
                "\(graph.snapshot.place(of: call)) calls `\(seed.fullName)` through a base class, and would no "
                    + "longer reach the controller's."
            )
        }
        let used = Set(graph.allUses.flatMap { [$0.reference.name, $0.reference.node.receivingCall?.calleeName] })
        for slot in duty.allNames.flatMap(Slots.names(holding:)).sorted().uniqued().flatMap({
            graph.snapshot.nodes(spelling: $0, near: graph.home)
        }) {
            guard let value = slot.parent?.lastChild, value.assignedTarget == slot, mayBeController(value, at: slot),
                used.contains(slot.ancestors.first { $0.kind.isDeclaration && !$0.isLocal }?.name),
                graph.expectedTypes(ofSlot: slot)?.contains(where: duty.allNames.contains) != false
            else { continue }
            throw Refusal(
                "\(graph.snapshot.place(of: slot)) can make the controller the \(duty.noun) again, through a base "
                    + "class."
            )
        }
    }

    /// A cast finds a conformance at run time, and would silently become nil.
    private func checkCasts() throws(Refusal) {
        let controller = graph.controller
        let classes =
            (analysis.lineage(of: controller.type) + graph.subclasses).map(\.symbol.name)
            + controller.frameworkClass.lineage.map(\.name)
        let roles = Set(classes + analysis.allConformances(of: controller.type).map(\.name)).subtracting(duty.allNames)
            .subtracting(["NSObject"])
        let slots = Set(duty.allNames.flatMap { graph.slotNames(of: $0) ?? [] })
        func isOurSlot(_ node: Node) -> Bool {
            slots.contains(node.name ?? "")
                && graph.expectedTypes(ofSlot: node).map { $0.contains(where: duty.allNames.contains) } ?? true
        }
        for name in duty.allNames.sorted() {
            for mention in graph.snapshot.nodes(spelling: name.lastNameComponent, near: graph.home) {
                guard let cast = mention.ancestors.first(where: { !$0.kind.isType }), cast.isDynamicCast,
                    cast.previousSibling.map({ isOurSlot($0.unwrapped) }) != true,
                    cast.previousSibling.flatMap(analysis.inferType(of:)).map({
                        roles.contains($0.name) || $0.name.hasPrefix("Any")
                    }) ?? true
                else { continue }
                throw Refusal(
                    "A cast at \(graph.snapshot.place(of: cast)) may look for `\(name)` on the controller, and would "
                        + "no longer find it."
                )
            }
        }
        for role in classes {
            for cast in graph.snapshot.nodes(spelling: role, near: graph.home).compactMap(\.parent)
            where cast.isDynamicCast {
                guard let operand = cast.previousSibling.flatMap(analysis.inferType(of:)),
                    duty.allNames.contains(operand.name)
                else { continue }
                throw Refusal(
                    "A cast at \(graph.snapshot.place(of: cast)) looks for `\(role)` on a \(duty.noun), and would no "
                        + "longer find the controller."
                )
            }
        }
        for slot in slots.sorted() {
            for mention in graph.snapshot.nodes(spelling: slot, near: graph.home) {
                guard let cast = mention.withPostfixMarks.nextSibling, cast.isDynamicCast,
                    let role = cast.type?.qualifiedName,
                    roles.contains(role), isOurSlot(mention)
                else { continue }
                throw Refusal(
                    "A cast at \(graph.snapshot.place(of: cast)) looks for `\(role)` on a \(duty.noun), and would no "
                        + "longer find the controller."
                )
            }
        }
    }
}

extension Node {
    fileprivate var isDynamicCast: Bool { kind == .cast && castMarker != .plain }
}
