import Naming
import Semantics
import Syntax

/// How a controller's members depend on one another, by their indices, so that many divisions can be weighed quickly.
struct Coupling {
    enum Role {
        /// It could leave, and is called or computed.
        case code
        /// It could leave, and is stored.
        case state
        /// It stays and never changes, so that another object can be given it.
        case given
        /// It stays and runs when the screen is made or shown. Its statements can follow what they use.
        case host
        case fixed
    }

    let members: [Member]
    let roles: [Role]
    let lines: [Int]
    /// An entry for each use.
    let used: [[Int]]
    let users: [[Int]]
    /// The names of each member's uses of what is not the controller's own: inherited members, and `self` as a value.
    let inherited: [[String]]
    /// The members that answer one protocol, which leave together or not at all.
    let conformances: [[Int]]
    /// Whether a member that leaves has to leave a forwarder.
    let isCalledFromOutside: [Bool]
    let canLeave: [Bool]
    /// The members that leave with one, itself too, since they answer the same protocol.
    let partners: [[Int]]
    /// How many of a member's uses a group must have to take it: all of a helper's, and most of state's.
    let claims: [Int]
    /// Whether code that uses a member has to be where that is, or be linked to it.
    let isNeed: [Bool]
    /// How many such uses a member has. It is negative if the member cannot follow them, as state cannot.
    let needs: [Int]
    private let isProperty: [Bool]
    /// What it costs another object to use a member that stays, the first time and after that.
    private let prices: [(first: Int, again: Int)]

    init(in graph: MemberGraph) {
        let members = graph.controller.type.members
        let indices = Dictionary(zip(members, members.indices)) { first, _ in first }
        let used = members.map { member in
            graph.references(in: member).flatMap(\.members).filter { $0 != member }.compactMap { indices[$0] }
        }
        var users = members.map { _ in [Int]() }
        for (user, targets) in used.enumerated() {
            for target in targets { users[target].append(user) }
        }
        inherited = members.map { member in
            graph.references(in: member).filter { reference in
                if case .selfAlias = reference.target { return false }
                return reference.usesSelf && !reference.members.contains { indices[$0] != nil }
                    && (reference.isMember || reference.node.parent?.nextSibling?.firstChild?.name != "#selector")
            }.map(\.name)
        }
        let adopted = graph.controller.type.conformances.filter(\.name.namesListener).map(graph.analysis.requirements)
        // A list's rows and their events have refactorings of their own.
        let conformances = adopted.filter { !$0.names.contains("UIScrollViewDelegate") }.map { requirements in
            members.indices.filter { !graph.model.requirements(requirements, answeredBy: members[$0]).isEmpty }
        }
        let witnesses = Set(conformances.joined())
        let isCalledFromOutside = members.indices.map {
            !witnesses.contains($0) && (members[$0].isAction || graph.mayBeWitness(members[$0]))
        }
        let setup = ViewLoading(in: graph).setupMembers
        let roles = members.indices.map { index -> Role in
            let member = members[index]
            if member.phase != nil || member.kind == .initializer { return .host }
            let isSetByInitializer =
                member.kind == .storedProperty && member.node.initialValue == nil
                && (member.isConstant || ![.optionalType, .unwrappedType].contains(member.node.annotatedType?.kind))
            if member.isConstant, isSetByInitializer { return .given }
            let isPinned =
                member.isOverride || member.isOutlet || isSetByInitializer || graph.isRedeclared(member)
                || graph.membersReachedByDeinit.contains(member) || [.deinitializer, .other].contains(member.kind)
                || (isCalledFromOutside[index] && !member.isAction && users[index].isEmpty)
            if isPinned { return setup.contains(member) && member.kind == .method ? .host : .fixed }
            return member.kind == .storedProperty ? .state : .code
        }
        (self.members, self.used, self.users) = (members, used, users)
        (self.conformances, self.isCalledFromOutside) = (conformances.filter { !$0.isEmpty }, isCalledFromOutside)
        self.roles = roles
        canLeave = roles.map { $0 == .code || $0 == .state }
        partners = members.indices.map { member in
            ([member] + conformances.filter { $0.contains(member) }.joined()).uniqued()
        }
        claims = members.indices.map { member in
            let others = users[member].count { roles[$0] != .host }
            return max(
                1, roles[member] == .state && !members[member].isStatic ? (2 * others + 2) / 3 : users[member].count)
        }
        let isNeed = members.indices.map { roles[$0] != .given && !members[$0].isStatic }
        self.isNeed = isNeed
        needs = zip(members.indices, inherited).map { member, inherited in
            roles[member] == .code && inherited.isEmpty ? used[member].count { isNeed[$0] } : -1
        }
        lines = members.map(\.codeLines)
        isProperty = members.map(\.isProperty)
        prices = members.map { member in
            if member.isStatic || member.isConstant { return (member.node.initialValue?.kind == .call ? 5 : 2, 0) }
            return member.kind == .method && member.declaration.annotatedType == nil ? (8, 1) : (12, 3)
        }
    }

    /// Divides the instance members of a set into those that use nothing of one another.
    func parts(of set: Set<Int>) -> [Set<Int>] {
        var (left, found) = (set.filter { !members[$0].isStatic }, [Set<Int>]())
        while let first = left.min() {
            var (part, pending) = (Set<Int>(), [first])
            while let member = pending.popLast() {
                guard left.remove(member) != nil else { continue }
                part.insert(member)
                pending += used[member] + users[member] + partners[member]
            }
            found.append(part)
        }
        return found
    }

    /// The lines that a set takes out, less what it takes to read the links between it and the rest.
    func gain(of set: Set<Int>) -> Int {
        var (cost, size) = (0, 0)
        var (ties, names) = (Set<Int>(), Set<String>())
        for member in set {
            size += lines[member]
            cost += isCalledFromOutside[member] ? 8 : 0
            for target in used[member] where !set.contains(target) {
                let isFirst = ties.insert(target).inserted
                cost += isFirst ? prices[target].first : prices[target].again
            }
            for name in inherited[member] {
                let presents = Vocabulary.presentingMembers.contains(name)
                cost += names.insert(presents ? "present" : name).inserted ? (presents ? 4 : 12) : (presents ? 0 : 3)
            }
            let reaches = users[member].filter { !set.contains($0) }
            cost +=
                isProperty[member] ? reaches.reduce(0) { $0 + (roles[$1] == .host ? 1 : 4) } : reaches.count / 2
        }
        let links = ties.count { prices[$0].again > 0 } + names.count
        return min(size, 280) - 2 * max(0, size - 280) - cost - 15 * max(0, links - 5)
    }
}
