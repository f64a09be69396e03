import Controllers
import Editing
import Moves
import Naming
import Semantics
import Syntax

/// The plan for one class, with its names.
struct ClassExtraction: PlannedEdit {
    static let mostFeatures = 6

    let move: ClassMove
    let variant: String
    let cost: Cost
    private let names: Names

    var destination: String { names.type }
    var otherSources: [Node] { move.otherSources }
    var summary: MoveSummary? {
        var summary = MoveSummary(of: move.plan)
        summary.chosen = move.chosen.map(\.fullName)
        return summary
    }

    /// The controller's features that can move, those that are recommended first.
    static func ofFeatures(at site: Site, name: String?) throws(Refusal) -> [ClassExtraction] {
        let graph = site.graph
        let moves = site.finder.featureMoves.value(for: site.controller.type.symbol) {
            let planner = ClassPlanner(in: graph)
            return graph.features.prefix(2 * mostFeatures).map { feature in
                Result { () throws(Refusal) in try planner.move(ofBestPartOf: feature.members) }
            }
        }
        let none = Refusal(
            "No members of `\(site.controller.name)` belong together and need little of the rest. Choose some yourself."
        )
        let all = try moves.firstResults(moves.count, orThrow: none) { result throws(Refusal) in
            let move = try result.get()
            return try ClassExtraction(move, topic: graph.topic(of: move.chosen), name: name)
        }
        // The order must not depend on the user's name, which only one of them is meant to get.
        return all.filter(\.move.cost.isRecommended) + all.filter { !$0.move.cost.isRecommended }
    }

    init(_ move: ClassMove, topic: String?, name: String?) throws(Refusal) {
        let graph = move.plan.request.graph
        let subject = topic ?? move.chosen.max { $0.codeLines < $1.codeLines }.map(Self.subject(of:)) ?? ""
        let role = subject.joined(with: Self.role(of: move, about: subject))
        self.move = move
        variant = subject.lowercasingFirst
        names = try Names(
            for: move.plan, requested: name,
            // A topic of several words needs no screen before it.
            suggestions: (subject.camelCaseWords.count > 1 && !subject.namesDataSource ? [role] : [])
                + graph.screenName.withoutLeadingWords.map { $0.joined(with: role) } + [role],
            holders: [
                role.lowercasingFirst, subject.lowercasingFirst + "Handler", subject.lowercasingFirst + "Helper",
            ],
            links: move.plan.link.isPresenter ? ["presenter", "presentingController"] : nil)
        var cost = move.cost
        cost.add(
            "has no evident name",
            if: topic?.camelCaseWords.allSatisfy(graph.isInControllerName) != false && name == nil)
        cost.expectGood([names.type, names.holder] + (move.plan.link.generatesProtocol ? [names.hostProtocol] : []))
        self.cost = cost
    }

    func edit() throws(Refusal) -> WorkspaceEdit { try move.edit(as: names) }

    /// `Header` for `setUpHeader`.
    private static func subject(of member: Member) -> String {
        let words = member.name.capitalizingFirst.camelCaseWords
        let rest = words.drop { Vocabulary.builderOpenings.contains($0.lowercased()) }
        return rest.isEmpty ? words.joined() : rest.joined()
    }

    /// What the members that the controller uses mostly do. An activity or a data source needs no such word.
    private static func role(of move: ClassMove, about subject: String) -> String {
        guard !subject.namesDataSource else { return "" }
        let members = move.plan.move.members.filter { !$0.isStatic }
        let used = members.filter(move.plan.move.isShared)
        let presenting = used.count { Vocabulary.presentingVerbs.contains($0.name.camelCaseWords.first ?? "") }
        guard presenting == 0 || 2 * presenting < used.count else { return "Presenter" }
        let observes = move.plan.move.references.contains {
            $0.node.chainEnd.subtree.contains { ["addObserver", "sink"].contains($0.calleeName) }
        }
        let onlyObserves = used.allSatisfy { Vocabulary.observingVerbs.contains($0.name.camelCaseWords.first ?? "") }
        guard !observes || (move.plan.link.isPresenter && !onlyObserves) else { return "Observer" }
        let state = members.filter { $0.kind == .storedProperty }
        guard !state.isEmpty else {
            let shows =
                move.plan.link.isPresenter
                && used.allSatisfy { member in
                    let last = member.declaration.asFunction?.statements.last
                    return last?.calleeName.map(Vocabulary.presentingVerbs.contains) == true
                }
            return shows ? "Presenter" : !used.isEmpty && used.allSatisfy(\.hasResult) ? "Builder" : "Handler"
        }
        guard !state.allSatisfy({ $0.name.camelCaseWords.first == "cached" }) else { return "Cache" }
        return Vocabulary.activities.contains(where: subject.hasSuffix) ? "" : "Handler"
    }
}
