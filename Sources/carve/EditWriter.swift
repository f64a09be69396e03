import Editing
import Refactorings
import Workspace

/// Writes an action's edit, all of it or nothing, and gives the user's build the last word.
struct EditWriter {
    let action: Action
    let project: Project
    let verification: Verification?
    /// Whether it only checks that the files could be written.
    let isDryRun: Bool

    func write(_ edit: WorkspaceEdit) throws(Failure) { try write(edit, verifiedBy: verification) }

    /// If the whole fails the verification, each step is tried on top of those that passed, and only those are written.
    func write(_ plan: SlimPlan) throws(Failure) -> (SlimPlan, WorkspaceEdit) {
        plan.tell()
        guard !plan.steps.isEmpty else { throw Failure("no step is left; nothing was changed") }
        let whole = try edit(following: plan)
        guard let verification, plan.steps.count > 1 else {
            try write(whole)
            return (plan, whole)
        }
        for followUp in whole.followUps { Terminal.note(followUp) }
        guard
            let fault = try transaction(for: whole, needsVerifying: true).trial(by: verification, keepingSuccess: true)
        else {
            return (plan, whole)
        }
        Terminal.note("\(fault); trying the steps one by one")
        let passed = try plan.revised { longer throws(Failure) in
            if let step = longer.steps.last { Terminal.note("trying \(step.number). \(step.title)") }
            // The whole has been tried.
            guard longer.steps.count < plan.steps.count else { return fault + "." }
            return try transaction(for: edit(following: longer), needsVerifying: true).trial(
                by: verification, keepingSuccess: false
            ).map { $0 + "." }
        }
        guard !passed.steps.isEmpty else { throw Failure("\(fault) after each step; nothing was changed") }
        passed.tell()
        let verified = try edit(following: passed)
        try write(verified, verifiedBy: nil)
        return (passed, verified)
    }

    private func write(_ edit: WorkspaceEdit, verifiedBy verification: Verification?) throws(Failure) {
        let transaction = try transaction(for: edit, needsVerifying: verification != nil)
        // A command that verifies the edit may fail for want of these.
        for followUp in edit.followUps { Terminal.note(followUp) }
        if !isDryRun { try transaction.run(verifiedBy: verification) }
    }

    private func edit(following plan: SlimPlan) throws(Failure) -> WorkspaceEdit {
        do { return try action.edit(following: plan) } catch { throw Failure(error) }
    }

    private func transaction(for edit: WorkspaceEdit, needsVerifying: Bool) throws(Failure) -> FileTransaction {
        do {
            return try FileTransaction(
                edit.writes, titled: action.title, root: project.root, tops: project.store.topFolders,
                needsVerifying: needsVerifying)
        } catch {
            throw Failure(Failure(error).message + "; nothing was changed")
        }
    }
}

extension Failure {
    init(_ refusal: Refusal) {
        let lines = refusal.obstacles.map { Refusal([$0]).reason }
        self.init(
            lines.count > 1
                ? "\(lines.count) things stand in the way:\n  " + lines.joined(separator: "\n  ") : refusal.reason)
    }
}
