import Controllers
import Editing
import Syntax

/// Makes a stored closure or method reference capture `self` weakly.
///
/// Before:
///
///     model.onChange = reload
///
/// After:
///
///     model.onChange = { [weak self] in self?.reload() }
enum FixRetainCycle: Refactoring {
    static let id = "fix-retain-cycle"
    static let kind = "refactor.rewrite.retainCycle"

    static func actions(for request: ActionRequest, at site: Site) -> [Action] {
        guard !site.isOnName,
            let member = site.controller.type.members.first(where: {
                $0.part == site.part && $0.declaration.range.contains(request.range.lowerBound)
            })
        else { return [] }
        let all = site.analysis.retainCycles(in: member, of: site.controller)
        let cycles = all.filter { request.isOn(member.nameRange) || request.isOn($0.site.nameRange ?? $0.site.range) }
        guard let first = cycles.first else { return [] }
        let title =
            cycles.count == 1
            ? "Capture `self` weakly at line \(first.site.lineNumber)"
            : "Capture `self` weakly in \(cycles.count) places of `\(member.fullName)`"
        return [
            action(variant: "weak", title: title, at: site) { () throws(Refusal) in
                try WeakCaptures(for: cycles, in: site.graph)
            }
        ]
    }
}
