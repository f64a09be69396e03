import Controllers
import Editing
import Moves
import Naming
import Semantics
import SourceText
import Syntax
import Workspace

/// Moves a navigation to a closure: at each place that makes the controller, or else as the property's default.
struct NavigationClosure: PlannedEdit {
    /// Each place gets a copy of the code.
    private static let mostCreations = 2
    /// A closure's arguments have no labels.
    private static let mostParameters = 4

    let destination: String
    private let site: NavigationSite
    private let plan: MovePlan
    /// None if the controller keeps the default.
    private let creations: [BoundCreation]

    var otherSources: [Node] { creations.map(\.local) }
    private var graph: MemberGraph { plan.request.graph }
    private var run: StatementRun { site.run }

    init(for site: NavigationSite, in graph: MemberGraph, name: String?) throws(Refusal) {
        let (home, first) = (graph.controller.type.declaration, site.run.statements[0])
        guard first.availability == home.availability, first.compilationConditions == home.compilationConditions else {
            throw Refusal(
                "The navigation at \(graph.snapshot.place(of: site.call)) is only for some systems or builds, as a property cannot be."
            )
        }
        if let parameter = site.run.parameters.first(where: { $0.type.hasSuffix("!") }) {
            throw Refusal(
                "`\(parameter.name)` is implicitly unwrapped, as a closure's parameter cannot be. Bind it to a constant first."
            )
        }
        guard site.run.parameters.count <= Self.mostParameters,
            site.run.parameters.count(where: { $0.type.contains("->") }) < 2
        else {
            throw Refusal(
                "The navigation at \(graph.snapshot.place(of: site.call)) needs too many values for a closure without labels. Extract a coordinator instead."
            )
        }
        self.site = site
        destination = try Names.propertyName(
            requested: name, suggestions: site.names + site.names.map { "on" + $0.capitalizingFirst }, in: graph)
        var request = MoveRequest(of: [site], in: graph)
        request.needsController = true
        if let found = try? BoundCreation.all(in: graph), found.count <= Self.mostCreations,
            !found.contains(where: { graph.snapshot.isInTest($0.local) }),
            !graph.membersRunWhileLoading.contains(site.member),
            let moved = try? MovePlan(request), found.allSatisfy({ Self.fits(moved, at: $0) })
        {
            (plan, creations) = (moved, found)
        } else {
            guard first.tree === graph.home.tree else {
                _ = try BoundCreation.all(in: graph)
                throw Refusal(
                    "The navigation at \(graph.snapshot.place(of: site.call)) cannot move to where the controller is made, and is not in its class's file to be a default."
                )
            }
            (plan, creations) = (
                try MovePlan(MoveRequest(graph: graph, repeatedTypes: request.repeatedTypes), moving: []), []
            )
        }
    }

    /// Whether the code means the same where the controller is made, and needs nothing that is private to it.
    private static func fits(_ plan: MovePlan, at creation: BoundCreation) -> Bool {
        let (graph, place) = (plan.request.graph, creation.statement)
        let globals = plan.move.references.filter { if case .global = $0.target { true } else { false } }
        guard plan.fits(into: graph.snapshot.file(of: place)), plan.exposure.widened.isEmpty,
            plan.exposure.companions.isEmpty,
            !plan.move.references.contains(where: { $0.members.contains { $0.kind == .type } }),
            graph.controller.type.declaration.child(.genericParameterClause) == nil,
            !globals.contains(where: graph.analysis.isUndeclared)
        else { return false }
        let owners =
            graph.analysis.type(around: place).map {
                Array(sequence(first: $0) { graph.analysis.type(around: $0.declaration) })
            } ?? []
        let function = place.ancestors.first { $0.kind.isDeclaration && !$0.isLocal }
        return globals.allSatisfy { global in
            owners.allSatisfy { graph.analysis.members(named: global.name, of: $0).isEmpty }
                && function?.subtree.contains { $0.kind == .boundName && $0.name == global.name } != true
        }
    }

    func newName(in graph: MemberGraph) -> String? { destination }

    var cost: Cost {
        var cost = Cost("adds a closure that nothing sets", if: creations.isEmpty)
        cost.add("repeats the navigation", if: creations.count > 1)
        let all = Navigation.all(in: graph.controller.type.members, analysis: graph.analysis)
        cost.add("leaves the other navigation behind", if: !all.allSatisfy { run.contains($0.call) })
        let makers = creations.compactMap { graph.analysis.type(around: $0.statement) }
        cost.add(
            "gives the navigation to another controller",
            if: makers.contains { graph.analysis.controller($0.symbol) != nil })
        cost.add(
            "makes one of the creator's cases long",
            if: run.statements.codeLines > 3
                && creations.contains { $0.statement.ancestors.contains { $0.kind == .switchCase } })
        return cost
    }

