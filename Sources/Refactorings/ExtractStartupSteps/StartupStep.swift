import Controllers
import Editing
import Moves
import Semantics
import Syntax

/// A job of a launch method that needs nothing of the delegate but its constants.
struct StartupStep: Sendable {
    let job: LaunchJob
    /// The methods that only it calls, the job's helper first.
    let methods: [Member]
    /// The launch method's parameters and the delegate's constants that it reads.
    let inputs: [(name: String, type: String)]
    /// Where it reads those constants.
    let constantUses: [Node]

    /// The jobs that follow one another, can all move and have the most lines, since one list can only take those.
    static func longestRun(of jobs: [LaunchJob], in launch: Member, graph: MemberGraph) throws(Refusal) -> [StartupStep]
    {
        let outcomes = jobs.map { job in Result { () throws(Refusal) in try StartupStep(job, in: launch, graph: graph) }
        }
        let runs = outcomes.map { try? $0.get() }.split { $0 == nil }.map { $0.compactMap(\.self) }
        func lines(_ run: [StartupStep]) -> Int {
            run.flatMap { $0.job.statements + $0.methods.map(\.declaration) }.codeLines
        }
        if let longest = runs.filter({ $0.count > 1 }).max(by: { lines($0) < lines($1) }) { return longest }
        let causes = zip(jobs, outcomes).compactMap { job, outcome in
            if case .failure(let refusal) = outcome {
                (hasTopic: job.topic != nil, reason: refusal.reason)
            } else {
                nil
            }
        }
        throw Refusal(
            "No two jobs in a row can move. " + ((causes.first(where: \.hasTopic) ?? causes.first)?.reason ?? ""))
    }

    private init(_ job: LaunchJob, in launch: Member, graph: MemberGraph) throws(Refusal) {
        let (region, place) = (
            Region(job.statements, in: graph.model), graph.snapshot.place(of: job.statements[0])
        )
        try Refusal.check(
            "The statements at \(place)",
            [
                "leave early": !region.exits.isEmpty || region.mayThrow,
                "share a local with later ones": !region.outputs.isEmpty,
                "are no job of their own": job.topic == nil,
            ])
        let locals = region.inputs.map { graph.analysis.model.local(readBy: $0)?.parent }.uniqued()
        let parameters = launch.declaration.parameters.filter(locals.contains)
        guard parameters.count == locals.count else {
            throw Refusal("The statements at \(place) use a local of `\(launch.name)`.")
        }
        let references = graph.references(in: launch).filter { region.contains($0.node) }
        let constants = references.compactMap { Self.constant(readBy: $0, in: launch, graph: graph) }
        constantUses = constants.map(\.use)
        inputs =
            parameters.map { ($0.name ?? "", $0.annotatedType?.text ?? "") }
            + constants.map(\.name).uniqued().compactMap { name in
                constants.first { $0.name == name }.map { (name, $0.type) }
            }
        if let tie = references.first(where: { reference in
            (reference.usesSelf && job.helper == nil && !constants.contains { $0.use == reference.node })
                || reference.selector != nil
                || ["Self", "run"].contains(reference.name)
                || (graph.analysis.mayBeLibraryMember(reference))
        }) {
            throw Refusal("`\(tie.name)` at \(graph.snapshot.place(of: tie.node)) needs the delegate.")
        }
        try graph.checkThatNoFunctionNameChanges(in: region.statements)
        self.job = job
        methods =
            try job.helper.map { helper throws(Refusal) in try Self.methods(of: helper, calledIn: region, graph: graph)
            }
            ?? []
        let own = (references + methods.flatMap(graph.references(in:))).filter(\.usesSelf)
        if !graph.isolation.isEmpty, let use = own.first(where: { graph.model.mayRunOnOtherThread($0.node) }) {
            throw Refusal(
                "`\(use.name)` is used on another thread at \(graph.snapshot.place(of: use.node)), and a step is on the main actor. Make it static first."
            )
        }
    }

    /// The step gets a property of the same name, so the use can stay as it is.
    private static func constant(readBy reference: Reference, in launch: Member, graph: MemberGraph) -> (
        use: Node, name: String, type: String
    )? {
        guard reference.usesSelf, reference.selfBinding == nil, reference.members.count == 1,
            let member = reference.members.first,
            member.isConstant, !member.isStatic, isPlainIdentifier(member.name),
            !launch.declaration.subtree.contains(where: {
                [.boundName, .parameter].contains($0.kind) && $0.name == member.name
            }),
            let type = graph.speller.parameterType(of: reference.node)
        else { return nil }
        return (reference.node, member.name, type)
    }

    private static func methods(of helper: Member, calledIn region: Region, graph: MemberGraph) throws(Refusal)
        -> [Member]
    {
        let use = graph.analysis.stateUse(of: helper, in: graph.controller.type)
        if let state = use.firstUse { throw Refusal("`\(helper.fullName)` uses `\(state)` of the delegate.") }
        let methods = [helper] + use.callees
        for method in methods {
            let uses = try MethodCalls(of: method, in: graph).uses
            let isOwn = uses.allSatisfy { use in
                method == helper ? region.contains(use) : methods.contains { $0.declaration.contains(use) }
            }
            guard isOwn, !method.isStatic, !helper.hasResult,
                !graph.references(in: method).contains(where: { $0.name == "run" }),
                method.declaration.compilationConditions.isEmpty
            else {
                throw Refusal("`\(method.fullName)` is used by more than one job, or is not a plain method.")
            }
        }
        return methods
    }
}
