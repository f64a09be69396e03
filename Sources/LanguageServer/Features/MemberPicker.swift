import JSONRPC
import Refactorings

/// Answers `carve/members`, for a client that lets the user choose what an action moves.
struct MemberPicker {
    let workspace: EditorWorkspace

    /// `params` has the action's `data`, with the members that are chosen so far.
    func answer(_ params: JSON) throws(ResponseError) -> Answer {
        let (listed, finder) = (try ListedAction(params), workspace.finder())
        guard let file = workspace.path(of: listed.uri).flatMap(finder.analysis.snapshot.sourceFile) else {
            throw ListedAction.stale
        }
        let range = try workspace.positions(in: file.text, at: file.path).offsets(of: listed.range)
        return .computing { _ in
            Result { () throws(ResponseError) -> JSON in
                guard let controller = finder.controller(at: ActionRequest(file: file, range: range)) else {
                    throw ListedAction.stale
                }
                var result = try listed.action(at: range, in: file, finder: finder).outcomeJSON
                result["members"] = .array(finder.members(of: controller).entries.map(\.json))
                return result
            }
        } then: { result throws(ResponseError) in
            .result(try result.get())
        }
    }
}
