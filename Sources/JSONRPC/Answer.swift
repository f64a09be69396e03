import Foundation

/// What a handler makes of a request.
package enum Answer {
    case result(JSON)
    /// Slow work, which runs beside later messages and should stop once it is not wanted. `resume` follows it on the
    /// serving thread.
    case postponed(
        work: @Sendable (_ isWanted: @escaping @Sendable () -> Bool) -> Void,
        resume: () throws(ResponseError) -> Answer)

    /// Postpones work that gives a value.
    package static func computing<Value: Sendable>(
        _ work: @escaping @Sendable (_ isWanted: @escaping @Sendable () -> Bool) -> Value,
        then resume: @escaping (Value) throws(ResponseError) -> Answer
    ) -> Answer {
        let box = Box<Value>()
        return .postponed { isWanted in
            box.value = work(isWanted)
        } resume: { () throws(ResponseError) in
            try resume(box.value ?? work { true })
        }
    }
}

/// It needs no lock: a request is resumed only after its work is done.
private final class Box<Value: Sendable>: @unchecked Sendable {
    var value: Value?
}

/// Tells work on other threads that its result is no longer wanted.
package final class Cancellation: @unchecked Sendable {
    private let lock = NSLock()
    private var isSet = false

    package init() {}

    package var isCancelled: Bool { lock.withLock { isSet } }

    package func cancel() {
        lock.withLock { isSet = true }
    }
}
