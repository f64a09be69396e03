import Controllers
import Semantics
import Syntax

/// The calls that make the controller the target of an action or the observer of a notification.
///
/// Neither holds its target, so the object that has the method can be the target as well. A timer does, and is none.
struct Registrations {
    struct Registration {
        /// The `self` that is the target.
        let target: Node
        let selector: Reference
        let user: Member
        /// The text of the notification's name. Nil for an action.
        let notification: String?
    }

    let all: [Registration]
    /// The `self` of each `removeObserver` outside `deinit`, with the name that it gives, if any.
    private let removals: [(target: Node, notification: String?)]
    /// The names of all that the controller observes, by a selector or otherwise.
    private let observations: [(target: Node, notification: String?)]

    init(in context: ViewContext) {
        let graph = context.graph
        func calls(named name: String) -> [(target: Node, notification: String?)] {
            (graph.family + graph.bases).flatMap(\.members).filter { $0.kind != .deinitializer }
                .flatMap { $0.node.nodes(spelling: name) }.compactMap(\.enclosingCall).compactMap { call in
                    call.arguments.first?.firstChild.flatMap { target in
                        target.kind == .selfExpression && call.asCall?.value(labeled: "forKeyPath") == nil
                            ? (target, call.asCall?.value(labeled: "name")?.text) : nil
                    }
                }
        }
        (observations, removals) = (calls(named: "addObserver"), calls(named: "removeObserver"))
        all = graph.allUses.compactMap { use in
            guard let call = use.reference.selector?.receivingCall, use.reference.members.count == 1 else { return nil }
            for value in call.arguments.compactMap(\.firstChild) where value.kind == .selfExpression {
                if graph.model.call(targeting: value) != nil, !context.managesTargets {
                    return Registration(target: value, selector: use.reference, user: use.user, notification: nil)
                }
                if call.calleeName == "addObserver", graph.model.isOfSDK(call),
                    let name = call.asCall?.value(labeled: "name")
                {
                    return Registration(target: value, selector: use.reference, user: use.user, notification: name.text)
                }
            }
            return nil
        }
    }

    /// The uses of `self` that can mean the object which has these methods.
    func targets(following methods: Set<Member>) -> (actions: [Node], observers: [Node]) {
        let own = all.filter { $0.selector.members.allSatisfy(methods.contains) }
        let observers = own.filter { $0.notification != nil }.map(\.target)
        let (taken, others) = (
            observations.filter { observers.contains($0.target) },
            observations.filter { !observers.contains($0.target) }
        )
        func ends(_ removal: String?, _ observations: [(target: Node, notification: String?)]) -> Bool {
            observations.contains { removal == nil || $0.notification == removal }
        }
        // A removal has to be about the one object or about the other.
        let isDivided = removals.allSatisfy { ends($0.notification, taken) != ends($0.notification, others) }
        return (
            own.filter { $0.notification == nil }.map(\.target),
            isDivided && !observers.isEmpty
                ? observers + removals.filter { ends($0.notification, taken) }.map(\.target) : []
        )
    }
}
