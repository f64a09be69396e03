import Foundation

/// What the serving thread has yet to handle. Other threads fill it.
final class Inbox: @unchecked Sendable {
    enum Item {
        case message(Result<JSON, ResponseError>, isCancelled: Bool)
        /// The end of the work for a postponed request.
        case completion(DispatchGroup)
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
                items.append(.message(content, isCancelled: false))
            }
            condition.signal()
        }
    }

    func add(completion: DispatchGroup) {
        condition.withLock {
            items.append(.completion(completion))
            condition.signal()
        }
    }

    func close() {
        condition.withLock {
            isClosed = true
            condition.signal()
        }
    }

    var hasEnded: Bool { condition.withLock { isClosed } }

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
        for index in items.indices.reversed() {
            guard case .message(.success(let json), _) = items[index], json["id"] == id, json["method"] != .null
            else { continue }
            items[index] = .message(.success(json), isCancelled: true)
            return
        }
    }
}
