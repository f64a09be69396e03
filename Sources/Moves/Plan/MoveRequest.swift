import Controllers
import Semantics
import Syntax

/// What a refactoring wants to take out of a controller. The engine works out what else goes and how it is tied back.
package struct MoveRequest: Sendable {
    /// The ways in which the new object may reach the controller.
    package struct Links: OptionSet, Sendable {
        package let rawValue: UInt8

        package init(rawValue: UInt8) { self.rawValue = rawValue }

        package static let closures = Links(rawValue: 1)
        /// A property that holds the controller, as a protocol if that will do.
        package static let reference = Links(rawValue: 2)
        /// Such a property that Interface Builder sets, so that Objective-C has to know its type.
        package static let outlet = Links(rawValue: 4)
        /// Closures for the statements that stay and for the values that are asked, and the protocols that are handed on.
        package static let events = Links(rawValue: 8)
        /// A plain `UIViewController` to present from, beside those closures.
        static let presenter = Links(rawValue: 16)
    }

    package let graph: MemberGraph
    /// The members that must move.
    package var seeds: [Member] = []
    /// Statements or a closure that must move, and whose `self` goes on meaning the controller. No member goes with them.
    package var regions: [Node] = [] { didSet { fragmentSet = Set(fragments) } }
    /// The expressions in the moved code that the controller passes in, or that the refactoring rewrites itself.
    package var arguments: [Node] = [] { didSet { argumentSet = Set(arguments) } }
    /// Types that the refactoring's own code repeats from the controller's files.
    package var repeatedTypes: [String] = []
    /// The code whose `#if`s and availability the whole new file has, if that is not the controller.
    package var context: Node?
    /// The uses of `self` that will mean the new object.
    package var handovers: Set<Node> = []
    /// Whether `handovers` has the targets of actions too. Otherwise those follow their actions, all or none.
    var listsTargets = false
    /// The actions in the moved code that the new object passes on to the controller.
    var relays: [Relay] = []
    /// Members that move and leave a forwarder, since something that carve cannot rewrite needs them on the controller.
    var forwarded: [Member] = []
    /// Whether members that the controller goes on using may move too, as a data source's model does.
    package var takesSharedMembers = false
    /// Whether the new type needs the controller's concrete type, whatever the moved code uses.
    package var needsController = false
    /// Whether the new object can be called while the controller is destroyed, or afterwards.
    package var canOutliveController = false

    /// Whether the code goes to an extension of the controller, where its static members need no qualifier.
    package var keepsScope = false

    /// The uses of moved members, in code that stays, that the refactoring rewrites itself.
    package var rewrittenUses: Set<Node> = []
    /// Members that move, and that the controller goes on having as properties which lead to them.
    package var keptNames: [Member] = []
    /// The constants that a new object for the regions is given once.
    package var services: [Member] = []
    /// The uses of the controller that go through the weak link with a `?`, and so need no `guard`.
    package var chainedUses: Set<Node> = []
    package var links: Links = [.closures, .reference]
    /// Whether the new class says `@MainActor` itself, which the compiler enforces even in Swift 5 mode.
    var statesIsolation = false
    /// Statements of members that stay, which use only what moves, so that their `self` becomes the new object.
    package var runs: [Node] = [] { didSet { fragmentSet = Set(fragments) } }
    /// Statements of moved members that stay with the controller, behind a closure.
    package var leftovers: [Node] = []
    /// Those of them that the engine has chosen itself.
    package internal(set) var events: [Event] = [] {
        didSet { (leftovers, eventArguments) = (events.flatMap(\.statements), events.flatMap(\.arguments)) }
    }
    private var eventArguments: [Node] = []
    private var fragmentSet: Set<Node>
    private var argumentSet: Set<Node>

    package init(
        graph: MemberGraph, seeds: [Member] = [], regions: [Node] = [], arguments: [Node] = [],
        repeatedTypes: [String] = []
    ) {
        self.graph = graph
        fragmentSet = Set(regions)
        argumentSet = Set(arguments)
        (self.seeds, self.regions) = (seeds, regions)
        (self.arguments, self.repeatedTypes) = (arguments, repeatedTypes)
    }

    /// All that moves and is no whole member.
    package var fragments: [Node] { regions + runs }

    func isLeftOver(_ node: Node) -> Bool {
        leftovers.contains { $0.contains(node) } && !eventArguments.contains { $0.contains(node) }
    }

    /// Whether a node is part of a fragment and moves with it.
    func isInFragment(_ node: Node) -> Bool {
        node.isWithin(fragmentSet) && !isInArgument(node)
    }

    func isInArgument(_ node: Node) -> Bool { node.isWithin(argumentSet) }

    package var controller: Controller { graph.controller }
    package var analysis: Analysis { graph.analysis }
}
