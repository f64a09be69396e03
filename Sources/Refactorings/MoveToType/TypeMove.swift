import Controllers
import Editing
import Moves
import Naming
import Semantics
import Syntax

/// The plan for code that goes to an object which the controller holds, and whose uses of that become `self`.
struct TypeMove: PlannedEdit {
    enum Cargo: Sendable {
        case members([Member])
        case statements([Node], Member)

        var nodes: [Node] {
            switch self {
            case .members(let members): members.map(\.declaration)
            case .statements(let statements, _): statements
            }
        }
    }

    let holder: Holder
    let plan: MovePlan
    let run: Passage?
    /// The moved code's uses of the holder.
    let selves: [Reference]
    /// The controller's values that each moved method takes as further parameters.
    let passed: [(method: Member, state: [PassedState])]
    let methodName: String?

    var graph: MemberGraph { holder.graph }
    var move: Move { plan.move }
    var destination: String { holder.type.symbol.name }
    var otherSources: [Node] { holder.type.parts + plan.outsideUses }
    var summary: MoveSummary? { MoveSummary(of: plan) }

    init(_ cargo: Cargo, to holder: Holder, name: String?) throws(Refusal) {
        let graph = holder.graph
        var members: [Member] = []
        switch cargo {
        case .members(let chosen):
            try Self.check(chosen, canGoTo: holder)
            (members, run) = (Self.withHelpers(chosen, holder: holder), nil)
        case .statements(let statements, let member):
            guard graph.isOpen(member), member.kind != .initializer || !member.precedesDelegation(statements[0]),
                statements[0].compilationConditions == member.declaration.compilationConditions,
                let passage = Passage(statements, in: member, graph: graph), passage.function.region.exits.isEmpty
            else {
                throw Refusal(
                    "The statements at \(graph.snapshot.place(of: statements[0])) give the code around them a value or an exit, or take more than three. Extract a function first."
                )
            }
            run = passage
        }
        let references = run?.references ?? members.flatMap(graph.references(in:))
        self.holder = holder
        selves = references.filter { $0.members == [holder.property] }
        passed = members.filter { $0.kind == .method }.map { [members] method in
            (method, PassedState.all(readBy: method, besides: members + [holder.property], in: graph))
        }.filter { !$0.1.isEmpty }

        var request = MoveRequest(
            graph: graph, arguments: selves.map(\.node) + passed.flatMap(\.state).flatMap(\.uses),
            repeatedTypes: passed.flatMap(\.state).map(\.type) + (run?.function.types ?? []))
        request.runs = run?.statements ?? []
        request.takesSharedMembers = true
        plan = try MovePlan(request, moving: Set(members))
        methodName = try run.map { run throws(Refusal) in try Self.name(of: run, in: holder, requested: name) }
        try checkMeaning()
    }

    /// The chosen members, and the private helpers and constants that only they use.
    private static func withHelpers(_ chosen: [Member], holder: Holder) -> [Member] {
        let graph = holder.graph
        var found = graph.members(usedBy: chosen) { member in
            member != holder.property && graph.outside.uses(of: member).certain.isEmpty
                && (try? check([member], canGoTo: holder)) != nil
        }
        while case let shared = found.filter({
            !chosen.contains($0) && graph.useCounts(of: $0, from: found).outside > 0
        }),
            !shared.isEmpty
        {
            found.subtract(shared)
        }
        return graph.controller.type.members.filter(found.contains)
    }

    private static func name(of run: Passage, in holder: Holder, requested: String?) throws(Refusal) -> String {
        func isFree(_ name: String) -> Bool { isPlainIdentifier(name) && holder.isFree(name) }
        guard let requested else {
            return Names.firstFree(
                of: [run.statements[0].commentedName].compactMap(\.self) + run.methodNames, isFree: isFree)
        }
        guard isFree(requested) else {
            throw Refusal("`\(requested)` is not a name that a new method of `\(holder.type.symbol.name)` can have.")
        }
        return requested
    }

    func newName(in graph: MemberGraph) -> String? { methodName }

    /// Whether it is the type's business: views stay out of what is no view.
    var fitsType: Bool {
        let isInterface =
            graph.namesUserInterface(destination) || graph.isIsolated(holder.type) && holder.type.externalBase != nil
        return isInterface
            || !(move.references.map(\.name).filter(\.isSpelledAsType) + plan.request.repeatedTypes).contains(
                where: graph.namesUserInterface)
    }

