import Controllers
import Editing
import Moves
import Naming
import SourceText
import Syntax

/// Moves a bar's setup to a static function of `NavigationSpec`.
struct SpecExtraction: PlannedEdit {
    private let support: SupportType
    private let arguments: SpecArguments
    private let function: ExtractedFunction
    private let relocation: Relocation
    private let name: String

    var destination: String { "\(support.name).\(name)" }
    var otherSources: [Node] { relocation.sources + support.sources }

    init(of setup: BarSetup, in graph: MemberGraph, name requested: String?) throws(Refusal) {
        let region = graph.region(setup.statements)
        guard !region.mayThrow, !region.maySuspend else {
            throw Refusal("The setup in `\(setup.member.fullName)` throws or waits.")
        }
        let support = SupportType(named: ["NavigationSpec", "NavigationBarSpec"], in: graph) { type in
            ["Context", "configure", "apply(to:)"].allSatisfy(type.members.map(\.fullName).contains)
        }
        arguments = try SpecArguments(for: region, in: graph)
        function = try ExtractedFunction(of: region, parameters: arguments.parameters, in: graph)
        let plan = try MovePlan(
            MoveRequest(
                graph: graph, regions: region.statements,
                arguments: function.arguments + arguments.contextual.map(\.node),
                repeatedTypes: function.types + ["UIBarButtonItem"]),
            moving: [])
        let own = ["Context", "Self", "apply", "configure"] + (support.existing?.members.map(\.name) ?? [])
        if let tie = plan.move.references.first(where: {
            own.contains($0.name) || (graph.analysis.mayBeLibraryMember($0))
        }) {
            throw Refusal(
                "`\(tie.name)` at \(graph.snapshot.place(of: tie.node)) could mean something else outside the controller."
            )
        }
        func isFree(_ name: String) -> Bool {
            isPlainIdentifier(name) && !own.contains(name) && !plan.move.references.contains { $0.name == name }
        }
        if let requested {
            try MemberGraph.check(functionName: requested)
            guard isFree(requested) else { throw Refusal("The name `\(requested)` is taken in `\(support.name)`.") }
        }
        let stem = graph.screenName
        name =
            requested
            ?? Names.firstFree(of: [stem.lowercasingFirst, stem.lowercasingFirst + "Buttons"], isFree: isFree)
        relocation = try Relocation(plan, toFileNamed: "\(support.name)+\(stem)")
        self.support = support
    }

    func newName(in graph: MemberGraph) -> String? { name }

    var cost: Cost { Cost("adds a pattern for one screen", if: support.existing == nil) }

    func edit() throws(Refusal) -> WorkspaceEdit {
        var builder = relocation.begin()
        let (statements, step) = (function.region.statements, relocation.style.indentation)
        let context = Names.firstFree(of: ["context", "bar"]) { name in
            !statements.contains { $0.spells(variable: name) } && !function.parameters.contains { $0.name == name }
        }
        let call = function.call(of: destination) + ".apply(to: self)"
        _ = function.rewrite(into: &builder, analysis: relocation.graph.analysis)
        for (node, path) in arguments.contextual { builder.replace(node, with: "\(context).\(path)") }
        let body = try builder.take(statements: statements, at: step + step + step)
        builder.replace(statements: statements, with: call)
        var typed = function
        typed.resultType = support.name
        let declaration = relocation.function(
            head: typed.head(named: name, modifier: "static "),
            body: "\(step + step + support.name) { \(context) in\n\(body)\n\(step + step)}",
            from: statements[0], isIsolated: false, extending: support.name)
        support.write(supportCode, into: &builder)
        return try relocation.finish(builder, declarations: [declaration], departure: relocation.departure())
    }

    private var supportCode: String {
        """
        /// Sets up the navigation bar of a screen.
        \(relocation.graph.isolationLines)struct \(support.name) {
        \tstruct Context {
        \t\tlet navigationItem: UINavigationItem
        \t\tlet viewController: UIViewController
        \t}

        \tlet configure: (Context) -> Void

        \tfunc apply(to viewController: UIViewController) {
        \t\tconfigure(Context(navigationItem: viewController.navigationItem, viewController: viewController))
        \t}
        }

        extension UINavigationController {
        \t/// Sets up the bar of each screen that is on the stack now.
        \tfunc applyToAllScreens(_ spec: \(support.name)) {
        \t\tfor screen in viewControllers { spec.apply(to: screen) }
        \t}
        }
        """
    }
}
