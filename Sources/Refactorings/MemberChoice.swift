import Controllers
import Editing
import Naming
import Semantics
import Syntax

/// The members that the user has chosen: by name, by a selection, or with the cursor on a `MARK` or an extension.
struct MemberChoice {
    let members: Result<[Member], Refusal>
    /// What a title calls them.
    let noun: String

    init(_ members: [Member], noun: String? = nil) {
        self.members = .success(members)
        self.noun = noun ?? (members.count == 1 ? "`\(members[0].fullName)`" : members.count.counting("member"))
    }

    init(named names: [String], in controller: Controller) {
        members = Result { () throws(Refusal) in try controller.members(named: names) }
        noun = names.count == 1 ? "`\(names[0])`" : names.count.counting("member")
    }
}

extension Site {
    /// One member under the cursor counts only with `allowingOne`, or if the user asks for just this refactoring.
    func choice(of request: ActionRequest, allowingOne: Bool = false) -> MemberChoice? {
        if let names = request.members { return MemberChoice(named: names, in: controller) }
        if isOnName {
            let members = controller.type.members.filter { $0.part == part }
            return part == controller.type.declaration || members.isEmpty
                ? nil : MemberChoice(members, noun: "this extension")
        }
        let section = controller.type.sections.first { section in
            section.part == part && section.heading.map { request.isOn($0.range) } == true
        }
        if let section, let title = section.heading?.title {
            return MemberChoice(section.members, noun: title.isEmpty ? "this section" : "the section “\(title)”")
        }
        let members = members(chosenBy: request)
        let isMeant = allowingOne || !request.range.isEmpty || request.refactoring != nil
        return members.count > (isMeant ? 0 : 1) ? MemberChoice(members) : nil
    }
}

extension Controller {
    /// Each name is plain, such as `reload`, or has its labels, such as `reload(animated:)`. The result is in the text's order.
    package func members(named names: [String]) throws(Refusal) -> [Member] {
        var (found, obstacles) = (Set<Member>(), [Refusal.Obstacle]())
        for name in names {
            let exact = type.members.filter { $0.fullName == name }
            let matches = exact.isEmpty ? type.members.filter { $0.name == name } : exact
            let spellings = matches.map(\.fullName).uniqued()
            found.formUnion(matches)
            guard spellings.count != 1 else { continue }
            let others = (spellings.isEmpty ? nearestMembers(to: name) : spellings).map { "`\($0)`" }.joined(
                separator: ", ")
            obstacles.append(
                spellings.isEmpty
                    ? Refusal.Obstacle(
                        member: name, code: "unknown", cause: "is no member of `\(self.name)`",
                        wayOut: others.isEmpty ? "Leave it out." : "The nearest are \(others).")
                    : Refusal.Obstacle(
                        member: name, code: "ambiguous", cause: "names several members",
                        wayOut: "Write one of \(others)."))
        }
        guard obstacles.isEmpty else { throw Refusal(obstacles) }
        return type.members.filter(found.contains)
    }

    private func nearestMembers(to name: String) -> [String] {
        let wanted = Array(name.prefix(100).lowercased())
        let distances = type.members.filter { !$0.name.isEmpty }.map { member in
            let spelling = name.contains("(") ? member.fullName : member.name
            return (name: member.fullName, distance: Array(spelling.lowercased()).difference(from: wanted).count)
        }
        return Array(distances.sorted { $0.distance < $1.distance }.map(\.name).uniqued().prefix(3))
    }
}
