import Controllers
import Semantics
import Syntax

/// What a refactoring wants to take out of a controller. The engine works out what else goes and how it is tied back.
package struct MoveRequest: Sendable {
    /// How the new object may reach the controller.
    package enum Link: Sendable {
        /// Whichever is the cleanest that is sound.
        case cleanest
        /// Only through closures, so that it knows no controller.
        case closures
        /// Through a weak reference.
        case weak
        /// Through an outlet, whose type Objective-C has to know.
        case outlet
    }

    package let graph: MemberGraph
    /// The members that must move.
    package var seeds: [Member] = []
    /// Statements or a closure that must move. The engine chooses no member to go with them.
    package var fragments: [Node] = []
    /// The expressions in the moved code that the controller passes in, or that the refactoring rewrites itself.
    package var arguments: [Node] = []
    /// Types that the refactoring's own code repeats from the controller's files.
    package var repeatedTypes: [String] = []
    /// The code whose `#if`s and availability the whole new file has, if that is not the controller.
    package var context: Node?
    /// The uses of `self` that will mean the new object.
    package var handovers: Set<Node> = []
    /// Whether members that the controller goes on using may move too, as a data source's model does.
    var takesSharedMembers = false
    /// Whether the new type needs the controller's concrete type, whatever the moved code uses.
    package var needsController = false
    /// Whether the new object can be called while the controller is destroyed, or afterwards.
    package var canOutliveController = false

    /// Whether the code goes to an extension of the controller, where its static members need no qualifier.
    package var keepsScope = false

    /// The uses of moved members, in code that stays, that the refactoring rewrites itself.
    package var rewrittenUses: Set<Node> = []
    /// Any but the first is for a group, whose fragments use only what moves with them.
    package var link = Link.cleanest
    /// Statements of moved members that stay with the controller, behind a closure.
    package var leftovers: [Node] = []

    package init(
        graph: MemberGraph, seeds: [Member] = [], fragments: [Node] = [], arguments: [Node] = [],
        repeatedTypes: [String] = []
    ) {
        (self.graph, self.seeds, self.fragments) = (graph, seeds, fragments)
        (self.arguments, self.repeatedTypes) = (arguments, repeatedTypes)
    }

    /// Whether `self` in the fragments goes on meaning the controller.
    var linksFragments: Bool { link == .cleanest && !fragments.isEmpty }

    func isLeftOver(_ node: Node) -> Bool { leftovers.contains { $0.contains(node) } }

    /// Whether a node is part of a fragment and moves with it.
    func isInFragment(_ node: Node) -> Bool {
        fragments.contains { $0.contains(node) } && !arguments.contains { $0.contains(node) }
    }

    package var controller: Controller { graph.controller }
    package var analysis: Analysis { graph.analysis }
}
