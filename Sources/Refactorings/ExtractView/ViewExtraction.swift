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

    var graph: MemberGraph { plan.request.graph }
    var destination: String { names.type }
    var otherSources: [Node] { plan.outsideUses + (root.base.type?.parts ?? []) }
    /// All that moves and has references to rewrite.
    var code: [ViewCode] { members.map(\.code) + methods.flatMap(\.run.statements).map(\.code) }

    init(from graph: MemberGraph, selection: ViewChooser.Scope?, name: String?) throws(Refusal) {
        let context = ViewContext(of: graph)
        var choice = try ViewChoice.best(in: context, selection: selection)
        root = choice.root
        members = graph.controller.type.members.compactMap { member in choice.members[member].map { (member, $0) } }
        // An initializer runs when the view loads, and takes the frame.
        isInitializer =
            choice.fitsInitializer(in: context)

            && !choice.runs.contains { run in
                run.parameters(in: graph.analysis).contains { $0.name == "frame" }
                    || run.nodes.contains { $0.spells(variable: "frame") }
            }
        if selection == nil, !isInitializer { choice.takeHelpersWhole(in: context) }

        var namer = ViewNamer(for: choice, in: context, isSelection: selection != nil)
        let code = members.map(\.code) + choice.runs.flatMap(\.statements).map(\.code)
        callbacks = code.flatMap(\.relays).map(\.method).uniqued().map { ($0, namer.name(ofCallbackFor: $0)) }
        methods = choice.runs.map { [isInitializer] run in
            let name = namer.name(of: run)
            var parameters = run.parameters(in: graph.analysis)
            // `setUpTable(table)` says it once.
            if let first = parameters.first, !isInitializer, name.hasSuffix(first.name.capitalizingFirst) {
                parameters[0].hasLabel = false
            }
            return (run, name, parameters)
        }
        facades = members.flatMap { member, _ in
            let uses = graph.uses(of: member).map(\.reference.node).filter { !choice.contains($0) }
            return graph.outside.uses(of: member).certain.isEmpty
                ? Facade.all(for: member, usedAt: uses, in: graph) { namer.claim($0) } : []
        }

        let parameters = methods.flatMap(\.parameters)
        let rewritten = code.flatMap { $0.rootUses + $0.aliases + $0.relays.flatMap { [$0.target, $0.action] } }
        var request = MoveRequest(
            graph: graph, regions: choice.runs.filter { $0.call == nil }.flatMap(\.nodes),
            arguments: parameters.flatMap(\.uses) + rewritten, repeatedTypes: parameters.map(\.type) + [root.base.name])
        request.rewrittenUses = Set(facades.flatMap(\.uses))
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
    }

    func edit() throws(Refusal) -> WorkspaceEdit {
        var writer = ViewWriter(for: self)
        return try writer.write()
    }
}
