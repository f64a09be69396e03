import Controllers
import Semantics
import Syntax

/// Which escaping closures of the moved code hold `self`, and what they need it for.
struct Captures: Sendable {
    private let move: Move
    private let escaping: Set<Node>
    /// The references through which each escaping closure holds `self` strongly.
    private var holders: [(closure: Node, references: [Reference])] = []

    init(in move: Move) {
        self.move = move
        let selfUses = move.references.filter(\.usesSelf)
        let model = move.graph.model
        // An animation runs at once, but its closure is declared to escape, so it has to capture a link that it names.
        let escaping = selfUses.flatMap { Self.closures(around: $0, in: move) }.uniqued().filter(
            move.request.canOutliveController && move.request.regions.isEmpty ? model.mayRunLater : model.mayEscape)
        self.escaping = Set(escaping)
        holders = escaping.map { closure in
            (closure, selfUses.filter { $0.isHeld(by: closure) })
        }
    }

    /// The references in closures that held the controller and would now hold only the new object.
    var referencesHeldWithoutController: [Reference] {
        holders.filter { !$0.references.contains { move.sides(of: $0).contains(.controller) } }.flatMap(\.references)
            .flatMap(references(through:))
    }

    /// The outermost closures that must capture the link, since `self` no longer holds the controller.
    var closuresThatCaptureLink: [Node] {
        let closures = holders.filter {
            $0.references.contains { $0.selfBinding == nil && move.sides(of: $0).contains(.controller) }
        }.map(\.closure)
        return closures.filter { closure in !closures.contains { $0 != closure && $0.contains(closure) } }
    }

    func isInEscapingClosure(_ reference: Reference) -> Bool {
        reference.usesSelf && Self.closures(around: reference, in: move).contains(where: escaping.contains)
    }

    /// Whether a reference is in a closure that a function takes, which can ask for a `@Sendable` one.
    func mayLeaveMainActor(_ reference: Reference) -> Bool {
        Self.closures(around: reference, in: move).contains { closure in
            escaping.contains(closure) && !move.request.fragments.contains(closure)
                && move.graph.model.executor(of: closure) == .any
        }
    }

    func isHeldStrongly(_ reference: Reference) -> Bool {
        holders.contains { $0.references.contains { $0.node == reference.node } }
    }

    /// The reference itself or, if it renames `self`, the uses of the new name.
    private func references(through reference: Reference) -> [Reference] {
        guard case .selfAlias(let declaration) = reference.target else { return [reference] }
        return move.references.filter { $0.selfBinding == declaration && $0.usesSelf }.flatMap(references(through:))
    }

    /// A capture list is evaluated outside its closure.
    private static func closures(around reference: Reference, in move: Move) -> [Node] {
        reference.node.ancestors.filter { closure in
            closure.kind == .closure && closure.body?.contains(reference.node) == true
                && (move.request.fragments.isEmpty || move.contains(closure))
        }
    }
}
