import Foundation

/// The messages that have been read and not yet handled. One thread fills it and another empties it.
final class Inbox: @unchecked Sendable {
    struct Item {
        let content: Result<JSON, ResponseError>
        var isCancelled = false
    }

    /// Guards the properties below.
    private let condition = NSCondition()
    private var items: ArraySlice<Item> = []
    private var isClosed = false

    /// Adds what arrived together, so that a cancellation is seen before the request that it follows.
    func add(_ contents: [Result<JSON, ResponseError>]) {
        condition.withLock {
            for content in contents {
                if case .success(let json) = content, json["method"] == "$/cancelRequest" {
                    cancel(json["params"]["id"])
                }
                items.append(Item(content: content))
            }
            condition.signal()
        }
    }

    func close() {
        condition.withLock {
            isClosed = true
            condition.signal()
        }
    }

    /// Waits for the next item. There is none once the inbox is closed and empty.
    func take() -> Item? {
        condition.withLock {
            while items.isEmpty, !isClosed { condition.wait() }
            let item = items.popFirst()
            if items.isEmpty { items = [] }  // A slice keeps what was popped alive.
            return item
        }
    }

    /// Whether nothing is waiting and nothing arrives for `seconds`.
    func staysEmpty(for seconds: Double) -> Bool {
        condition.withLock {
            let deadline = Date(timeIntervalSinceNow: seconds)
            while seconds > 0, items.isEmpty, !isClosed, condition.wait(until: deadline) {}
            return items.isEmpty && !isClosed
        }
    }

    private func cancel(_ id: JSON) {
        let index = items.lastIndex { item in
            guard case .success(let json) = item.content else { return false }
            return json["id"] == id && json["method"] != .null
        }
        if let index { items[index].isCancelled = true }
    }
}
