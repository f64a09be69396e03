import Controllers
import Moves
import Semantics
import Syntax

/// A statement amid view code that stays in the controller, and can wait until that code has run.
struct LateStatement {
    let footprint: Footprint
    /// The declaration of what it gives a delegate, a target or a place.
    private let subject: Node?
    /// What the values that it assigns or passes read and do, which a footprint does not follow beyond the controller.
    private let operands: Effects
    /// Whether it changes what the controller's callbacks see, or which are called.
    private var concernsCallbacks = false
    /// If it places a subtree, whether a value can lie outside that.
    private var isOutside: ((ViewStatement.Input) -> Bool)?

    /// Wiring, the setup of bars, an observation, a plain change of state, or a subtree's placement.
    init?(_ node: Node, in member: Member, root: ViewRoot, topic: ViewTopic, context: ViewContext) {
        let references = context.references(in: node, of: member).filter { reference in
            reference.usesSelf && !context.graph.model.isKept(reference.node, beyond: node)
        }
        guard references.allSatisfy({ $0.members.allSatisfy(\.isProperty) }),
            !references.contains(where: \.isControllerView) || context.loading.isLoaded(at: node, in: member)
        else { return nil }
        let model = context.graph.model
        operands = Region(node.asCall?.values ?? Array(node.children.dropFirst(2)), in: model) { true }.effects
        if case .subtree(let binding, _) = root.installation,
            node.subtree.allSatisfy({ $0.kind != .call || model.isOfSDK($0) }),
            node.addsSubviews || node.laysOut || node.firstChild?.name == "isActive",
            case let views = node.subtree.filter(topic.isView).compactMap(topic.declaration(starting:)),
            views.contains(binding), !views.contains(where: { $0 != binding && topic.holds($0) })
        {
            (footprint, subject) = (Footprint(), binding)
            isOutside = { input in
                let type = (try? input.type.get()) ?? ""
                return !topic.holds(input.declaration)
                    && (type.contains("Layout") || input.uses.contains(where: topic.isView))
            }
            return
        }
        let wired = node.wiredView.flatMap { view in
            topic.declaration(starting: view) ?? (topic.isView(view) ? context.graph.controller.type.declaration : nil)
        }
        let target = node.kind == .sequence ? references.first { node.firstChild?.contains($0.node) == true } : nil
        let isSetting = target.map { context.graph.model.isMarked($0.node, .chrome) } ?? false
        let isState =
            target?.node.isAssignmentTarget == true && !node.subtree.contains { $0.kind == .call }
            && target?.members.first.map {
                $0.kind == .storedProperty && !$0.hasObservers && $0.declaration.attributes.isEmpty
            } == true
            && references.allSatisfy { !$0.isControllerView && !$0.members.contains(where: context.isView) }
        let isObservation = node.kind == .call && node.base?.text == "NotificationCenter.default.addObserver"
        guard wired != nil || isSetting || isState || isObservation else { return nil }
        (footprint, subject) = (Footprint(of: node, in: member, context: context), wired)
        concernsCallbacks = wired == nil && !isSetting
    }

    /// Whether it makes no difference that a statement of the run goes first. `inputs` are those from outside the run.
    func canFollow(_ statement: Node, with other: Footprint, inputs: [ViewStatement.Input], in model: Model) -> Bool {
        guard
            isOutside != nil || operands.isTimeless
                || model.commute(Region([statement], in: model) { true }.effects, operands, at: statement)
        else { return false }
        let subject = Set([subject].compactMap { $0 })
        return !other.reachesAllViews && other.provoked.isDisjoint(with: subject)
            && !(concernsCallbacks && other.provokesView)
            && other.isIndependent(of: footprint, but: subject) && !inputs.contains { isOutside?($0) == true }
    }
}