    func edit() throws(Refusal) -> WorkspaceEdit {
        var rewriter = Rewriter(plan: plan, names: Names(link: link, holder: destination, in: graph))
        let type = "(\(run.parameters.map(\.type).joined(separator: ", "))) -> Void"
        if creations.isEmpty {
            try declareDefault(ofType: type, with: &rewriter)
        } else {
            try assignAtCreations(ofType: type, with: &rewriter)
        }
        let arguments = try rewriter.take(run).arguments
        rewriter.replace(run, withCallOfHolder: creations.isEmpty ? "" : "?", arguments: arguments)
        rewriter.removeEmptiedMethods()
        return try rewriter.builder.finish()
    }

    /// What the closure calls the controller.
    private var link: String {
        guard !creations.isEmpty else { return "self" }
        let locals = creations.map(\.local.text).uniqued()
        return Names.firstFree(of: (locals.count == 1 ? locals : []) + ["presenter"]) { name in
            !run.statements.contains { $0.spells(variable: name) } && !run.parameters.contains { $0.name == name }
        }
    }

    private var ties: [Reference] {
        graph.references(near: run.statements).filter { $0.usesSelf && run.contains($0.node) && !run.isPassed($0.node) }
    }

    /// The closure, for a line at `indentation`. It holds the controller weakly, since the controller holds it.
    private func closure(capturing owner: String, at indentation: String, with rewriter: Rewriter) throws(Refusal)
        -> String
    {
        var copy = rewriter
        let inner = indentation + rewriter.style.indentation
        let capture = ties.isEmpty ? [] : ["[weak \(link)\(owner == link ? "" : " = " + owner)]"]
        let head = capture + [run.parameters.map(\.name).joined(separator: ", ")].filter { !$0.isEmpty }
        let check = ties.isEmpty || run.hasWeakSelf ? [] : ["\(inner)guard \(graph.unwrapping(link)) else { return }"]
        let lines = [(["{"] + head + (head.isEmpty ? [] : ["in"])).joined(separator: " ")] + check
        return (lines + [try copy.take(run, at: inner).body, indentation + "}"]).joined(separator: "\n")
    }

    private func assignAtCreations(ofType type: String, with rewriter: inout Rewriter) throws(Refusal) {
        for creation in creations {
            let closure = try closure(capturing: creation.local.text, at: creation.indentation, with: rewriter)
            creation.insert(
                "\(creation.indentation)\(creation.local.text).\(destination) = \(closure)", into: &rewriter.builder)
        }
        let code = run.statements.map(\.text).joined()
        let file = NewFile(
            graph: graph, origins: [graph.snapshot.file(of: site.call)])
        for destination in creations.map(\.local.tree.root).uniqued().map(graph.snapshot.file) {
            rewriter.builder.add(imports: file.imports(for: code), to: destination)
        }
        let isMadeOnMainActor = creations.map(\.local).allSatisfy(graph.isOnMainActor)
        let attribute = isMadeOnMainActor ? "" : graph.isolation.map { $0 + " " }.joined()
        rewriter.builder.insert(property: "var \(destination): (\(attribute)\(type))?", into: graph.controller.type)
    }

    private func declareDefault(ofType type: String, with rewriter: inout Rewriter) throws(Refusal) {
        var explicit = rewriter
        for tie in ties where tie.selfBinding.map(run.contains) != true {
            if case .instance(let receiver) = tie.receiver {
                if receiver.text != "self" { explicit.builder.replace(receiver, with: "self") }
            } else if tie.isMember {
                explicit.builder.prefix(tie.node, with: "self")
            } else if case .selfValue = tie.target, tie.node.text != "self" {
                explicit.builder.replace(tie.node, with: "self")
            }
        }
        let indentation = graph.controller.type.declaration.indentation + rewriter.style.indentation
        let closure = try closure(capturing: "self", at: indentation, with: explicit)
        rewriter.builder.insert(
            property: "/// Whoever makes this screen can decide otherwise.\nlazy var \(destination): \(type) = ",
            followedBy: closure, into: graph.controller.type)
    }
}

extension MemberGraph {
    /// What can run before the code that made the controller goes on.
    var membersRunWhileLoading: Set<Member> {
        members(
            runBy: (family + bases).flatMap(\.members).filter {
                $0.kind == .initializer || [.awaking, .loading, .settingUp].contains($0.phase)
            })
    }
}
