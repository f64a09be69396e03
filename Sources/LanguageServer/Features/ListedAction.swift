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
    private let members: [String]?

    init(_ entry: JSON) throws(ResponseError) {
        uri = try entry.string(at: "data", "uri")
        fingerprint = try entry.string(at: "data", "fingerprint")
        refactoring = try entry.string(at: "data", "refactoring")
        name = entry["data"]["name"] == .null ? nil : try entry.string(at: "data", "name")
        members = entry["data"]["members"].array?.compactMap(\.string)
        (range, variant) = (entry["data"]["range"], entry["data"]["variant"].string)
    }

    /// Changes with the title or the text of any source, but not with where the workspace lies.
    static func fingerprint(of action: Action, in file: SourceFile, of snapshot: Snapshot) -> String {
        let hashes = Set(action.sources + [file.path]).map(snapshot.fingerprint(of:))
        return String(stableHash(of: "\(action.title) \(hashes.sorted())".utf8), radix: 16)
    }

    /// The action as it was listed, or as it is with the members and the name that the client has put in its `data`.
    func action(at range: Range<Int>, in file: SourceFile, finder: ActionFinder) throws(ResponseError) -> Action {
        func plan(name: String?, members: [String]?) -> Action? {
            let request = ActionRequest(
                file: file, range: range, name: name, refactoring: refactoring, members: members,
                target: members != nil && refactoring == Registry.idTakingTarget ? variant : nil)
            return finder.actions(for: request).first { members != nil || $0.variant == variant }
        }
        guard let listed = plan(name: nil, members: nil),
            Self.fingerprint(of: listed, in: file, of: finder.analysis.snapshot) == fingerprint
        else { throw Self.stale }
        let isOtherChoice = members.map { Set($0) != Set(listed.move?.chosen ?? []) } == true && takesMembers
        let chosen = isOtherChoice ? members : nil
        let unnamed = isOtherChoice ? plan(name: nil, members: chosen) ?? listed : listed
        guard let suggestion = unnamed.newName, let name, name != suggestion else { return unnamed }
        let named = plan(name: name, members: chosen) ?? unnamed
        if let refusal = named.refusal { throw ResponseError(.invalidParams, refusal.reason) }
        return named
    }

    private var takesMembers: Bool { Registry.idsTakingMembers.contains(refactoring) }

    func edit(at range: Range<Int>, in file: SourceFile, finder: ActionFinder, observer: EditObserver)
        throws(ResponseError) -> WorkspaceEdit
    {
        let action = try action(at: range, in: file, finder: finder)
        do {
            return try action.edit(watchedBy: observer)
        } catch {
            throw ResponseError(.requestFailed, error.reason)
        }
    }
}
