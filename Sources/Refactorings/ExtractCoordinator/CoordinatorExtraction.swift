import Controllers
import Editing
import Moves
import Naming
import SourceText
import Syntax
import Workspace

/// Gives navigation to a coordinator that the controller is sure to have.
struct CoordinatorExtraction: PlannedEdit {
    private static let mostParameters = 6

    private let draft: Draft
    /// All that the controller has, and the lines that it lost when its segues were written out.
    private let navigationCount: Int
    private let savedByDraft: Int
    /// The method for each site. Those that do the same share one.
    private let methods: [CoordinatorMethod]
    private let coordinator: CoordinatorDestination

    private var sites: [NavigationSite] { coordinator.sites }
    var destination: String { coordinator.names.type }
    var otherSources: [Node] {
        ((coordinator.existing?.type.parts ?? []) + coordinator.creations.map(\.screen.type.declaration)).compactMap(
            draft.originalFile)
    }

    /// Leaves what would tie the coordinator to the controller if the rest is a good step, and else takes all that can move.
    static func best(for navigations: [Navigation], in graph: MemberGraph, name: String?, isChosen: Bool)
        throws(Refusal) -> Self
    {
        let all = Navigation.all(in: graph.controller.type.members, analysis: graph.analysis).count
        let whole = try Self(NavigationDraft(navigations, in: graph), of: all, name: name)
        let alerts = whole.sites.count(where: \.showsAlert)
        guard !isChosen, !whole.coordinator.plan.needsOnlyPresenter || alerts > 0,
            let strict = try? Self(
                NavigationDraft(navigations, in: graph, isStrict: true), of: all - alerts, name: name),
            strict.cost.isRecommended || (alerts > 0 && whole.coordinator.plan.needsOnlyPresenter)
        else { return whole }
        return strict
    }

    private init(_ movable: NavigationDraft, of navigationCount: Int, name: String?) throws(Refusal) {
        guard !movable.sites.isEmpty else { throw movable.refusals.first ?? Refusal("No navigation can move.") }
        (draft, self.navigationCount) = (movable.draft, navigationCount)
        coordinator = try CoordinatorDestination.choose(for: movable.sites, in: draft.graph, name: name)
        savedByDraft = movable.savedLines
        methods = CoordinatorMethod.all(for: coordinator)
    }

    var cost: Cost {
        let isNew = coordinator.existing == nil
        var cost = coordinator.shapes.isEmpty ? Cost(of: coordinator.plan) : Cost()
        cost.addOpenings(of: coordinator.plan)
        for case .passed(let type) in coordinator.shapes.values.map(\.controller) {
            cost.add("hands the controller on", if: type == draft.graph.controllerType)
        }
        let width = TextStyle(of: draft.graph.home.text).width
        let calls = zip(sites, methods).map { site, method in
            let arguments = zip(method.labels, site.run.parameters).map {
                ($0.map { $0 + ": " } ?? "") + $1.argument.text
            }
            let call = "\(site.run.statements[0].indentation)\(coordinator.names.holder).\(method.name)"
            let isWrapped = arguments.contains { $0.contains(where: \.isNewline) }
            return argumentList(arguments, after: call, width: isWrapped ? .max : width).count(where: \.isNewline) + 1
        }
        let saved = sites.flatMap(\.run.statements).codeLines - calls.reduce(0, +) + savedByDraft - (isNew ? 1 : 0)
        let (graph, distinct) = (draft.graph, methods.filter(\.isFirst))
        // The larger the controller, the more a class of its own has to take.
        let isMassive = draft.controller.codeLines >= Cost.massiveLines
        cost.expect(saved, toReach: !isNew ? 1 : isMassive ? 8 : 3, in: draft.controller)
        let screens = Set(sites.compactMap(\.names.first)).count
        let isSlight = screens == 1 || (screens == 2 && saved < 10)
        cost.add(
            "is a class for \(screens.counting("screen"))",
            if: isNew && isSlight && isMassive)
        cost.add("stands beside the app's own navigation", if: isNew && hasRouter)
        let forwarders = sites.count {
            $0.member.declaration.asFunction?.statements == $0.run.statements && !graph.uses(of: $0.member).isEmpty
                && !$0.member.declaration.hasAttribute("objc")
        }
        cost.add(
            "leaves \(forwarders) methods that only forward", if: forwarders > 2 && 2 * forwarders > distinct.count)
        let moved = sites.map { site in
            Navigation.all(in: [site.member], analysis: draft.graph.analysis).count { site.run.contains($0.call) }
        }.reduce(0, +)
        cost.add("takes \(moved) of \(navigationCount) navigations", if: isNew && 4 * moved < 3 * navigationCount)
        let beside = Navigation.all(in: sites.map(\.member).uniqued(), analysis: graph.analysis).count - moved
        cost.add("leaves \(beside) navigations beside its calls", if: isNew && beside > 2)
        let most = sites.map(\.run.parameters.count).max() ?? 0
        cost.add("passes \(most) values to one method", if: most > Self.mostParameters)
        cost.add(
            "has a screen without a name",
            if: sites.contains {
                $0.names.first?.hasSuffix("Screen") == true && $0.names.first?.camelCaseWords.count == 2
            })
        cost.expectGood([destination] + methods.map(\.name))
        return cost
    }

