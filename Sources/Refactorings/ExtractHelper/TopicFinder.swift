import Controllers
import Moves
import Naming
import Semantics
import Syntax

/// Finds the methods that are named after one thing, or share a file that is, and need little of the controller.
struct TopicFinder {
    struct Topic {
        let name: String
        let methods: [Member]
        /// The lines that would move, less those that would tie them back.
        let gain: Int
    }

    static let minimumLines = 20

    private let graph: MemberGraph
    private let movable: Set<Member>

    init(in graph: MemberGraph) {
        let blockers = MemberBlockers(in: graph)
        self.graph = graph
        movable = Set(
            graph.controller.type.members.filter { member in
                (member.isStatic || graph.isOpen(member)) && !member.declaration.hasAttribute("objc")
                    && !member.declaration.hasEffect(.async) && blockers.mayMove(member, withControllerWork: true)
                    && graph.outside.uses(of: member).certain.isEmpty && graph.isFreeOfOutsideTies(member)
                    && !graph.uses(of: member).isEmpty
            })
    }

    /// The best first.
    var topics: [Topic] {
        let methods = graph.controller.type.members.filter {
            movable.contains($0) && $0.kind == .method && !$0.isStatic
        }
        let pairs = methods.flatMap { method in subjects(of: method).map { ($0, [method]) } }
        return Dictionary(pairs, uniquingKeysWith: +).compactMap { topic(about: $0.key, among: $0.value) }.sorted {
            ($1.gain, $0.name) < ($0.gain, $1.name)
        }
    }

    func group(for topic: Topic) -> Group {
        var rules = GroupRules(links: .reference) { _ in false }
        rules.mustStay = { member, move in !topic.methods.contains(member) && move.isShared(member) }
        return Grouper(in: graph, rules: rules).settle(members(goingWith: topic.methods))
    }

    private func subjects(of method: Member) -> [String] {
        let file = graph.snapshot.file(of: method.node).path.stem.split(separator: "+").dropFirst().last.map(
            String.init)
        // A method without a result starts with what it does, not with what it is about.
        let name = method.name.camelCaseWords.dropFirst(method.hasResult ? 0 : 1).joined()
        let named = graph.topicWords(in: name).filter { !$0.lowercased().isVerb }.map { $0.singular ?? $0 }
        return (named + [file].compactMap(\.self).filter(isPlainIdentifier)).uniqued()
    }

    /// Leaves behind the method that brings the least for its ties, until few enough remain.
    private func topic(about word: String, among all: [Member]) -> Topic? {
        var methods = all
        while case let moved = members(goingWith: methods), case let lines = moved.codeLines,
            lines >= Self.minimumLines
        {
            let all = ties(of: moved, to: moved)
            if Self.isLoose(ties: all, lines: lines) {
                guard moved.count(where: { $0.kind == .method }) > 1 else { return nil }
                return Topic(
                    name: Self.phrase(around: word, in: methods), methods: methods,
                    gain: lines - 2 * Set(all).count - all.count)
            }
            let own = methods.map { ties(of: graph.members(usedBy: [$0], where: moved.contains), to: moved) }
            let users = Dictionary(own.flatMap(Set.init).map { ($0, 1.0) }, uniquingKeysWith: +)
            let costs = zip(methods, own).map { method, ties in
                (Set(ties).sorted().reduce(0) { $0 + 3 / users[$1, default: 1] } + Double(ties.count))
                    / Double(method.codeLines)
            }
            guard let worst = costs.indices.max(by: { costs[$0] < costs[$1] }) else { break }
            methods.remove(at: worst)
        }
        return nil
    }

    /// Code that names the controller in every other line is the controller's, wherever it stands.
    static func isLoose(ties: [String], lines: Int) -> Bool {
        Set(ties).count <= HostProtocol.requirementLimit && 4 * ties.count <= lines
    }

    /// `FullScreen` for `Full`, if all the methods say that.
    private static func phrase(around word: String, in methods: [Member]) -> String {
        let names = methods.map { $0.name.camelCaseWords.map(\.capitalizingFirst) }
        guard let words = names.first?.dropFirst(),
            let index = words.firstIndex(where: { $0 == word || $0.singular == word })
        else { return word }
        let ends = (index + 1..<min(words.endIndex, index + 3)).prefix { end in
            !words[end].isPreposition && words[end] != "If"
                && names.allSatisfy { $0.joined().contains(words[index...end].joined()) }
        }
        return ends.last.map { words[index...$0].joined() } ?? word
    }

    /// The methods, and what nothing else uses.
    private func members(goingWith methods: [Member]) -> Set<Member> {
        var found = graph.members(usedBy: methods, where: movable.contains)
        while case let shared = found.filter({
            !methods.contains($0) && graph.useCounts(of: $0, from: found).outside > 0
        }), !shared.isEmpty {
            found.subtract(shared)
        }
        return found
    }

    /// The name of each use of what stays.
    private func ties(of users: Set<Member>, to moved: Set<Member>) -> [String] {
        users.flatMap(graph.references).filter {
            $0.usesSelf && $0.isMember && !$0.members.contains(where: moved.contains)
        }.map(\.name)
    }
}
