import Controllers
import Editing
import JSONRPC
import Refactorings
import SourceText
import Workspace

/// Turns a listed action into its edit, on another thread.
final class ActionResolver {
    /// Resolves and applies an action for a client that cannot resolve. Its argument is the action's `data`.
    static let command = "carve.resolveAndApply"

    /// How often the edit is made anew because the workspace has changed meanwhile.
    private static let retryLimit = 4

    private let workspace: EditorWorkspace
    private var slimmingCount = 0
    /// By progress token. A request owns its cancellation, so an entry is void however the request ends.
    private var cancellables: [JSON: () -> Cancellation?] = [:]

    init(workspace: EditorWorkspace) {
        self.workspace = workspace
    }

    func resolve(_ entry: JSON) throws(ResponseError) -> Answer {
        // The command resolves the action again, without itself.
        guard entry["command"] == .null, entry["data"] != .null || entry["edit"] == .null else { return .result(entry) }
        return try edit(for: ListedAction(entry)) { edit in
            var resolved = entry
            resolved["edit"] = edit
            return resolved
        }
    }

    func execute(_ params: JSON) throws(ResponseError) -> Answer {
        let name = try params.string(at: "command")
        guard name == Self.command else { throw ResponseError(.invalidParams, "carve has no command `\(name)`.") }
        let listed = try ListedAction(["data": params["arguments"].array?.first ?? .null])
        return try edit(for: listed) { [client = workspace.client] edit in
            client.connection.request("workspace/applyEdit", ["edit": edit]) { reply in
                guard (try? reply.get())?["applied"] != true else { return }
                client.warn("The editor did not apply the edit. `carve apply` can make it too.")
            }
            return .null
        }
    }

    func cancel(progress token: JSON) {
        cancellables[token]?()?.cancel()
    }

    /// `deliver` makes the request's result of the edit.
    private func edit(for listed: ListedAction, retries: Int = 0, deliver: @escaping (JSON) -> JSON)
        throws(ResponseError) -> Answer
    {
        workspace.store.searchAgain()
        let finder = workspace.finder()
        guard let file = workspace.path(of: listed.uri).flatMap(finder.analysis.snapshot.sourceFile) else {
            throw ListedAction.stale
        }
        let range = try workspace.positions(in: file.text, at: file.path).offsets(of: listed.range)
        let cancellation = Cancellation()
        let progress = listed.refactoring == SlimController.id ? beginSlimming(stoppedBy: cancellation) : nil
        return .computing { isWanted in
            defer { progress?.end() }
            var observer = EditObserver()
            observer.isWanted = { isWanted() && !cancellation.isCancelled }
            observer.onProgress = { progress?.report($0, percentage: Int($1 * 100)) }
            return Result { () throws(ResponseError) in
                try listed.edit(at: range, in: file, finder: finder, observer: observer)
            }
        } then: { [self] result throws(ResponseError) in
            guard !cancellation.isCancelled else {
                throw ResponseError(.requestCancelled, "The slimming was cancelled.")
            }
            // No watcher need have told of a change meanwhile.
            workspace.store.needsScan = true
            guard workspace.analysis() === finder.analysis else {
                guard retries < Self.retryLimit else { throw ListedAction.stale }
                return try edit(for: listed, retries: retries + 1, deliver: deliver)
            }
            if case .failure(let error) = result, workspace.client.hidesRefusals {
                workspace.client.warn(error.message)
            }
            let made = try result.get()
            do throws(Refusal) {
                return .result(deliver(try workspace.handOut(made, isChosen: true)))
            } catch {
                throw ResponseError(.requestFailed, error.reason)
            }
        }
    }

    private func beginSlimming(stoppedBy cancellation: Cancellation) -> WorkDoneProgress? {
        slimmingCount += 1
        let token: JSON = "carve/slim/\(slimmingCount)"
        cancellables = cancellables.filter { $0.value() != nil }
        cancellables[token] = { [weak cancellation] in cancellation }
        return WorkDoneProgress("Slimming", token: token, isCancellable: true, for: workspace.client)
    }
}
