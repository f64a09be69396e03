import Controllers
import Editing
import Moves
import Naming
import SourceText
import Syntax

/// The plan for one child controller. Its view is the region's root itself, so the view tree stays as it is.
struct ChildExtraction: PlannedEdit {
    let region: ScreenPart
    let group: Group
    private let roles: [RegionFinder.Role]
    private let plan: MovePlan
    private let names: Names

    var destination: String { names.type }
    var otherSources: [Node] { plan.outsideUses }

    init(of region: ScreenPart, by finder: RegionFinder, name: String?) throws(Refusal) {
        let all = finder.roles(in: region)
        // Each delegate is tried, and left with the parent if it needs too much of that.
        let attempts = (0...all.count).reversed().map { Array(all.prefix($0)) }
        let found = try attempts.firstResults(1, orThrow: Refusal("`\(region.root.name)` cannot move.")) {
            roles throws(Refusal) in
            let group = finder.group(for: region, with: roles)
            guard group.move.moves(region.root) else {
                throw Refusal(
                    "`\(region.root.name)` is made with the controller's help, or at a time that a child could not keep."
                )
            }
            if case .controller = group.link.kind,
                Set(group.move.ties.map(\.name)).count > HostProtocol.requirementLimit
            {
                throw Refusal(
                    "The region of `\(region.root.name)` needs more than \(HostProtocol.requirementLimit) of the controller's members."
                )
            }
            try group.checkWorth(as: "a child controller", minimumLines: 12)
            return (roles: roles, group: group, plan: try MovePlan(group.move, link: group.link))
        }[0]
        (self.region, roles, group, plan) = (region, found.roles, found.group, found.plan)
        let (stem, subject) = (finder.graph.controllerStem, Self.subject(of: region, group: group))
        let type = subject.hasPrefix(stem) ? subject : stem + subject
        names = try Names(
            for: plan, requested: name, suggestions: [type + "ViewController", type + "ChildViewController"],
            holders: [subject.lowercasingFirst + "Controller", "childController"])
    }

    var cost: Cost { Cost(of: group, planned: plan, as: names) }

    func edit() throws(Refusal) -> WorkspaceEdit {
        var rewriter = Rewriter(plan: plan, names: names)
        let conformances = roles.flatMap(\.conformances).uniqued()
        var newClass = Rewriter.NewClass(
            supertypes: ["UIViewController"] + conformances.map(\.text), inheritsIsolation: true,
            conformances: conformances)
        newClass.usesOfHolder =
            roles.flatMap { $0.wiring.rewire(with: &rewriter).usesOfHolder } + group.runs.map(\.member.node)
        newClass.methods = try rewriter.makeMethods(of: group.runs, naming: names(for:))
        embed(with: &rewriter)
        newClass.superCall = "super.init(nibName: nil, bundle: nil)"
        // Only a controller's view gets the system's least margins.
        let loadView = """
            override func loadView() {
            \tviewRespectsSystemMinimumLayoutMargins = false
            \tview = \(region.root.name)
            }
            """
        newClass.opening = (rewriter.dependencies.isEmpty ? [] : [rewriter.unavailableCoderInitializer()]) + [loadView]
        return try rewriter.moveMembers(to: newClass)
    }

    private func embed(with rewriter: inout Rewriter) {
        let (statement, mention) = (region.embedding, region.mention)
        let receiver = mention.kind == .memberAccess ? "self." : ""
        // The engine has put the holder before the name.
        rewriter.builder.replace(mention.nameRange ?? mention.range, near: mention, with: "view")
        let opening = "\(receiver)addChild(\(receiver)\(names.holder))\n\(statement.indentation)"
        rewriter.builder.insertFirst(TextStyle(of: statement.tree.text).endingLines(of: opening), before: statement)
        rewriter.builder.insert(statement: "\(receiver)\(names.holder).didMove(toParent: self)", after: statement)
    }

    private func names(for run: Passage) -> [String] {
        let subject = run.mainProperty(where: region.views.contains)?.name.capitalizingFirst ?? "Views"
        let isSetup = ViewContext(of: group.graph).loading.setupMembers.contains(run.member)
        let verb =
            run.statements.allSatisfy { $0.subtree.contains(where: \.laysOut) }
            ? "layOut" : isSetup ? "setUp" : "update"
        let views = Set(run.references.flatMap(\.members)).intersection(region.views)
        return (views.count > 2 ? [verb + "Views"] : []) + [verb + subject, "configure" + subject]
    }

    /// `Header` for `headerStackView`. A container that is named for its kind takes the name of what it holds.
    private static func subject(of region: ScreenPart, group: Group) -> String {
        let kinds = Vocabulary.viewKinds
        let words = region.root.name.camelCaseWords.filter { !kinds.contains($0.lowercased()) && $0 != "_" }
        guard words.isEmpty else { return words.joined().capitalizingFirst }
        let name = region.root.name.lowercased()
        guard let kind = ["table", "collection"].first(where: name.contains) else { return group.topic ?? "Content" }
        return group.graph.controllerStem.hasSuffix("List") ? kind.capitalizingFirst : "List"
    }
}
