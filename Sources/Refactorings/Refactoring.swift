import Controllers
import Editing
import Moves
import SourceText
import Syntax
import Workspace

/// One way to take code out of a controller. It is a pure function of a snapshot.
protocol Refactoring: Sendable {
    static var id: String { get }
    /// The place in the menu's hierarchy.
    static var kind: String { get }

    /// The classes that it works on.
    static var roles: [Controller.Role] { get }

    /// Whether it takes up the plans of other refactorings, and so is best planned after them.
    static var buildsOnOthers: Bool { get }
    /// Whether its refusals on a controller's name are only for one who asks for it.
    static var refusesQuietly: Bool { get }

    static func actions(for request: ActionRequest, at site: Site) -> [Action]
}

/// A refactoring that is known to be sound, before its text is written.
protocol PlannedEdit: Sendable {
    /// What receives the code, for the title. It is empty if nothing moves.
    var destination: String { get }
    /// Code outside the controller that the edit changes.
    var otherSources: [Node] { get }

    /// Files other than Swift and the controller's own that it was planned from.
    var otherFiles: [FilePath] { get }

    /// What a reviewer would hold against it.
    var cost: Cost { get }
    /// What moves and how it is linked, if members move.
    var summary: MoveSummary? { get }
    /// The name that the user may replace.
    func newName(in graph: MemberGraph) -> String?
    func edit() throws(Refusal) -> WorkspaceEdit
    func edit(watchedBy observer: EditObserver) throws(Refusal) -> WorkspaceEdit
}

extension PlannedEdit {
    /// An edit of one step has nothing to tell.
    func edit(watchedBy observer: EditObserver) throws(Refusal) -> WorkspaceEdit { try edit() }
    var otherFiles: [FilePath] { [] }
    var summary: MoveSummary? { nil }

    /// The destination, unless that is a type which exists.
    func newName(in graph: MemberGraph) -> String? {
        graph.snapshot.types(named: destination, from: graph.home).isEmpty ? destination : nil
    }
}

extension Refactoring {
    static var roles: [Controller.Role] { [.screen] }
    static var buildsOnOthers: Bool { false }
    static var refusesQuietly: Bool { false }

    /// The action for a plan, or the disabled one for its refusal.
    static func action(
        variant: String, title: String, at site: Site, plan: () throws(Refusal) -> any PlannedEdit
    ) -> Action {
        let snapshot = site.analysis.snapshot
        let check = BuildCheck(snapshot: snapshot, home: snapshot.file(of: site.controller.type.declaration).path)
        guard site.beginPlanning() else {
            return Action(
                refactoring: id, kind: kind, variant: variant, summary: title, sources: [],
                outcome: .failure(Refusal("The planning was interrupted.")), check: check, analysis: site.analysis)
        }
        let graph = site.graph
        do throws(Refusal) {
            if let refusal = site.unsoundness { throw refusal }
            let planned = try plan()

            let sources = Set(
                site.sources + planned.otherFiles + planned.otherSources.map { graph.snapshot.file(of: $0).path })
            // Only the edit tells which files change. A slimming has each of its steps checked as it is taken.
            if id != SlimController.id, check.mayRefuse(editOf: sources) { _ = try check.approving(planned.edit()) }

            let cost = planned.cost
            return Action(
                refactoring: id, kind: kind, variant: variant,
                summary: planned.destination.isEmpty ? title : "\(title) to `\(planned.destination)`",
                sources: sources.sorted(), newName: planned.newName(in: graph), drawback: cost.drawbacks.first,
                savedLines: cost.savedLines,
                outcome: .success(planned),
                check: check, analysis: site.analysis)
        } catch {
            return Action(
                refactoring: id, kind: kind, variant: variant, summary: title, sources: site.sources,
                outcome: .failure(error), check: check, analysis: site.analysis)
        }
    }
}

extension Handoff: PlannedEdit {
    var summary: MoveSummary? { MoveSummary(of: plan) }
}

extension MethodRelocation: PlannedEdit {}
