import SourceText
import Workspace
import XcodeFiles

/// Checks an edit against what builds the app: each file is carve's to change, and a new one is built like the
/// controller's.
package struct BuildCheck: Sendable {
    package let snapshot: Snapshot
    /// The controller's file, beside which new files go.
    package let home: FilePath

    package init(snapshot: Snapshot, home: FilePath) {
        self.snapshot = snapshot
        self.home = home
    }

    /// Whether an edit that was planned from those files could fail the check.
    package func mayRefuse(editOf sources: some Sequence<FilePath>) -> Bool {
        sources.contains { snapshot.lock(of: $0) != nil } || snapshot.buildDependsOnFileName(beside: home)
    }

    /// The edit, with what the user has to do after it.
    package func approving(_ edit: WorkspaceEdit) throws(Refusal) -> WorkspaceEdit {
        for change in edit.changes {
            guard let cause = snapshot.lock(of: change.path) else { continue }
            throw Refusal("\(change.path.shortName) would have to change too, but \(cause).")
        }
        guard !edit.newFiles.isEmpty else { return edit }
        if snapshot.buildDependsOnFileName(beside: home) {
            let after = edit.checkedResult?.snapshot ?? snapshot.replacing(edit.texts)
            for file in edit.newFiles { try checkThatBuildsAgree(on: file.path, in: after) }
        }
        var approved = edit
        approved.followUps = FollowUps(adding: edit.newFiles.map(\.path), beside: home, in: snapshot).messages
        return approved
    }

    private func checkThatBuildsAgree(on new: FilePath, in after: Snapshot) throws(Refusal) {
        let (ours, theirs) = (after.memberships(of: home), after.memberships(of: new))
        let lacking = after.targets(building: home).filter { !after.targets(building: new).contains($0) }
        if let target = lacking.first {
            let cause =
                ours.contains { $0.target == target }
                ? "has \(home.name) through a symbolic link. List the file itself there"
                : "lists its sources one by one in Package.swift. List the folder of \(home.name) there"
            throw Refusal("\(new.name) would not be built, since the target `\(target.name)` \(cause).")
        }
        let (own, others) = (Set(ours.flatMap(\.conditions)), Set(theirs.flatMap(\.conditions)))
        guard let condition = own.symmetricDifference(others).min(by: { ($0.file, $0.setting) < ($1.file, $1.setting) })
        else { return }
        let place = "`\(condition.setting)` in \(condition.file.shortName)"
        throw Refusal(
            own.contains(condition)
                ? "\(place) matches \(home.name) but not \(new.name), so they would not be built together. Make it match both."
                : "\(place) matches \(new.name) but not \(home.name), so they would not be built together. Choose another name."
        )
    }
}

extension FilePath {
    /// The name by which a user knows the file. Every project's is `project.pbxproj`, so that gives way to its folder's.
    package var shortName: String {
        [.project, .workspace].contains(WorkspaceFile.Kind(of: self)) ? parent.name : name
    }
}
