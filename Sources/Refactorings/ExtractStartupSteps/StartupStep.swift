import Controllers
import Syntax

/// A job of a launch method that needs nothing of the delegate.
struct StartupStep: Sendable {
    let job: LaunchJob
    /// The methods that only it calls, the job's helper first.
    let methods: [Member]
    /// The launch method's parameters that it reads.
    let parameters: [Node]

    /// The most jobs that follow one another and can all move, since one list can only take those.
    static func longestRun(of jobs: [LaunchJob], in launch: Member, graph: MemberGraph) throws(Refusal) -> [StartupStep]
    {
        let outcomes = jobs.map { job in Result { () throws(Refusal) in try StartupStep(job, in: launch, graph: graph) }
        }
        let runs = outcomes.map { try? $0.get() }.split { $0 == nil }.map { $0.compactMap(\.self) }
        if let longest = runs.max(by: { $0.count < $1.count }), longest.count > 1 { return longest }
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
        let (flow, place) = (
            DataFlow(of: job.statements, in: graph.analysis), graph.snapshot.place(of: job.statements[0])
        )
        guard job.topic != nil, flow.exits.isEmpty, flow.outputs.isEmpty, !flow.mayThrow else {
            throw Refusal("The statements at \(place) leave early, share a local, or are no job of their own.")
        }
        let locals = flow.inputs.map { graph.analysis.local(readBy: $0)?.parent }.uniqued()
        parameters = launch.declaration.parameters.filter(locals.contains)
        guard parameters.count == locals.count else {
            throw Refusal("The statements at \(place) use a local of `\(launch.name)`.")
        }
        let references = graph.references(in: launch).filter { flow.contains($0.node) }
        if let tie = references.first(where: { reference in
            (reference.usesSelf && job.helper == nil) || reference.selector != nil
                || ["Self", "run"].contains(reference.name)
                || (graph.analysis.isUndeclared(reference) && !reference.name.contains("_"))
        }) {
            throw Refusal("`\(tie.name)` at \(graph.snapshot.place(of: tie.node)) needs the delegate.")
        }
        self.job = job
        methods =
            try job.helper.map { helper throws(Refusal) in try Self.methods(of: helper, calledIn: flow, graph: graph) }
            ?? []
    }

    private static func methods(of helper: Member, calledIn flow: DataFlow, graph: MemberGraph) throws(Refusal)
        -> [Member]
    {
        let use = graph.analysis.stateUse(of: helper, in: graph.controller.type)
        if let state = use.firstUse { throw Refusal("`\(helper.fullName)` uses `\(state)` of the delegate.") }
        let methods = [helper] + use.callees
        for method in methods {
            let uses = try MethodCalls(of: method, in: graph).uses
            let isOwn = uses.allSatisfy { use in
                method == helper ? flow.contains(use) : methods.contains { $0.declaration.contains(use) }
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
