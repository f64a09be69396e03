import Controllers
import Editing
import Moves
import Naming
import Semantics
import Syntax
import Workspace

/// Finds the state and logic of a controller that touch no view, and divides them by what belongs together.
struct ViewModelFinder {
    /// With more, the view model only drives the controller from afar.
    private static let mostCallbacks = 4

    private static let mostClusters = 4

    private let graph: MemberGraph
    private let grouper: Grouper
    /// All that could move at once.
    private let pool: Group

    init(in graph: MemberGraph) {
        let (views, blockers) = (ViewContext(of: graph), MemberBlockers(in: graph))
        let members = graph.controller.type.members
        let interfaceTypes = Memo<String, Bool>()
        let isInterface = { (type: String) in interfaceTypes.value(for: type) { graph.namesUserInterface(type) } }
        func isData(_ property: Member) -> Bool {
            let type =
                graph.speller.type(ofProperty: property.node)
                ?? graph.analysis.inferType(of: property)?.name
            guard let type else { return property.node.initialValue?.kind != .call && !views.isView(property) }
            return !isInterface(type) && !views.isView(property) && !property.declaration.hasModifier(.weak)
                && !["ViewModel", "->", "Delegate"].contains(where: type.contains)
        }
        var rules = GroupRules(links: .closures) { blockers.isPassable($0) && isData($0) }
        rules.isForeign = { reference in
            guard !reference.usesSelf, reference.name.isSpelledAsType else { return reference.selector != nil }
            return isInterface(reference.name) || reference.name.hasSuffix("ViewModel")
        }
        rules.attracts = { reference in
            guard !reference.usesSelf else {
                return reference.members.contains {
                    $0.isProperty && graph.speller.type(ofProperty: $0.node)?.namesService == true
                }
            }
            return
                (reference.node.suffix.flatMap { Service(usedAt: $0, in: graph.analysis) }
                ?? Service(usedAt: reference.node, in: graph.analysis)) != nil
        }
        rules.hosts = members.filter { $0.kind == .method && !$0.hasResult && graph.isOpen($0) }
        rules.keeps = { runs in
            runs.filter {
                $0.codeLines >= ($0.member.isHandler ? 2 : 3) && !$0.function.types.contains(where: isInterface)
            }
            .max { $0.codeLines < $1.codeLines }.map { [$0] } ?? []
        }
        let sinks = SinkMapping.all(in: graph)
        rules.followers = { moved in
            let own = sinks.filter { $0.follows(moved) }
            return (own.flatMap(\.code), own.map(\.outputType))
        }
        rules.fixed = sinks.map(\.sink)
        rules.mustStay = Self.belongsToController
        let isObservable = graph.conformances.contains { $0.name == "ObservableObject" }
        func isSharedService(_ member: Member) -> Bool {
            member.isConstant && member.node.initialValue.flatMap { Singleton(at: $0, in: graph.analysis) } != nil
        }
        let candidates = members.filter { member in
            // The view model is given a shared service, which a test can then replace.
            !member.declaration.hasAttribute("objc") && !isSharedService(member)
                && (!member.isProperty || isData(member))
                && (member.isStatic || graph.isOpen(member))
                && blockers.mayMove(member, allowing: isObservable ? [] : ["Published"])
                && graph.isFreeOfOutsideTies(member)
        }
        self.graph = graph
        grouper = Grouper(in: graph, rules: rules)
        pool = grouper.settle(Set(candidates))
    }

    /// The connected groups that are worth moving, the best first. The best is the screen's. Where there are several, each is a feature's too.
    var groups: [(group: Group, isWhole: Bool)] {
        let clusters = clusters(of: pool).sorted { $0.codeLines > $1.codeLines }.prefix(Self.mostClusters)
        let parts = clusters.map { trimmed($0, servingHosts: clusters.count > 1 ? [] : nil) }.filter { $0.weight > 0 }
        let ranked = parts.sorted { ($0.hasState ? 1 : 0, $0.gain) > ($1.hasState ? 1 : 0, $1.gain) }
        let features = ranked.count < 2 ? [] : ranked.filter { $0.weight >= 20 && $0.topic != nil }
        return ranked.prefix(1).map { ($0, true) } + features.map { ($0, false) }
    }

