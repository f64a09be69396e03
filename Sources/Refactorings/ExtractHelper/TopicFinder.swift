import Controllers
import Syntax

/// Finds the methods that are named after one thing, or share a file that is, and need little of the controller.
struct TopicFinder {
    struct Topic {
        let name: String
        let methods: [Member]
        /// The lines that would move, less those that would tie them back.
        let gain: Int
    }

    private let graph: MemberGraph
    private let movable: Set<Member>

    init(in graph: MemberGraph) {
        let mobility = Mobility(in: graph)
        self.graph = graph
        movable = Set(
            graph.controller.type.members.filter { member in
                (member.isStatic || graph.isOpen(member)) && !member.declaration.hasAttribute("objc")
                    && !member.declaration.hasEffect(.async) && mobility.mayMove(member, withControllerWork: true)
                    && graph.outside.uses(of: member).certain.isEmpty && mobility.isFreeOfOutsideTies(member)
                    && !graph.uses(of: member).isEmpty
            })
    }

    /// The best first.
    var topics: [Topic] {
        let methods = graph.controller.type.members.filter {
            movable.contains($0) && $0.kind == .method && !$0.isStatic
        }
        let pairs = methods.flatMap { method in subjects(of: method).map { ($0, [method]) } }
        return Dictionary(pairs, uniquingKeysWith: +).compactMap(topic).sorted {
            ($1.gain, $0.name) < ($0.gain, $1.name)
        }
    }

    func group(for topic: Topic) -> Group {
        var rules = GroupRules(link: .weak) { _ in false }
        rules.mustStay = { member, split in !topic.methods.contains(member) && split.isShared(member) }
        return Grouper(in: graph, rules: rules).settle(members(goingWith: topic.methods))
    }

    private func subjects(of method: Member) -> [String] {
        let file = graph.snapshot.file(of: method.node).path.stem.split(separator: "+").dropFirst().last.map(
            String.init)
        let named = graph.topicWords(in: method.name).filter { !$0.lowercased().isVerb }.map { $0.singular ?? $0 }
        return (named + [file].compactMap(\.self).filter(isPlainIdentifier)).uniqued()
    }

    /// Leaves behind the method that brings the least for its ties, until few enough remain.
    private func topic(named name: String, among all: [Member]) -> Topic? {
        var methods = all
        while case let moved = members(goingWith: methods), case let lines = moved.reduce(0, { $0 + $1.codeLines }),
            lines >= 15
        {
            let ties = methods.map { Set(self.ties(of: graph.members(usedBy: [$0], where: moved.contains), to: moved)) }
            let all = self.ties(of: moved, to: moved)
            guard Set(all).count > HostProtocol.requirementLimit else {
                return Topic(name: name, methods: methods, gain: lines - 2 * Set(all).count - all.count)
            }
            func cost(_ index: Int) -> Double {
                ties[index].reduce(0) { sum, tie in sum + 1 / Double(ties.count { $0.contains(tie) }) }
                    / Double(methods[index].codeLines)
            }
            guard let worst = methods.indices.max(by: { cost($0) < cost($1) }) else { break }
            methods.remove(at: worst)
        }
        return nil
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
