import Syntax

extension Node {
    /// Functions of the standard library, Dispatch and UIKit that are done with a closure when they return.
    private static let nonEscapingCallees: Set = [
        "map", "flatMap", "compactMap", "mapValues", "compactMapValues", "filter", "reduce", "forEach", "first", "last",
        "firstIndex", "lastIndex", "index", "contains", "allSatisfy", "sorted", "sort", "min", "max", "removeAll",
        "drop",
        "prefix", "split", "count", "partition", "sync", "withLock", "autoreleasepool", "performWithoutAnimation",
    ]
    /// Streams have operators of the same names, which do keep their closures.
    private static let streamTerminals: Set = [
        "sink", "assign", "subscribe", "bind", "drive", "eraseToAnyPublisher", "done", "then", "catch", "ensure",
        "cauterize",
    ]

    /// Whether this closure surely runs only before the expression that holds it ends.
    package var isKnownNotToEscape: Bool { enclosingCall != nil || isArgumentKnownNotToEscape }

    package var isArgumentKnownNotToEscape: Bool {
        guard let call = receivingCall, Self.nonEscapingCallees.contains(call.calleeName ?? "") else { return false }
        return !sequence(first: call.chainEnd, next: \.base).contains { link in
            link.kind == .memberAccess && (Self.streamTerminals.contains(link.name ?? "") || link.name == "lazy")
        }
    }

    /// Whether this closure starts a task, which escapes although it may leave `self` implicit.
    package var startsTask: Bool {
        receivingCall.map { $0.chainRoot.name == "Task" || $0.calleeName == "addTask" } ?? false
    }

    /// The call of which this expression is an argument.
    package var receivingCall: Node? {
        guard parent?.kind == .argument || parent?.kind == .trailingClosure else { return nil }
        return parent?.parent.flatMap { $0.kind == .call ? $0 : nil }
    }
}