    /// The group that grows from the user's choice.
    func group(around chosen: [Member]) throws(Refusal) -> Group {
        let available = Set(pool.members)
        let runs = pool.runs.filter { chosen.contains($0.member) }
        let seeds =
            chosen.filter(available.contains) + runs.flatMap(\.references).flatMap(\.members).filter(available.contains)
        let group = trimmed(graph.members(growingFrom: seeds, in: available), keeping: Set(seeds), servingHosts: chosen)
        if let member = chosen.first(where: { member in
            !group.move.moves(member) && !group.runs.contains { $0.member == member }
        }) {
            if let blocker = MemberBlockers(in: graph).all(of: member, allowing: ["Published"]).first,
                !member.isCalledByUIKit
            {
                throw blocker.refusal
            }
            let tie = graph.references(in: member).first { reference in
                reference.usesSelf && reference.name != "self" && !reference.members.contains(where: group.move.moves)
            }
            throw Refusal(
                tie.map { "`\(member.fullName)` needs the controller's `\($0.name)`, which a view model cannot have." }
                    ?? "`\(member.fullName)` is part of the user interface, or is used in a way that keeps it in the controller."
            )
        }
        return group
    }

    /// The sets that hold logic. State alone would only get a longer name.
    private func clusters(of group: Group) -> [Set<Member>] {
        let bonds = group.runs.map { $0.references.flatMap(\.members).filter(group.move.moves) }
        let features = graph.features.map { $0.members.filter(group.move.moves) }
        let clusters = graph.clusters(of: group.members, bonds: bonds + features) { reference in
            let isService =
                reference.members.contains(where: group.move.values.contains)
                || reference.node.suffix.flatMap { Singleton(at: $0, in: graph.analysis) } != nil
            return isService ? reference.name : nil
        }
        return clusters.filter { cluster in
            cluster.contains { member in
                (!member.isStatic && member.kind != .storedProperty) || member.declaration.hasAttribute("Published")
                    || bonds.joined().contains(member)
            }
        }
    }

    /// Leaves behind the members that need the least useful callbacks, until few enough remain. If there are `hosts`, only
    /// those give up statements that use nothing but services.
    private func trimmed(_ members: Set<Member>, keeping seeds: Set<Member> = [], servingHosts hosts: [Member]? = nil)
        -> Group
    {
        var (members, grouper) = (members, grouper)
        if let hosts {
            grouper.rules.attracts = { [attracts = grouper.rules.attracts] reference in
                hosts.contains { $0.node.contains(reference.node) } && attracts(reference)
            }
        }
        while true {
            let group = grouper.settle(members)
            let needs =
                group.leftovers.map { (callback: $0.wording, user: $0.member) }
                + group.link.callbacks.flatMap { method in
                    graph.uses(of: method).filter(group.move.moves).map { (callback: method.name, user: $0.user) }
                }
            let users = needs.map(\.callback).uniqued().map { name in
                Set(needs.filter { $0.callback == name }.map(\.user))
            }
            func worth(_ set: Set<Member>) -> Int { set.codeLines + (set.isDisjoint(with: seeds) ? 0 : 1000) }
            let excess = users.sorted { worth($0) > worth($1) }.dropFirst(Self.mostCallbacks)
            // Half at a time, since one member can need several.
            let kept = Set(clusters(of: group).joined()).union(seeds.filter(group.move.moves))
                .subtracting(excess.suffix((excess.count + 1) / 2).joined())
            guard kept.count < group.members.count else { return group }
            members = kept
        }
    }

    /// Whether state is so much more the controller's than the group's that to move it would only add prefixes.
    private static func belongsToController(_ member: Member, in move: Move) -> Bool {
        // What other types call is the controller's own interface.
        guard member.kind == .storedProperty, !member.isStatic, !member.declaration.hasAttribute("Published") else {
            return member.kind == .method && !move.graph.outside.uses(of: member).certain.isEmpty
        }
        let uses = move.graph.uses(of: member)
        let staying = uses.filter { !move.moves($0) }
        // Subscriptions end with the object that made them.
        if member.holdsSubscriptions {
            return !staying.isEmpty
        }
        let served = uses.filter(move.moves).map(\.user).uniqued().codeLines
        return staying.count + 3 * move.graph.outside.uses(of: member).certain.count > 3 + served
    }
}
