import Controllers
import Editing
import Moves
import SourceText
import Syntax
import Workspace

/// Tries steps on one state of a controller.
struct StepSearch: Sendable {
    /// Why a candidate gave no step. It is empty if there was nothing to try.
    struct Miss: Error {
        var omissions: [Omission] = []
    }

    typealias Found = (step: Step, result: Draft)

    let draft: Draft
    private let finder: ActionFinder

    /// `finder` may know some of the plans already.
    init(on draft: Draft, finder: ActionFinder? = nil) {
        self.draft = draft
        self.finder = finder ?? ActionFinder(knowing: draft.graph)
    }

    /// The first of the candidate's actions that is worth taking, and the controller after it.
    func attempt(_ candidate: Candidate, where isWanted: (Action) -> Bool = { _ in true }) -> Result<Found, Miss> {
        let (type, member) = (draft.controller.type, candidate.member)
        let file = draft.graph.snapshot.file(of: member?.node ?? type.declaration)
        let range = member?.nameRange ?? type.declaration.headerName.range
        var miss = Miss()
        for id in candidate.refactorings {
            for action in finder.actions(for: ActionRequest(file: file, range: range, refactoring: id))
            where isWanted(action) {
                do {
                    let (result, removedLines) = try outcome(of: action, minimumLines: candidate.minimumLines)
                    let step = Step(
                        refactoring: id, variant: action.variant, title: action.title, member: member?.fullName,
                        destination: action.destination, move: action.move, removedLines: removedLines,
                        stage: candidate.stage, key: candidate.key)
                    return .success((step, result))
                } catch {
                    miss.omissions.append(Omission(title: action.summary, reason: error.reason))
                }
            }
        }
        return .failure(miss)
    }

    /// A step that was planned on another state of the controller.
    func repeating(_ step: Step) -> Found? {
        let candidate = candidates(of: step.stage).first { $0.key == step.key }
        return try? candidate.map { attempt($0) { $0.refactoring == step.refactoring && $0.variant == step.variant } }?
            .get()
    }

    private func outcome(of action: Action, minimumLines: Int) throws(Refusal) -> (result: Draft, removedLines: Int) {
        let graph = draft.graph
        if let drawback = action.drawback { throw Refusal("It \(drawback).") }
        let edit = try action.edit()
        let own = Set(graph.family.flatMap(\.parts).map { graph.snapshot.file(of: $0).path })
        let others = edit.changes.map(\.path).filter {
            $0.pathExtension == "swift" && !own.contains($0) && !draft.hasCreated($0)
        }
        guard others.count <= Worth.mostOtherFiles else {
            throw Refusal("It would change \(others.count) other files of the app.")
        }
        let result = try Draft(draft, applying: edit)
        if let type = result.typesOfNewFiles.first(where: { $0.declaration.codeLines >= Cost.massiveLines }) {
            throw Refusal("It would make `\(type.symbol.name)` massive.")
        }
        let removedLines = graph.controller.codeLines - result.controller.codeLines
        guard removedLines >= minimumLines else {
            throw Refusal(
                "It would remove \(max(0, removedLines)) of the \(minimumLines) lines that would make it worth a step.")
        }
        return (result, removedLines)
    }
}
