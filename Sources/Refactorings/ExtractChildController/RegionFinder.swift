import Controllers
import Editing
import Moves
import Semantics
import Syntax

/// Finds the regions of a screen, and what belongs to each.
struct RegionFinder {
    /// A protocol that the controller answers for a view of the region alone.
    struct Role: Sendable {
        let seeds: [Member]
        let conformances: [Node]
        let wiring: Wiring
    }

    let graph: MemberGraph
    /// The largest first.
    private(set) var regions: [ScreenPart] = []
    private let context: ViewContext
    private let movable: Set<Member>

    init(in graph: MemberGraph) throws(Refusal) {
        let (controller, context) = (graph.controller, ViewContext(of: graph))
        guard controller.type.externalBase == "UIViewController" else {
            throw Refusal("A `\(controller.type.externalBase ?? "")` may have uses of its own for its children.")
        }
        let code = (graph.family + graph.bases).flatMap { type in
            type.members.flatMap { graph.analysis.references(in: $0, of: type) }
        }
        if let use = code.first(where: { $0.usesSelf && ["children", "childViewControllers"].contains($0.name) }) {
            throw Refusal("The code at \(graph.snapshot.place(of: use.node)) reads `children`, which would gain one.")
        }
        guard graph.genericArguments.isEmpty else { throw Refusal("`\(controller.name)` is generic.") }
        (self.graph, self.context) = (graph, context)
        movable = Set(
            controller.type.members.filter {
                ($0.isStatic || graph.isOpen($0)) && context.blockers.mayMove($0)
                    && context.graph.isFreeOfOutsideTies($0)
            })
        let hierarchy = Hierarchy(in: context)
        regions = controller.type.members.compactMap { region(of: $0, in: hierarchy) }.sorted {
            $0.views.count > $1.views.count
        }
    }

    /// The protocols that can go along: the data source first, then the delegates.
    func roles(in region: ScreenPart) -> [Role] {
        let members = graph.controller.type.members
        let slots = graph.allUses.filter { $0.reference.name == "self" && isGiven(toViewOf: region, $0) }
        guard !slots.isEmpty else { return [] }
        let duties =
            DataSourceKind.all(answeredBy: graph.controller, in: graph.analysis).map { Duty($0, in: graph.analysis) }
            + DelegateGroup.all(of: graph.controller, in: graph.analysis).filter { $0.name.hasPrefix("UI") }.compactMap
        { try? $0.duty(in: graph) }
        return duties.compactMap { duty in
            let seeds = members.filter(duty.declares)
            guard let wiring = try? Wiring(of: duty, in: graph), wiring.isOnlyInOwnCode,
                wiring.handovers.allSatisfy({ handover in slots.contains { $0.reference.node == handover.node } }),
                let adoption = try? Adoption(of: duty, by: graph, seeds: seeds), adoption.inheritedMethods.isEmpty,
                !adoption.conformances.isEmpty, adoption.missingMember == nil, !adoption.forwardsToLibrary,
                seeds.allSatisfy({ context.blockers.obstacle(toSeed: $0, among: seeds) == nil })
            else { return nil }
            return Role(seeds: seeds, conformances: adoption.conformances, wiring: wiring)
        }
    }

    func group(for region: ScreenPart, with roles: [Role]) -> Group {
        let seeds = roles.flatMap(\.seeds).uniqued()
        let handlers = graph.allUses.filter { use in
            use.reference.selector != nil
                && (region.views.contains(use.user) || isAttached(use.reference.node, to: region))
        }.flatMap(\.reference.members)
        // A method that works on other views too coordinates, which is the parent's job.
        let inside = movable.filter { member in
            region.views.contains(member)
                || (member != region.host && !context.isView(member) && (!member.isHandler || handlers.contains(member))
                    && (handlers.contains(member) || !graph.references(in: member).contains { leaves(region, $0) }))
        }
        let users = inside.filter {
            graph.references(in: $0).contains { $0.members.contains(where: region.views.contains) }
        }
        // A feature whose views are in the region goes along whole.
        let features = graph.features.map(\.members).filter { members in
            members.contains(where: region.views.contains)
                && members.allSatisfy { inside.contains($0) || seeds.contains($0) }
        }
        let core = Set(seeds).union(region.views.intersection(inside)).union(users).union(
            handlers.filter(inside.contains)
        ).union(features.joined())
        var rules = GroupRules(links: .reference) { [context] in context.blockers.isPassable($0) && !context.isView($0)
        }
        rules.hosts = graph.controller.type.members.filter {
            ($0.kind == .method || $0.kind == .initializer) && graph.isOpen($0)
        }
        rules.keeps = { runs in
            runs.filter { run in
                (run.statements.count >= 2 && run.codeLines >= 3 || run.references.contains { $0.selector != nil })
                    && run.references.contains { $0.members.contains(where: region.views.contains) }
            }
        }
        rules.fixed = [region.embedding]
        rules.handovers = Set(roles.flatMap(\.wiring.handovers).map(\.node))
        rules.mustStay = { member, move in
            guard !region.views.contains(member) else { return false }
            let (all, staying) = (move.graph.uses(of: member).count, move.stayingUses(of: member).count)
            let outside = move.graph.outside.uses(of: member).certain.count
            guard member.kind == .storedProperty else { return !core.contains(member) && staying + outside > 0 }
            return all == staying || outside > 0 || (staying > all - staying && !move.isCollection(member))
        }
        return Grouper(in: graph, rules: rules).settle(
            graph.members(usedBy: core, where: inside.contains), seeds: seeds)
    }

