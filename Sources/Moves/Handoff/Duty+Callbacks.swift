import Controllers
import Semantics
import Syntax
import Workspace

extension Duty {
    /// The names of the members through which code can make one of the SDK's senders call its delegate or data source.
    package struct Callbacks {
        package let all: Set<String>
        /// Those that fail or answer wrongly while the slot is not yet filled, as `insertRows` and `visibleCells` do.
        let queries: Set<String>
    }

    private static let knownCallbacks = Memo<Set<String>, Callbacks>()

    /// The SDK's properties that ask for one of the protocols.
    var systemSlots: [Member] { allNames.sorted().flatMap(Slots.properties(holding:)) }

    package var callbacks: Callbacks {
        Self.knownCallbacks.value(for: allNames) {
            func calling(_ classes: [String]) -> [Member] {
                classes.uniqued().flatMap(SDK.parts(ofTypeNamed:)).flatMap(\.members).filter(\.mayRunAnyCode)
            }
            let senders = systemSlots.compactMap(\.part.name)
            let all = calling(senders.flatMap(SDK.classLineage).filter { $0 != "NSObject" })
            let queries = calling(senders).filter {
                $0.kind == .method || $0.node.accessor(.get) != nil && !$0.isSettable
            }

            return Callbacks(
                all: Set(all.map(\.name)), queries: Set(queries.map(\.name)).subtracting(SDK.names(marked: .reloads)))
        }
    }
}

extension Node {
    /// Whether this code uses a member with one of these names, of any receiver.
    func accessesMember(in names: Set<String>) -> Bool {
        !kind.isNominalType && subtree.contains { $0.kind == .memberAccess && names.contains($0.name ?? "") }
    }
}
