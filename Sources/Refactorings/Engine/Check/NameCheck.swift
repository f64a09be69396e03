import Controllers
import Syntax
import Workspace

/// The last step of an extraction to a class: checks that no name changed its meaning there.
struct NameCheck {
    let plan: ExtractionPlan
    let names: Names

    func verify(_ check: EditCheck) throws(Refusal) {
        let after = check.after
        guard let newType = after.snapshot.sourceFile(at: names.path)?.types.first(where: { $0.name == names.type })
        else {
            throw EditCheck.failure("`\(names.type)` would not be declared")
        }
        let before = EditCheck.freeNames(in: plan.split.references)
        let now = EditCheck.freeNames(in: EditCheck.references(of: after.type(newType), in: after)).subtracting(["init"]
        )
        if let name = before.symmetricDifference(now).filter({ plan.split.references.map(\.name).contains($0) })
            .subtracting(libraryMembers + formerlyFree).min()
        {
            throw EditCheck.failure("`\(name)` would mean something else in `\(names.type)`")
        }
        try check.verifyFamily()
    }

    /// The names that only a library declares: free before, and reached through the link afterwards.
    private var libraryMembers: [String] {
        plan.split.references.filter { if case .unknownMember = $0.target { true } else { false } }.map(\.name)
    }

    /// The free names that a type which exists already had before the edit.
    private var formerlyFree: [String] {
        let analysis = plan.extraction.analysis
        let former = analysis.snapshot.sourceFile(at: names.path)?.types.first { $0.name == names.type }
        return former.map { Array(EditCheck.freeNames(in: EditCheck.references(of: analysis.type($0), in: analysis))) }
            ?? []
    }
}
