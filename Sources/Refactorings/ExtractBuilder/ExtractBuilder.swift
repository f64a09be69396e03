import Controllers
import Editing
import Semantics
import Syntax

/// Moves the statements that build an alert, a menu, swipe actions, a bar button or a layout to a function that returns it.
///
/// Before:
///
///     let alert = UIAlertController(title: "Remove \(trip.name)?", message: nil, preferredStyle: .alert)
///     alert.addAction(UIAlertAction(title: "Keep", style: .cancel))
///     alert.addAction(UIAlertAction(title: "Remove", style: .destructive) { [weak self] _ in self?.remove() })
///
/// After:
///
///     let alert = TripDialogs.removalAlert(trip: trip) { [weak self] in self?.remove() }
enum ExtractBuilder: Refactoring {
    static let id = "extract-builder"
    static let kind = "refactor.extract.builder"

    static func actions(for request: ActionRequest, at site: Site) -> [Action] {
        let isWhole = site.isOnName || site.member(at: request) != nil
        let products = site.members(touchedBy: request).flatMap { Product.all(in: $0, analysis: site.analysis) }.filter
        {
            isWhole || $0.statement.range.overlaps(request.range.lowerBound..<request.range.upperBound + 1)
        }
        guard let innermost = products.min(by: { $0.statement.range.count < $1.statement.range.count }) else {
            return []
        }
        let chosen = isWhole ? products : [innermost]
        let title =
            chosen.count > 1 || site.isOnName
            ? "Extract builders" : "Extract the builder at line \(innermost.statement.lineNumber)"
        return [
            action(variant: site.isOnName ? "all" : "here", title: title, at: site) { () throws(Refusal) in
                try BuilderExtraction(of: chosen, in: site.graph, name: request.name)
            }
        ]
    }
}
