import Controllers
import Editing

/// One of the few groups that a refactoring proposes.
struct Proposal {
    let variant: String
    let title: String
    let plan: any PlannedEdit
}

extension Refactoring {
    /// The actions for the proposals, which come best first, or the disabled one for their refusal. More than a few
    /// would crowd the menu.
    static func actions(
        titled title: String, at site: Site, limit: Int = 3, proposals: () throws(Refusal) -> [Proposal]
    ) -> [Action] {
        var found: [Proposal] = []
        let first = action(variant: "all", title: title, at: site) { () throws(Refusal) in
            found = try proposals()
            guard let best = found.first else { throw Refusal("No members belong together.") }
            return best.plan
        }
        guard !found.isEmpty else { return [first] }
        var seen: Set<String> = []
        return found.filter { seen.insert($0.variant).inserted }.prefix(limit).map { proposal in
            action(variant: proposal.variant, title: proposal.title, at: site) { proposal.plan }
        }
    }
}

extension Sequence {
    /// The results of the first few elements that give one, or else the first refusal, or else `none`.
    func firstResults<Value>(_ limit: Int = 3, orThrow none: Refusal, of attempt: (Element) throws(Refusal) -> Value)
        throws(Refusal) -> [Value]
    {
        var (results, refusal) = ([Value](), Refusal?.none)
        for element in self where results.count < limit {
            do { results.append(try attempt(element)) } catch { refusal = refusal ?? error }
        }
        guard !results.isEmpty else { throw refusal ?? none }
        return results
    }
}