    /// Whether the controller tells a router of the app's where to go: its own, or one that it gets from another object.
    private var hasRouter: Bool {
        let graph = draft.graph
        let own = graph.allUses.map(\.reference).filter(\.usesSelf).flatMap { sequence(first: $0.node, next: \.suffix) }
        let others = graph.controller.type.parts.flatMap(\.subtree).filter {
            $0.kind == .memberAccess && $0.name == coordinator.names.holder
        }
        return (own + others).contains { link in
            link.withPostfixMarks.suffix != nil && link.kind != .call
                && Vocabulary.coordinatorSuffixes.contains { link.name?.capitalizingFirst.hasSuffix($0) == true }
                && !graph.model.declarations(of: link).contains(where: \.isInSDK)
        }
    }

    func edit() throws(Refusal) -> WorkspaceEdit {
        var rewriter = Rewriter(plan: coordinator.plan, names: coordinator.names)
        for (use, spelling) in coordinator.stackUses { rewriter.builder.replace(use.withPostfixMarks, with: spelling) }
        let heirs = coordinator.creations.map(\.screen).filter {
            draft.graph.analysis.canTakeCoordinator($0) && draft.graph.isBuiltWithController($0.type)
        }
        for creation in coordinator.creations {
            creation.rewrite(
                handsOn: heirs.contains { $0.type === creation.screen.type },
                indentation: rewriter.style.indentation + rewriter.style.indentation, into: &rewriter.builder)
        }
        for type in heirs.map(\.type.symbol).uniqued().map(draft.graph.analysis.type) {
            rewriter.builder.insert(property: "weak var coordinator: \(destination)?", into: type)
        }
        var texts: [String] = []
        for (site, method) in zip(sites, methods) {
            var moved = try rewriter.take(site.run)
            if let declaration = site.senderDeclaration, let binding = declaration.child(.patternBinding),
                let index = moved.arguments.firstIndex(where: { $0 == binding.name }), let value = binding.initialValue
            {
                moved.arguments[index] = value.text
                rewriter.builder.replace(
                    declaration.range.lowerBound..<site.run.range.lowerBound, near: declaration, with: "")
            }
            let shape = coordinator.shapes[site.call] ?? MethodShape()
            if method.isFirst {
                texts.append(
                    rewriter.method(
                        named: method.name, labels: method.labels, from: site.run, body: moved.body, shape: shape))
            }
            rewriter.replace(
                site.run, withCallOf: method.name, labels: method.labels, arguments: moved.arguments, shape: shape)
        }
        let places = sites.map(\.call)
        guard let existing = coordinator.existing else {
            return draft.followed(by: try rewriter.finishClass(holding: texts, usedAt: places))
        }
        return draft.followed(
            by: try rewriter.finish(adding: texts, to: existing.type, heldBy: existing.holder, usedAt: places))
    }
}
