import Controllers
import Editing
import Moves
import SourceText
import Workspace

/// Where the user asks for refactorings.
package struct ActionRequest: Sendable {
    package let file: SourceFile
    /// The selection, or an empty range at the cursor.
    package let range: Range<Int>
    /// The user's name for the new type, in place of the suggestion.
    package let name: String?
    /// The one refactoring that is wanted, if the others need not be planned.
    package let refactoring: String?
    /// The names of the members to move, in place of what the range means.
    package let members: [String]?
    /// The type, or the controller's property, that is to receive them.
    package let target: String?

    package init(
        file: SourceFile, range: Range<Int>, name: String? = nil, refactoring: String? = nil, members: [String]? = nil,
        target: String? = nil
    ) {
        (self.members, self.target) = (members, target)
        self.refactoring = refactoring
        self.file = file
        self.range = range
        self.name = name
    }

    /// Whether the cursor or the selection is on a name. A selection may also be the whole line around it.
    func isOn(_ name: Range<Int>) -> Bool {
        let lines = (
            file.text.line(at: range.lowerBound), file.text.line(at: max(range.lowerBound, range.upperBound - 1))
        )
        return range.lowerBound <= name.upperBound && range.upperBound >= name.lowerBound && lines.0 == lines.1
    }
}

/// An entry of the refactoring menu. Its edit is made only on demand.
package struct Action: Sendable {
    /// The refactoring's id, such as `extract-data-source`.
    package let refactoring: String
    /// The place in the menu's hierarchy, such as `refactor.extract.dataSource`.
    package let kind: String
    /// Tells apart one refactoring's actions for one request, such as `table` and `picker`.
    package let variant: String
    /// What it does.
    let summary: String
    /// The files that the edit was planned from, sorted. If one changes, the action is stale.
    package let sources: [FilePath]
    /// The name of the type or function that the edit creates, if it creates one. The user may choose another.
    package var newName: String?
    /// The gravest thing that a reviewer would hold against it.
    package var drawback: String?
    /// About how many code lines the controller loses, if the plan tells.
    package var savedLines: Int?
    let outcome: Result<any PlannedEdit, Refusal>
    let check: BuildCheck
    let analysis: Analysis

    package var title: String { summary + (drawback.map { " (\($0))" } ?? "") }
    package var isRecommended: Bool { refusal == nil && drawback == nil }

    /// What moves and how it is linked, for the refactorings that tell.
    package var move: MoveSummary? { try? outcome.get().summary }

    var destination: String { (try? outcome.get().destination) ?? "" }

    /// Why the action is disabled, if it is.
    package var refusal: Refusal? {
        if case .failure(let refusal) = outcome { refusal } else { nil }
    }

    package func edit(watchedBy observer: EditObserver = EditObserver()) throws(Refusal) -> WorkspaceEdit {
        let edit = try outcome.get().edit(watchedBy: observer)
        // Each step of a slimming came through here.
        return try check.approving(
            refactoring == SlimController.id ? edit : EditCheck(of: edit, in: analysis).verifiedEdit())
    }
}
