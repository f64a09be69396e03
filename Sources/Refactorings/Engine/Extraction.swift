import Controllers
import Syntax

/// What a refactoring wants to take out of a controller. The engine works out what else goes and how it is tied back.
struct Extraction: Sendable {
    let graph: MemberGraph
    /// The members that must move.
    var seeds: [Member] = []
    /// A closure that must move instead. It runs before the new object exists, so no member can go with it.
    var closure: Node?
    /// Types that the refactoring's own code repeats from the closure's surroundings.
    var repeatedTypes: [String] = []
    /// The uses of `self` that will mean the new object.
    var handovers: Set<Node> = []
    /// Whether the new type needs the controller's concrete type, whatever the moved code uses.
    var needsController = false
    /// Whether UIKit could call the new object while the controller is being destroyed.
    var isReachableFromDeinit = false

    var controller: Controller { graph.controller }
    var analysis: Analysis { graph.analysis }
}

/// An extraction that is known to be sound. Making it costs little; `edit` does the rest.
struct ExtractionPlan: Sendable {
    let extraction: Extraction
    let split: Split
    let bridge: Bridge
    let exposure: Exposure

    init(_ extraction: Extraction) throws(Refusal) {
        self.extraction = extraction
        var chooser = Chooser(extraction)
        (split, bridge) = try chooser.choose()
        exposure = try Exposure(for: split, bridge: bridge)
        try checkThatTargetsAgree()
    }
}
