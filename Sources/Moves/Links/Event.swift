import Controllers
import Naming
import Semantics
import Syntax

/// Statements of a moved method that are the controller's answer to something that happened. They stay, and the method
/// calls a closure in their place.
package struct Event: Sendable {
    let passage: Passage
    /// The best first. There are none if the code does not tell what happened.
    package let names: [EventName]
    /// What it does, if it is one call. That is its name where it happens in several ways.
    package let effect: EventName?

    package var statements: [Node] { passage.statements }
    /// The expressions in the statements that the new object still evaluates.
    package var arguments: [Node] { passage.function.parameters.filter { !$0.uses[0].isVariableUse }.flatMap(\.uses) }

    /// `isAlone` tells that its method has no other.
    init(_ passage: Passage, isAlone: Bool, in graph: MemberGraph) {
        self.passage = passage
        let (member, first) = (passage.member, passage.statements[0])
        let closure = first.ancestors.first { $0.kind == .closure && graph.model.mayRunLater($0) }
        let isHandler = graph.uses(of: member).contains { $0.reference.selector != nil }
        let occasion =
            if let closure { closure.assignedTarget?.name.flatMap(EventName.init(deed:)) } else if isHandler {
                EventName(deed: member.name)
            } else {
                EventName(ofCallbackNamed: member.name, labels: member.declaration.parameters.compactMap(\.label))
            }
        let uses = passage.outerSelves
        let only = passage.statements.count == 1 ? first : nil
        let call = only?.calleeName.flatMap { name in
            let receiver = only?.asCall?.receiver?.unwrapped.name
            let isVague =
                name.camelCaseWords.count == 1 && receiver != nil && receiver != "self"
                && receiver?.isDelegateSlot != true
            return EventName(deed: isVague ? name + (receiver ?? "").capitalizingFirst : name)
        }
        let change = uses.first { $0.node.isAssignmentTarget }.map { EventName(changing: $0.name) }
        let branch = first.ancestors.first { $0.kind == .switchCase }?.subtree.first { $0.kind == .implicitMember }?
            .name
        let deed = passage.references.last { $0.node.enclosingCall != nil && $0.usesSelf && !$0.members.isEmpty }
            .flatMap {
                EventName(deed: $0.name)
            }
        let isWhole = closure.map { $0.body == first.parent } ?? isAlone
        let isOwnCall =
            only.map { statement in uses.contains { $0.node.enclosingCall == statement && !$0.members.isEmpty } }
            == true
        // A slot called `onTap` or `action` says less than what is done there.
        let isTelling = (occasion?.closure.camelCaseWords.count ?? 0) > 2
        effect = isOwnCall ? call : nil
        names = [
            isWhole && !(isOwnCall && closure != nil && !isTelling) ? occasion : nil, isOwnCall ? call : deed, call,
            only == nil ? deed : change, branch.flatMap(EventName.init(deed:)), deed,
            change, occasion,
        ]
        .compactMap(\.self).filter { !$0.closure.isMechanical }.uniqued()
    }

    /// Whether the controller is handed a view or a screen that the method is still making.
    func sharesWork(in graph: MemberGraph) -> Bool {
        passage.function.parameters.contains { parameter in
            let use = parameter.uses[0]
            return graph.model.local(readBy: use)?.parent?.kind != .parameter
                && graph.namesUserInterface(parameter.type)
                && !graph.model.isInEscapingClosure(use)
        }
    }

    /// Whether it is short enough to stand in the closure itself, which is in the controller's own file.
    func isInline(in graph: MemberGraph) -> Bool {
        passage.isPlain && passage.fitsClosure
            && (statements[0].tree === graph.home.tree
                || (statements[0].kind == .call && passage.references.count == 1
                    && passage.references[0].members.allSatisfy { !$0.declaration.isFilePrivate }
                    && statements[0].arguments.allSatisfy { $0.firstChild?.kind == .identifier }
                    && statements[0].base == passage.references[0].node))
    }

    /// Whether a few calls or assignments in the closure say it, so that it needs no method.
    func fitsBlock(in graph: MemberGraph) -> Bool {
        passage.isPlain && passage.canStandInPropertyValue && statements.count <= 3
            && statements.allSatisfy { [.call, .sequence].contains($0.kind) } && statements[0].tree === graph.home.tree
            && !passage.function.region.nodes.contains { $0.kind == .closure }
            && passage.references.allSatisfy { $0.node.kind != .boundName }
    }
}