    private func region(of root: Member, in hierarchy: Hierarchy) -> ScreenPart? {
        guard movable.contains(root), root.kind == .storedProperty, !root.isStatic, root.node.initialValue != nil,
            ![.optionalType, .unwrappedType].contains(root.node.annotatedType?.kind)
        else { return nil }
        let (uses, outside) = (graph.uses(of: root), graph.outside.uses(of: root).certain)
        // A child's view has to stay where it is put, and whatever is given the view could put it elsewhere.
        let handedOn = uses.filter { use in
            let node = use.reference.node
            let isRelated =
                node.ancestors.contains(where: \.laysOut) && node.receivingCall.map(graph.model.isOfSDK) != false
            return node.suffix == nil && !isRelated && node.parent?.kind != .capture
                && !["===", "==", "!=", "!=="].contains(
                    where: [node.nextSibling?.text, node.previousSibling?.text].contains)
                && (node.isInHierarchy
                    || node.receivingCall.map { call in
                        DiffableSource(builtBy: call, in: graph.analysis) != nil
                            || (call.calleeName?.isSpelledAsType == false
                                && (graph.model.isMarked(call, .pure) || graph.model.isMarked(call, .contained)))
                    } != true)
        }
        guard handedOn.count == 1, outside.isEmpty, let use = handedOn.first,
            let call = use.reference.node.receivingCall,
            ["addSubview", "addArrangedSubview", "insertSubview"].contains(call.calleeName),
            call.arguments.first == use.reference.node.parent, call.parent == use.user.declaration.body,
            call.firstToken.startsLine, call.asCall?.receiver.map(hierarchy.isOnScreen) == true, runsOnce(use.user),
            !hierarchy.mayHoldChild(root),
            !uses.contains(where: { $0.reference.node.suffix?.name == "removeFromSuperview" })
        else { return nil }
        let views = hierarchy.views(inside: root)
        let type = graph.analysis.inferType(of: root).flatMap(graph.analysis.externalClass(of:)) ?? ""
        guard
            views.count >= 3 || ["UITableView", "UICollectionView", "UIPickerView"].contains(type)
                || views.count == 2 && !type.hasSuffix("Button")
        else { return nil }
        return ScreenPart(root: root, views: views, embedding: call, host: use.user, mention: use.reference.node)
    }

    private func runsOnce(_ member: Member) -> Bool {
        context.loading.setupMembers.contains(member) && graph.isOpen(member) && member.kind != .storedProperty
            && graph.controller.type.owns(member) && graph.uses(of: member).count <= 1
    }

    /// Whether a name reaches a view outside the region, or what only a controller has.
    private func leaves(_ region: ScreenPart, _ reference: Reference) -> Bool {
        if case .framework = reference.target { return true }
        return reference.members.contains { context.isView($0) && !region.views.contains($0) }
    }

    private func isGiven(toViewOf region: ScreenPart, _ use: MemberGraph.Use) -> Bool {
        guard let view = use.reference.node.assignedTarget?.base else { return false }
        return context.reference(starting: view)?.members.contains(where: region.views.contains)
            ?? region.views.contains(use.user)
    }

    private func isAttached(_ selector: Node, to region: ScreenPart) -> Bool {
        guard let statement = selector.enclosingStatement, statement.kind == .call else { return false }
        return context.reference(starting: statement)?.members.contains(where: region.views.contains) == true
    }
}
