import Controllers
import Editing
import Syntax

/// Splits a method that computes and then applies into a function of plain values and a thin caller.
///
/// Before:
///
///     let x = min(anchor.midX, view.bounds.width - 8)
///     let y = anchor.maxY + 8
///     tip.center = CGPoint(x: x, y: y)
///
/// After:
///
///     tip.center = tipCenter(anchor: anchor, width: view.bounds.width)
enum SplitComputation: Refactoring {
    static let id = "split-computation"
    static let kind = "refactor.extract.computation"

    static func actions(for request: ActionRequest, at site: Site) -> [Action] {
        guard let method = site.member(at: request), method.kind == .method, !method.isStatic,
            ComputationFinder.mayFind(in: method)
        else { return [] }
        var isWorthListing = true
        let action = action(variant: "computation", title: "Split the computation of `\(method.fullName)`", at: site) {
            () throws(Refusal) in
            var finder = ComputationFinder(in: method, graph: site.graph)
            guard let computation = finder.best() else {
                isWorthListing = finder.nearMiss != nil
                throw finder.nearMiss ?? Refusal("`\(method.fullName)` computes nothing from plain values.")
            }
            return try ComputationExtraction(of: computation, in: method, graph: site.graph, name: request.name)
        }
        return isWorthListing ? [action] : []
    }
}
