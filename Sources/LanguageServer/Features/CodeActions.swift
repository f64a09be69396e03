import Controllers
import Diagnostics
import Editing
import JSONRPC
import Refactorings
import SourceText
import Workspace

/// Lists refactorings as code actions.
final class CodeActions {
    /// An action, where it was asked for, and the request's diagnostics that it cures.
    private struct Offer {
        let action: Action
        let range: Range<Int>
        var cured: [JSON] = []
    }

    /// How often one request is put off for planning. After that it is planned at once, so it ends even while files
    /// keep changing.
    private static let postponementLimit = 4

    private let workspace: EditorWorkspace
    private let menu: Menu
    private var planning = Cancellation()

    init(workspace: EditorWorkspace) {
        self.workspace = workspace
        menu = Menu(for: workspace.client)
    }

    /// Answers at once where nothing needs planning, which is most places, and else plans on another thread.
    func list(_ params: JSON, postponements: Int = 0) throws(ResponseError) -> Answer {
        let uri = try params.string(at: "textDocument", "uri")
        guard let path = workspace.path(of: uri), WorkspaceFile.Kind(of: path) == .swift else { return .result([]) }
        let finder = workspace.finder()
        var unplanned: [ActionRequest] = []
        let offers = try offers(for: params, at: path, with: finder) { request in
            let actions = finder.actions(for: request) { postponements >= Self.postponementLimit }
            if actions == nil { unplanned.append(request) }
            return actions ?? []
        }
        if let request = unplanned.first {
            return .postponed { [planning] isWanted in
                let mayPlan: @Sendable () -> Bool = { isWanted() && !planning.isCancelled }
                finder.planOnAllCores(for: request, while: mayPlan)
                _ = finder.actions(for: request, mayPlan: mayPlan)
            } resume: { [self] () throws(ResponseError) in
                guard workspace.analysis().snapshot.sourceFile(at: path)?.text.content == request.file.text.content
                else { throw ResponseError(.contentModified, "The file has changed since the request.") }
                return try list(params, postponements: postponements + 1)
            }
        }
        if postponements <= Self.postponementLimit, isOutdated(offers, at: path, in: finder.analysis) {
            return try list(params, postponements: postponements + 1)
        }
        let ranked = offers.sorted { Menu.rank(of: $0.action) > Menu.rank(of: $1.action) }
        func answer(edits: [Result<WorkspaceEdit, Refusal>?]) -> Answer {
            let (snapshot, context) = (finder.analysis.snapshot, params["context"])
            guard let file = snapshot.sourceFile(at: path) else { return .result([]) }
            let entries = zip(ranked, edits).compactMap {
                entry(for: $0, with: $1, in: file, of: snapshot, only: context["only"].array)
            }
            return .result(.array(menu.arranged(entries, context: context)))
        }
        let eager = ranked.map { needsEditAtOnce($0.action) ? $0.action : nil }
        guard eager.contains(where: { $0 != nil }) else { return answer(edits: ranked.map { _ in nil }) }
        return .computing { isWanted in
            eager.map { action in
                isWanted() ? action.map { action in Result { () throws(Refusal) in try action.edit() } } : nil
            }
        } then: { [self] edits throws(ResponseError) in
            guard workspace.analysis() !== finder.analysis else { return answer(edits: edits) }
            guard postponements < Self.postponementLimit else { throw ListedAction.stale }
            return try list(params, postponements: postponements + 1)
        }
    }

    /// Whether the client cannot ask for the edit later. A whole slimming is too slow for every listing.
    private func needsEditAtOnce(_ action: Action) -> Bool {
        action.refusal == nil && client.takesActionLiterals && !(client.resolvesEdits && client.canCreateFiles)
            && action.refactoring != SlimController.id
    }

    /// Stops the planning that is under way, since it is for text that has changed.
    func abandonPlanning() {
        planning.cancel()
        planning = Cancellation()
    }

    /// A few files are cheap to look at on every cursor move. An edit sent at once needs a look at them all.
    private func isOutdated(_ offers: [Offer], at path: FilePath, in analysis: Analysis) -> Bool {
        let sendsEdits = !client.resolvesEdits && offers.contains { $0.action.refusal == nil }
        guard sendsEdits || workspace.store.hasChangedOnDisk(Set(offers.flatMap(\.action.sources) + [path])) else {
            return false
        }
        workspace.store.searchAgain()
        return workspace.analysis() !== analysis
    }

    private var client: Client { workspace.client }

