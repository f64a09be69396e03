import Editing
import Refactorings
import SourceText
import Workspace

/// Writes an edit, all of it or nothing, and gives the user's build the last word.
struct EditWriter {
    /// `--dry-run` and `--verify`.
    struct Mode {
        /// Whether it only checks that the files could be written.
        let isDryRun: Bool
        let verification: Verification?

        init(_ arguments: Arguments) throws(Failure) {
            (isDryRun, verification) = (
                arguments.flags.contains("--dry-run"), arguments.values["--verify"].map(Verification.init)
            )
            guard !isDryRun || verification == nil else {
                throw Failure(misuse: "`--dry-run` and `--verify` exclude each other")
            }
        }
    }

    let title: String
    let project: Project
    let mode: Mode

    /// Paths are from the current folder where that holds the project, so that `patch -p1` works from there.
    func diff(of edit: WorkspaceEdit) -> String {
        let (writes, root) = (edit.writes, project.root)
        let start = root.isInside(FileSystem.currentFolder) ? FileSystem.currentFolder : root
        let base = start.lineage.first { folder in writes.allSatisfy { $0.path.parent.isInside(folder) } } ?? start
        return writes.map { unifiedDiff(from: $0.original, to: $0.text, path: $0.path.relative(to: base)) }.joined()
    }

    func write(_ edit: WorkspaceEdit) throws(Failure) { try write(edit, verifiedBy: mode.verification) }

    /// If the whole fails the verification, each step is tried on top of those that passed, and only those are written.
    func write(_ plan: SlimPlan, of action: Action) throws(Failure) -> (SlimPlan, WorkspaceEdit) {
        func edit(following plan: SlimPlan) throws(Failure) -> WorkspaceEdit {
            do { return try action.edit(following: plan) } catch { throw Failure(error) }
        }
        plan.tell()
        guard !plan.steps.isEmpty else { throw Failure("no step is left; nothing was changed") }
        let whole = try edit(following: plan)
        guard let verification = mode.verification, plan.steps.count > 1 else {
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
        if !mode.isDryRun { try transaction.run(verifiedBy: verification) }
    }

    private func transaction(for edit: WorkspaceEdit, needsVerifying: Bool) throws(Failure) -> FileTransaction {
        do {
            return try FileTransaction(
                edit.writes, titled: title, root: project.root, tops: project.store.topFolders,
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
