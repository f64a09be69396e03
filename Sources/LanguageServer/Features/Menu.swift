import JSONRPC
import Naming
import Refactorings

/// Arranges the entries for a client: what is recommended first, and the rest as far as it can show them.
final class Menu {
    /// The client's command that lists further actions. Its argument is their entries.
    private static let moreCommand = "carve.more"
    /// Fewer are quicker to read than to unfold.
    private static let leastFolded = 4

    private let client: Client
    private var lastExplanation: String?

    init(for client: Client) {
        self.client = client
    }

    /// A slimming is worth all its steps. An action that is not recommended keeps its place.
    static func rank(of action: Action) -> Int {
        guard action.isRecommended else { return action.refusal == nil ? -1 : -2 }
        return action.refactoring == SlimController.id ? .max : max(0, action.savedLines ?? 0)
    }

    static func title(of action: Action) -> String {
        guard action.isRecommended, let lines = action.savedLines, lines > 0 else { return action.title }
        return "\(action.title) (−\(lines.counting("line")))"
    }

    func arranged(_ entries: [JSON], context: JSON) -> [JSON] {
        let only = context["only"].array ?? []
        let others = entries.filter { $0["data"]["recommended"] != true || $0["disabled"] != .null }
        guard client.hasMoreCommand, others.count >= Self.leastFolded, only.isEmpty || only == ["refactor"] else {
            return omittingWhatCannotBeShown(from: entries, isInvoked: context["triggerKind"] == 1)
        }
        let title: JSON = "\(others.count) more refactorings, with their costs…"
        let command: JSON = ["title": title, "command": .string(Self.moreCommand), "arguments": [.array(others)]]
        return entries.filter { !others.contains($0) } + [["title": title, "kind": "refactor", "command": command]]
    }

    /// For an editor that cannot show disabled actions, a message says why the menu that the user opened is empty.
    private func omittingWhatCannotBeShown(from entries: [JSON], isInvoked: Bool) -> [JSON] {
        guard !client.hidesRefusals else {
            // They become entries that do nothing.
            return entries.map { entry in
                guard let reason = entry["disabled"]["reason"].string else { return entry }
                return [
                    "title": "\(entry["title"].string ?? ""): refused: \(reason)", "kind": entry["kind"], "edit": [:],
                ]
            }
        }
        guard !client.showsDisabledActions else { return entries }
        let enabled = entries.filter { $0["disabled"] == .null }
        let reason = enabled.isEmpty ? entries.first?["disabled"]["reason"].string : nil
        // An editor that cannot take carve's edits may be too old to say that the user asked, so it is told once.
        let isLimited = !client.canCreateFiles || !client.takesActionLiterals
        if let reason, isInvoked || (isLimited && reason != lastExplanation) {
            client.warn(reason)
            lastExplanation = reason
        }
        return enabled
    }
}