    private func offers(
        for params: JSON, at path: FilePath, with finder: ActionFinder, find: (ActionRequest) -> [Action]
    )
        throws(ResponseError) -> [Offer]
    {
        let analysis = finder.analysis
        guard let file = workspace.usersFile(at: path, in: analysis) else { return [] }
        let only = params["context"]["only"].array?.compactMap(\.string) ?? []
        let wanted = only.count == 1 ? Registry.id(ofKind: only[0]) : nil
        func offers(at range: Range<Int>) -> [Offer] {
            find(ActionRequest(file: file, range: range, refactoring: wanted)).map { Offer(action: $0, range: range) }
        }

        let positions = workspace.positions(in: file.text, at: path)
        var all = offers(at: try positions.offsets(of: params["range"]))
        for diagnostic in params["context"]["diagnostics"].array ?? [] where diagnostic["source"] == "carve" {
            guard let range = try? positions.offsets(of: diagnostic["range"]),
                let cure = diagnostic["data"]["cure"].string
                    ?? cure(of: diagnostic, at: range, in: file, with: finder, find: find)
            else { continue }
            // Editors send a line's diagnostics wherever on it the cursor is. The cure is offered on the finding's
            // name, or else on its controller's.
            let owner = analysis.controllerNames(in: file).last { $0.range.lowerBound < range.lowerBound }?.range
            for place in [range, owner].compactMap(\.self) where !all.contains(where: { $0.action.refactoring == cure })
            {
                all += offers(at: place).filter { $0.action.refactoring == cure }
            }
            for index in all.indices where all[index].action.refactoring == cure { all[index].cured.append(diagnostic) }
        }
        return all
    }

    /// The cure for a diagnostic that came back without its `data`, or was published before its advice was planned.
    private func cure(
        of diagnostic: JSON, at range: Range<Int>, in file: SourceFile, with finder: ActionFinder,
        find: (ActionRequest) -> [Action]
    ) -> String? {
        let controller = file.types.compactMap(finder.analysis.controller).first {
            diagnostic["code"] == "massive-controller" && $0.type.declaration.headerName.range == range
        }
        let advice = controller.flatMap { finder.advice(for: $0, among: find) }
        return Rules.findings(
            in: file, analysis: finder.analysis, settings: workspace.store.settings(for: file.path),
            advisor: { _ in advice }
        )
        .first { $0.range == range && $0.code == diagnostic["code"].string }?.cure
    }

    private func entry(
        for offer: Offer, with edit: Result<WorkspaceEdit, Refusal>?, in file: SourceFile, of snapshot: Snapshot,
        only: [JSON]?
    ) -> JSON? {
        let action = offer.action
        let kinds = offer.cured.isEmpty || action.drawback != nil ? [action.kind] : ["quickfix", action.kind]
        guard let kind = kinds.first(where: { Self.isKind($0, among: only) }) else { return nil }
        var entry: JSON = ["title": .string(Menu.title(of: action)), "kind": .string(kind)]
        entry["data"] = [
            "refactoring": .string(action.refactoring), "variant": .string(action.variant),
            "uri": .string(workspace.uri(of: file.path)),
            "range": workspace.positions(in: file.text, at: file.path).range(of: offer.range),
            "fingerprint": .string(ListedAction.fingerprint(of: action, in: file, of: snapshot)),
        ]
        if action.isRecommended { entry["data"]["recommended"] = true }
        if let name = action.newName { entry["data"]["name"] = .string(name) }
        if let members = action.move?.chosen { entry["data"]["members"] = .strings(members) }
        if kind == "quickfix" { entry["diagnostics"] = .array(offer.cured) }
        do throws(Refusal) {
            if let refusal = action.refusal { throw refusal }
            guard client.takesActionLiterals else {
                throw Refusal("This editor does not take code actions with edits.")
            }
            func command(_ name: String) -> JSON {
                ["title": .string(action.title), "command": .string(name), "arguments": [entry["data"]]]
            }
            if client.resolvesEdits, client.canCreateFiles {
                if client.hasApplyCommand { entry["command"] = command("carve.apply") }
            } else if let edit {
                // Only the edit tells whether it needs a new file.
                entry["edit"] = try workspace.handOut(edit.get(), isChosen: false)
            } else if client.canCreateFiles, client.appliesEdits {
                entry["command"] = command(ActionResolver.command)
            } else {
                let lack = client.canCreateFiles ? "ask for an edit later" : "create files"
                throw Refusal("This editor cannot \(lack). `carve apply` can make the same edit.")
            }
        } catch {
            entry["disabled"] = ["reason": .string(error.reason)]
        }
        return entry
    }

    private static func isKind(_ kind: String, among only: [JSON]?) -> Bool {
        guard let only, !only.isEmpty else { return true }
        return only.compactMap(\.string).contains { $0.isEmpty || kind == $0 || kind.hasPrefix($0 + ".") }
    }
}
