import Foundation

/// Remembers the answers of a pure function, for any thread.
package final class Memo<Key: Hashable & Sendable, Value: Sendable>: @unchecked Sendable {
    private let lock = NSLock()
    private var values: [Key: Value] = [:]

    package init() {}

    package subscript(key: Key) -> Value? { lock.withLock { values[key] } }

    /// `compute` runs outside the lock, so it may ask again. If two threads race, both get the first answer.
    package func value(for key: Key, compute: () -> Value) -> Value {
        if let known = self[key] { return known }
        let value = compute()
        return lock.withLock {
            if let known = values[key] { return known }
            values[key] = value
            return value
        }
    }
}
