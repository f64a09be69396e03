import Controllers
import Editing
import Moves
import Naming
import Semantics
import Syntax

/// Moves a method that uses no instance state to an extension of its main parameter's type, or to a free function.
///
/// Before:
///
///     private func isSecure(_ url: URL) -> Bool { url.scheme == "https" }
///
/// After:
///
///     extension URL { func isSecure() -> Bool { scheme == "https" } }
enum ExtractPureFunction: Refactoring {
    static let id = "extract-pure-function"
    static let kind = "refactor.extract.pureFunction"

    static func actions(for request: ActionRequest, at site: Site) -> [Action] {
        guard let method = site.function(at: request) else { return [] }
        // What looks like a function of values is worth the reason why it is none.
        let takesValues = !method.declaration.parameters.isEmpty
        let isCandidate =
            site.analysis.isStateless(method, in: site.controller.type)
            ? takesValues || method.hasResult || !method.isCalledByUIKit
            : takesValues && method.hasResult && !method.isOverride
                && ![.dataSource, .delegate].contains(
                    site.analysis.responsibilities(of: site.controller).responsibility(of: method))
        guard isCandidate else { return [] }
        return [
            action(variant: "function", title: "Extract pure function `\(method.fullName)`", at: site) {
                () throws(Refusal) in
                try plan(moving: method, in: site.graph, name: request.name)
            }
        ]
    }

    private static func plan(moving method: Member, in graph: MemberGraph, name: String?) throws(Refusal)
        -> MethodRelocation
    {
        let members = [method] + (try graph.helpers(ofStateless: method))
        let all = try members.map { member throws(Refusal) in try MethodCalls(of: member, in: graph) }
        let plan = try MovePlan(
            MoveRequest(graph: graph, seeds: members, repeatedTypes: members.flatMap(\.declaration.exposedNames)),
            moving: Set(members))
        let isIsolated = graph.needsMainActor(plan.move) || all.flatMap(\.uses).contains(where: \.isAwaited)
        let main = try MainParameter(of: all[0], in: plan, isIsolated: isIsolated).flatMap { main throws(Refusal) in
            try main.moved(named: name)
        }
        var moved = [main].compactMap(\.self)
        for calls in all.dropFirst(moved.count) {
            let own = calls.method.name
            // A free function is seen by the whole module, where one word says too little.
            let saysEnough =
                own.droppingLastPreposition.camelCaseWords.count > 1 || graph.controllerStem.isEmpty
                || calls.method.declaration.parameters.first?.label?.isPreposition == false
            let candidates = (saysEnough ? [own] : []) + [graph.screenSpecific(own)]
            let chosen = try graph.globalName(
                requested: calls.method == method ? name : nil, candidates: candidates, leaving: members,
                places: calls.uses)
            let needsAttribute = isIsolated && !calls.method.declaration.hasModifier(.nonisolated)
            moved.append(MovedMethod(calls: calls, name: chosen, isIsolated: needsAttribute))
        }
        guard let type = main?.receiver?.type else {
            let relocation = try Relocation(plan, toFileNamed: graph.functionsFileStem)
            return try MethodRelocation(moved, by: relocation, destination: relocation.path.name)
        }
        let relocation = try Relocation(plan, toFileNamed: graph.fileStem(extending: type))
        return try MethodRelocation(moved, by: relocation, destination: type.name)
    }
}
