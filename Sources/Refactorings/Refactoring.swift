import Controllers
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

    static func actions(for request: ActionRequest, at site: Site) -> [Action]
}

/// The controller in which the user asks.
final class Site {
    let analysis: Analysis
    let controller: Controller
    /// The declaration or extension that holds the cursor.
    let part: Node
    /// Whether the cursor is on the controller's name there, which asks for every whole-controller refactoring.
    let isOnName: Bool
    /// Made on demand, since most cursor positions lead to no action.
    private(set) lazy var graph = finder.graph(of: controller)
    let finder: ActionFinder
    private(set) lazy var sources = graph.sources
    /// Why no refactoring of this controller can be trusted, if none can.
    private(set) lazy var unsoundness: Refusal? = {
        do throws(Refusal) { try graph.checkThatSourcesAreSound() } catch { return error }
        return nil
    }()

    /// Whether an action was left unplanned, which voids them all.
    private(set) var isInterrupted = false
    private let mayPlan: () -> Bool

    init?(
        of request: ActionRequest, finder: ActionFinder, mayPlan: @escaping () -> Bool
    ) {
        analysis = finder.analysis
        guard
            let found = analysis.controllers(in: request.file).last(where: {
                $0.part.range.contains(request.range.lowerBound)
            })
        else { return nil }
        self.finder = finder
        self.mayPlan = mayPlan
        (controller, part) = found
        isOnName = request.isOn(part.headerName.range)
    }

    /// The member whose name the request is on.
    func member(at request: ActionRequest) -> Member? {
        isOnName ? nil : controller.type.members.first { $0.part == part && request.isOn($0.nameRange) }
    }

    /// The members that hold some of the request, or all on the controller's name.
    func members(touchedBy request: ActionRequest) -> [Member] {
        controller.type.members.filter { member in
            isOnName
                || (member.part == part
                    && member.declaration.range.overlaps(request.range.lowerBound..<request.range.upperBound + 1))
        }
    }

    /// The members that the user chose: the one whose name the cursor is on, or those that are selected whole.
    func members(chosenBy request: ActionRequest) -> [Member] {
        if let member = member(at: request) { return [member] }
        return controller.type.members.filter { member in
            !isOnName && member.part == part && request.range.contains(member.nameRange.lowerBound)
                && request.range.upperBound >= member.node.range.upperBound
        }
    }

    func beginPlanning() -> Bool {
        isInterrupted = isInterrupted || !mayPlan()
        return !isInterrupted
    }
}

/// A refactoring that is known to be sound, before its text is written.
protocol PlannedEdit: Sendable {
    /// What receives the code, for the title. It is empty if nothing moves.
    var destination: String { get }
    /// Code outside the controller that the edit changes.
    var otherSources: [Node] { get }

    /// Files other than Swift and the controller's own that it was planned from.
    var otherFiles: [FilePath] { get }

    /// The name that the user may replace.
    func newName(in graph: MemberGraph) -> String?
    func edit() throws(Refusal) -> WorkspaceEdit
    func edit(watchedBy observer: EditObserver) throws(Refusal) -> WorkspaceEdit
}

extension PlannedEdit {
    /// An edit of one step has nothing to tell.
    func edit(watchedBy observer: EditObserver) throws(Refusal) -> WorkspaceEdit { try edit() }
    var otherFiles: [FilePath] { [] }

    /// The destination, unless that is a type which exists.
    func newName(in graph: MemberGraph) -> String? {
        graph.snapshot.types(named: destination, from: graph.home).isEmpty ? destination : nil
    }
}

extension Refactoring {
    static var roles: [Controller.Role] { [.screen] }

    /// The action for a plan, or the disabled one for its refusal.
    static func action(
        variant: String, title: String, at site: Site, plan: () throws(Refusal) -> any PlannedEdit
    ) -> Action {
        guard site.beginPlanning() else {
            return Action(
                refactoring: id, kind: kind, variant: variant, title: title, sources: [],
                outcome: .failure(Refusal("The planning was interrupted.")))
        }
        let graph = site.graph
        do throws(Refusal) {
            if let refusal = site.unsoundness { throw refusal }
            let planned = try plan()

            let sources = Set(
                site.sources + planned.otherFiles + planned.otherSources.map { graph.snapshot.file(of: $0).path })
            return Action(
                refactoring: id, kind: kind, variant: variant,
                title: planned.destination.isEmpty ? title : "\(title) to `\(planned.destination)`",
                sources: sources.sorted(), newName: planned.newName(in: graph), outcome: .success(planned))
        } catch {
            return Action(
                refactoring: id, kind: kind, variant: variant, title: title, sources: site.sources,
                outcome: .failure(error))
        }
    }
}
