import Editing
import JSONRPC
import Refactorings
import SourceText
import Workspace

/// An action as a client sends it back to be resolved.
struct ListedAction: Sendable {
    static let stale = ResponseError(
        .requestFailed, "The code has changed since this action was offered. Ask for it again.")

    let uri: String
    let range: JSON
    let refactoring: String
    private let variant: String?
    private let fingerprint: String
    private let name: String?

    init(_ entry: JSON) throws(ResponseError) {
        uri = try entry.string(at: "data", "uri")
        fingerprint = try entry.string(at: "data", "fingerprint")
        refactoring = try entry.string(at: "data", "refactoring")
        name = entry["data"]["name"] == .null ? nil : try entry.string(at: "data", "name")
        (range, variant) = (entry["data"]["range"], entry["data"]["variant"].string)
    }

    /// Changes with the title or the text of any source, but not with where the workspace lies.
    static func fingerprint(of action: Action, in file: SourceFile, of snapshot: Snapshot) -> String {
        let hashes = Set(action.sources + [file.path]).map(snapshot.fingerprint(of:))
        return String(stableHash(of: "\(action.title) \(hashes.sorted())".utf8), radix: 16)
    }

    func edit(at range: Range<Int>, in file: SourceFile, finder: ActionFinder, observer: EditObserver)
        throws(ResponseError) -> WorkspaceEdit
    {
        func plan(name: String?) -> Action? {
            finder.actions(for: ActionRequest(file: file, range: range, name: name, refactoring: refactoring))
                .first { $0.variant == variant }
        }
        guard var action = plan(name: nil),
            Self.fingerprint(of: action, in: file, of: finder.analysis.snapshot) == fingerprint
        else { throw Self.stale }
        if let suggestion = action.newName, let name, name != suggestion {
            action = plan(name: name) ?? action
            if let refusal = action.refusal { throw ResponseError(.invalidParams, refusal.reason) }
        }
        do {
            return try action.edit(watchedBy: observer)
        } catch {
            throw ResponseError(.requestFailed, error.reason)
        }
    }
}
