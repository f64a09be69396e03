import Controllers
import Editing
import Moves
import Naming
import Semantics
import Syntax
import Workspace

/// The plan for a new view: what moves, and the names of what is generated.
struct ViewExtraction: PlannedEdit {
    let root: ViewRoot
    let plan: MovePlan
    let names: Names
    /// The runs, each with its method's name and parameters.
    let methods: [(run: ViewRun, name: String, parameters: [ViewRun.Parameter])]
    /// The members that move whole.
    let members: [(member: Member, code: ViewCode)]
    /// The actions that the view passes on, each with the name of its closure.
    let callbacks: [(method: Member, name: String)]
    let facades: [Facade]
    /// Whether the one run becomes the view's initializer.
    let isInitializer: Bool
    /// The anchor of the run that the view calls itself, when it is made.
    let ownSetup: Node?
    let givens: [Given]
    /// The call of `super.init` after which the view gets its delegates, where `loadView` would be too late.
    let delegationPoint: Node?
    /// The one scrolling view that the controller goes on driving, under its old name.
    let drivenList: (member: Member, type: String)?
    private(set) var cost = Cost()
    /// Tells which of several recommended views is the best.
    private(set) var worth = 0

    var graph: MemberGraph { plan.request.graph }
    var destination: String { names.type }
    var otherSources: [Node] { plan.outsideUses + (root.base.type?.parts ?? []) }
    /// The delegates that the view gets once it is made.
    var lateDelegates: [Rewriter.Dependency] { root.isMadeOnFirstUse ? [] : givens.map(\.dependency) }
    /// All that moves and has references to rewrite.
    var code: [ViewCode] { members.map(\.code) + methods.flatMap(\.run.statements).map(\.code) }

    /// The best view that is recommended, or else the one that takes the most.
    static func best(in graph: MemberGraph, selection: ViewChooser.Scope?, name: String?) throws(Refusal) -> Self {
        let context = ViewContext(of: graph)
        let choices = try ViewChoice.all(in: context, selection: selection)
        func plan(_ choice: ViewChoice, name: String?) throws(Refusal) -> Self {
            try Self(choice, in: context, isSelection: selection != nil, name: name)
        }
        let recommended = choices.compactMap { choice in
            (try? plan(choice, name: nil)).flatMap { $0.cost.isRecommended ? (choice: choice, plan: $0) : nil }
        }
        guard let best = recommended.max(by: { $0.plan.worth < $1.plan.worth }) else {
            return try plan(choices[0], name: name)
        }
        return name == nil ? best.plan : try plan(best.choice, name: name)
    }

    private init(_ choice: ViewChoice, in context: ViewContext, isSelection: Bool, name: String?) throws(Refusal) {
        let graph = context.graph
        var choice = choice
        root = choice.root
        let ownSetup = choice.runForInitializer(in: context)
        self.ownSetup = ownSetup?.anchor
        members = graph.controller.type.members.compactMap { member in choice.members[member].map { (member, $0) } }
        // An initializer runs when the view loads, and takes the frame.
        isInitializer =
            choice.fitsInitializer(in: context)
            && !choice.runs.contains { run in
                run.parameters(in: graph.analysis).contains { $0.name == "frame" }
                    || run.nodes.contains { $0.spells(variable: "frame") }
            }
        if !isSelection, !isInitializer { choice.takeHelpersWhole(in: context) }

        var namer = ViewNamer(for: choice, in: context, isSelection: isSelection)
        let code = members.map(\.code) + choice.runs.flatMap(\.statements).map(\.code)
        callbacks = code.flatMap(\.relays).map(\.method).uniqued().map { ($0, namer.name(ofCallbackFor: $0)) }
        let givens = Given.all(for: members.map(\.code) + (ownSetup?.statements.map(\.code) ?? []), in: graph) {
            namer.claim($0)
        }
        self.givens = givens
        delegationPoint = choice.earlyDelegators(in: context).isEmpty ? nil : context.initializer?.superCall
        methods = choice.runs.map { [isInitializer] run in
            let name = namer.name(of: run, isOwnSetup: run.anchor == ownSetup?.anchor)
            var parameters = run.parameters(in: graph.analysis).filter { parameter in
                guard case .property(parameter.name) = parameter.argument else { return true }
                return !givens.contains { $0.property?.name == parameter.name }
            }
            // `setUpTable(table)` says it once.
            if let first = parameters.first, !isInitializer,
                name == "show" || name.hasSuffix(first.name.capitalizingFirst)
            {
                parameters[0].hasLabel = false
            }
            return (run, name, parameters)
        }
        let drivenList = root.isInstalledInCode && !isSelection ? choice.drivenList(in: context) : nil
        self.drivenList = drivenList
        facades = members.filter { $0.member != drivenList?.member }.flatMap { member, _ in
            let uses = graph.uses(of: member).map(\.reference.node).filter { !choice.contains($0) }
            return graph.outside.uses(of: member).certain.isEmpty
                ? Facade.all(for: member, usedAt: uses, in: graph) { namer.claim($0) } : []
        }

        let parameters = methods.flatMap(\.parameters)
        let rewritten = code.flatMap { $0.rootUses + $0.aliases + $0.relays.flatMap { [$0.target, $0.action] } }
        var request = MoveRequest(
            graph: graph, regions: choice.runs.filter { $0.call == nil }.flatMap(\.nodes),
            arguments: choice.runs.flatMap { $0.parameters(in: graph.analysis) }.flatMap(\.uses)
                + givens.flatMap(\.uses) + rewritten,
            repeatedTypes: parameters.map(\.type) + givens.map(\.dependency.type) + [root.base.name])
        request.rewrittenUses = Set(facades.flatMap(\.uses))
        request.keptNames = [drivenList?.member].compactMap(\.self)
        let whole = members.map(\.member) + choice.runs.filter { $0.call != nil }.map(\.member)
        plan = try MovePlan(
            request, moving: Set(whole + choice.constants(exposing: request.repeatedTypes, in: context)))
        if case .existing(_, let type) = root.installation {
            try plan.checkThatPrivateNamesFit(in: type.declaration.tree)
            guard plan.keepsUnnamedCalls(in: type.declaration.tree) else {
                throw Refusal(
                    "Strings or patterns would mean something else beside `\(type.symbol.name)`, because of a private `appendInterpolation` or `~=`. Make it internal first."
                )
            }
        }
        names = try namer.names(for: plan, requested: name)
        (cost, worth) = weigh(choice, in: context, isSelection: isSelection)
    }

    func edit() throws(Refusal) -> WorkspaceEdit {
        var writer = ViewWriter(for: self)
        return try writer.write()
    }
}
