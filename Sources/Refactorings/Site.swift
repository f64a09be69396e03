import Controllers
import Editing
import Semantics
import SourceText
import Syntax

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
                    || $0.part.leadingComments.contains { $0.isHeading && request.isOn($0.range) }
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

extension Site {
    /// The method on whose name the request is, if it does something and is no factory of the controller.
    func function(at request: ActionRequest) -> Member? {
        guard let method = member(at: request), method.kind == .method, method.declaration.body?.firstChild != nil,
            !method.mentions(controller.type)
        else { return nil }
        return method
    }
}
