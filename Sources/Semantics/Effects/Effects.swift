import Syntax

/// What running some code can do, followed through calls, observers, overrides and lazy values.
///
/// It tells whether code may change places. In
///
///     cart.addItem()
///     label.text = "\(cart.total)"
///
/// the call writes `Cart.items` and `total` reads it, so `total` cannot be read first.
///
/// A call that does not resolve may do anything. Three things are assumed: a getter that is not in sight only reads,
/// so do the standard operators, and nothing depends on the moment at which an object is released.
package struct Effects: Sendable {
    package enum Location: Hashable, Sendable {
        /// A local, a global, or a stored property of any instance, by its bound name.
        case variable(Node)
        /// What the system keeps in any object of that type: one property, or with nil any.
        case system(SwiftType, property: String?)
    }

    package struct Traits: OptionSet, Sendable {
        package let rawValue: UInt16

        package init(rawValue: UInt16) {
            self.rawValue = rawValue
        }

        /// It may do anything.
        package static let unknown = Traits(rawValue: 1)
        package static let readsAnything = Traits(rawValue: 2)
        /// It reads or changes the world outside the program's objects: the clock, a file, the log.
        package static let readsWorld = Traits(rawValue: 4)
        package static let writesWorld = Traits(rawValue: 8)
        package static let traps = Traits(rawValue: 16)
        package static let canThrow = Traits(rawValue: 32)
        package static let suspends = Traits(rawValue: 64)
        /// It makes an object, which two evaluations would not share.
        package static let allocates = Traits(rawValue: 128)
        /// It reads the view of `self`, which runs `viewDidLoad` unless that has run.
        package static let loadsOwnView = Traits(rawValue: 256)
        /// It calls a parameter of its function. Each caller accounts for what it passes.
        static let callsParameter = Traits(rawValue: 512)
        /// It has a storyboard make a screen, which may do anything unless the code also names the screen's class.
        static let instantiates = Traits(rawValue: 1024)
        static let namesScreen = Traits(rawValue: 2048)
    }

    package internal(set) var reads: Set<Location> = []
    package internal(set) var writes: Set<Location> = []
    package internal(set) var traits: Traits = []
    /// The functions, closures and initializer clauses that it runs, as long as those are not followed yet.
    var callees: [Node] = []

    /// Whether it can change anything that other code could see.
    package var acts: Bool {
        !writes.isEmpty || !traits.isDisjoint(with: [.unknown, .writesWorld, .suspends, .loadsOwnView])
    }

    /// Whether running it twice is not the same as running it once.
    package var countsEachRun: Bool { acts || traits.contains(.allocates) }

    /// Whether it gives the same value, and does nothing else, whenever it runs.
    package var isTimeless: Bool {
        !acts && reads.isEmpty && traits.isDisjoint(with: [.readsAnything, .readsWorld, .canThrow])
    }

    /// Whether it, or whatever runs while it waits, can change the stored property of that binding.
    package func mayWrite(_ binding: Node) -> Bool {
        !traits.isDisjoint(with: [.unknown, .suspends, .loadsOwnView])
            || binding.child(.boundName).map { writes.contains(.variable($0)) } != false
    }

    mutating func formUnion(_ other: Effects) {
        reads.formUnion(other.reads)
        writes.formUnion(other.writes)
        traits.formUnion(other.traits)
        callees += other.callees
    }
}