    var cost: Cost {
        var cost = Cost()
        cost.add("puts the screen's code into a shared type", if: !holder.servesScreen)
        cost.add("puts code for views into `\(destination)`", if: !fitsType)
        cost.add("does not use `\(holder.property.name)`", if: selves.isEmpty)
        cost.expect(move.members.codeLines + (run.map { $0.codeLines - 1 } ?? 0), toReach: 6, in: graph.controller)
        cost.add(
            "uses more of the controller than of `\(destination)`",
            if: passed.flatMap(\.state).flatMap(\.uses).count > selves.count)
        cost.add(
            "needs the controller's types and constants",
            if: move.references.flatMap(\.members).contains { $0.isStatic && !move.moves($0) })
        cost.add(
            "has no evident name", if: run.map { $0.statements[0].commentedName == nil && $0.member.isOverride } == true
        )
        cost.addOpenings(of: plan)
        cost.expectGood([methodName].compactMap(\.self))
        return cost
    }

    func edit() throws(Refusal) -> WorkspaceEdit {
        var rewriter = Rewriter(
            plan: plan, names: Names(of: holder.type, holder: holder.property.name, link: "", in: graph))
        let parameters = Set(passed.flatMap(\.state).map(\.name) + (run?.function.parameters.map(\.name) ?? []))
        for use in selves {
            if let receiver = use.node.base {
                rewriter.builder.replace(
                    receiver.range.upperBound..<use.node.range.upperBound, near: receiver, with: "")
            } else {
                rewriter.builder.replaceWithSelf(
                    use.node, reserved: parameters, within: move.nodes, analysis: graph.analysis)
            }
        }
        for (method, state) in passed { PassedState.pass(state, to: method, in: graph, into: &rewriter.builder) }
        let isolation = needsIsolation ? graph.isolation : []
        for member in move.members
        where !member.isStatic && member.kind != .storedProperty && !member.declaration.hasAttribute("MainActor") {
            for attribute in isolation {
                rewriter.builder.insertFirst(
                    attribute + "\n" + member.declaration.indentation, before: member.declaration)
            }
        }
        for member in membersThatBecomePrivate { rewriter.builder.insert(access: "private", on: member.declaration) }
        var methods: [String] = []
        if let run, let methodName {
            let attributes = isolation.map { rewriter.style.indentation + $0 + "\n" }.joined()
            methods = [attributes + (try rewriter.makeMethod(of: run, named: methodName))]
        }
        let departure = rewriter.departure(dropping: []) { _ in false }
        let (carried, companions) = (
            try rewriter.carryMembers(in: departure), try rewriter.carryCompanions(in: departure)
        )
        departure.remove(into: &rewriter.builder, replacements: [:])
        return try rewriter.finish(
            adding: carried, opening: [], methods: methods, companions: companions.map(\.text), to: holder.type,
            heldBy: holder.property)
    }

    var needsIsolation: Bool {
        !(holder.type.declaration.members.first.map {
            graph.isOnMainActor($0.node.lastChild ?? $0.node) && $0.declaration.attributes.isEmpty
        } ?? false)
            && graph.needsMainActor(move)
    }

    /// The type's own members that nothing names but the type and the moved code.
    private var membersThatBecomePrivate: [Member] {
        let (type, analysis) = (holder.type, graph.analysis)
        guard holder.isClass, type.conformances.isEmpty, type.externalBase == nil, type.baseClasses.isEmpty,
            analysis.subclasses(of: type).isEmpty, type.declaration.attributes.allSatisfy({ $0.name == "MainActor" })
        else { return [] }
        let used = Set(selves.compactMap(\.node.suffix?.name))
        return type.declaration.members.filter { member in
            used.contains(member.name) && member.declaration.modifiers.isEmpty && member.declaration.attributes.isEmpty
                && member.declaration.children(.patternBinding).count < 2
                && graph.snapshot.nodes(spelling: member.name, near: graph.home).allSatisfy {
                    type.declaration.contains($0) || move.contains($0)
                }
        }
    }
}

extension Holder {
    /// Whether the type can have a member of that name, which then hides nothing in it.
    func isFree(_ name: String) -> Bool {
        graph.analysis.isFree(memberName: name, in: type) && !mayInherit(name)
    }

    func mayInherit(_ name: String) -> Bool {
        type.externalBase.map { SDK.lineage(ofTypeNamed: $0).isEmpty || SDK.type(named: $0, hasMember: name) } ?? false
    }
}
